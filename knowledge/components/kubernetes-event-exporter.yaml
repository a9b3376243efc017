apiVersion: rolefit/v1
kind: Component
name: kubernetes-event-exporter
images:
  - resmoio/kubernetes-event-exporter
  - opsgenie/kubernetes-event-exporter
  - bitnami/kubernetes-event-exporter
title: Kubernetes Event Exporter
repository: https://github.com/resmoio/kubernetes-event-exporter
programs: [kubernetes-event-exporter]
checked: {from: 0.6.0, through: 1.7.0}
settings:
  leaderElection: {type: bool, file: {flags: [conf]}, keys: [leaderElection.enabled]}
  lock: {file: {flags: [conf]}, keys: [leaderElection.leaderElectionID], default: kubernetes-event-exporter}
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: leader-configmap
    reason: uses a ConfigMap for leader election
    scope: own
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    versions: [{image: ">=0.7.0 <1.7.0"}]
    when: [{setting: leaderElection, enabled: true}, {not: {setting: lock, matches: '\$'}}]
    sources:
      - https://github.com/resmoio/kubernetes-event-exporter/blob/v0.7/pkg/kube/leaderelection.go
      - https://github.com/resmoio/kubernetes-event-exporter/blob/v1.1/pkg/kube/leaderelection.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.1.0"}]
    when: [{setting: leaderElection, enabled: true}, {not: {setting: lock, matches: '\$'}}]
    sources:
      - https://github.com/resmoio/kubernetes-event-exporter/blob/v1.1/pkg/kube/leaderelection.go
      - https://github.com/resmoio/kubernetes-event-exporter/blob/v1.7/pkg/kube/leaderelection.go
declined:
  - resources: [pods, deployments.apps, nodes]
    reason: It reads the object that an event is about, which can be of any kind. If that fails, it still exports the event.
tests:
  - tag: v0.7
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    fires: [leader-configmap]
  - tag: v1.6.1
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    fires: [leader-configmap]
  - tag: v0.6
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    quiet: [leader-configmap]
  - tag: v1.7
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    fires: [leader-lease]
    quiet: [leader-configmap]
  - tag: v0.7
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        logLevel: info
    quiet: [leader-configmap]
  - tag: v1.1
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    fires: [leader-lease]
  - tag: v1.0
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: true}
    quiet: [leader-lease]
  - tag: v1.1
    args: [-conf=/data/config.yaml]
    files:
      /data/config.yaml: |
        leaderElection: {enabled: false}
    quiet: [leader-lease]
