apiVersion: rolefit/v1
kind: PlatformRule
name: events
reason: a rule for core events does not cover events.k8s.io, which newer recorders write to
remedy: Give create and patch on events in that group.
needs: {group: events.k8s.io, resources: [events], verbs: [create, patch]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/events/event_broadcaster.go
