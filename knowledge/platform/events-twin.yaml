apiVersion: rolefit/v1
kind: PlatformRule
name: events-twin
reason: events are one store behind two API groups, most recorders write to the core one, and there is no workload here to ask
remedy: Give the same verbs on core events.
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
