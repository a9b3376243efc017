apiVersion: rolefit/v1
kind: PlatformRule
name: events
reason: a rule for core events does not cover events.k8s.io, which newer event recorders write to
remedy: Grant create and patch on events in events.k8s.io.
needs: {group: events.k8s.io, resources: [events], verbs: [create, patch]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/events/event_broadcaster.go
