apiVersion: rolefit/v1
kind: Component
name: descheduler
images:
  - descheduler
title: Descheduler
repository: https://github.com/kubernetes-sigs/descheduler
programs: [descheduler]
checked: {from: 0.10.0, through: 0.36.0}
settings:
  dryRun: {type: bool, flags: [dry-run]}
  kubeconfig: {flags: [kubeconfig, client-connection-kubeconfig]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: core-events
    reason: records each eviction as a core Event in the pod's namespace
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: "<0.25.0"}]
    when: [{setting: dryRun, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.10.0/pkg/descheduler/evictions/evictions.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.24.1/pkg/descheduler/evictions/evictions.go
  - id: events
    reason: records each eviction in events.k8s.io, in the pod's namespace
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.25.0", cluster: ">=1.19"}]
    when: [{setting: dryRun, enabled: false}]
    sources: [https://github.com/kubernetes-sigs/descheduler/blob/v0.25.0/pkg/utils/events.go]
charts:
  - {repository: https://github.com/kubernetes-sigs/descheduler, path: charts/descheduler}
tests:
  - {tag: v0.24.1, fires: [core-events], quiet: [events]}
  - {tag: v0.25.0, fires: [events], quiet: [core-events]}
  - {tag: v0.24.1, args: [--dry-run], quiet: [core-events]}
  - {tag: v0.25.0, args: [--dry-run], quiet: [events]}
