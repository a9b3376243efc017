apiVersion: rolefit/v1
kind: PlatformRule
name: events-twin
reason: the core API group and events.k8s.io serve the same Events, and most programs write to the core group. The input has no workload that shows which group the program uses
remedy: Grant the same verbs on core events.
trigger:
  holds: {resources: [events.events.k8s.io], verbs: [create, update, patch]}
  alsoHolds: {resources: [events.events.k8s.io], verbs: [create]}
  lacks: {resources: [events], verbs: [create]}
  noWorkloads: true
needs: {group: ""}
verdicts:
  - {verdict: grant}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/record/event.go
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/events/event_broadcaster.go
