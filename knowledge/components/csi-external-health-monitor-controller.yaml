apiVersion: rolefit/v1
kind: Component
name: csi-external-health-monitor-controller
images:
  - csi-external-health-monitor-controller
title: CSI volume health monitor
repository: https://github.com/kubernetes-csi/external-health-monitor
programs: [csi-external-health-monitor-controller]
checked: {from: 0.1.0, through: 0.18.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  nodeWatcher: {type: bool, flags: [enable-node-watcher], default: "false"}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: watch-events
    reason: watches the Events of PersistentVolumeClaims
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=0.2.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.2.0/pkg/controller/pv_monitor_controller.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.18.0/pkg/controller/pv_monitor_controller.go
  - id: node-watcher
    reason: watches nodes and pods to report the PersistentVolumeClaims on a failed node
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes, pods], verbs: [list, watch]}
    when: [{setting: nodeWatcher, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.1.0/pkg/controller/pv_monitor_controller.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.18.0/pkg/controller/pv_monitor_controller.go
  # The lock is named after the driver, and that name comes only from the driver's socket. If a role can create Leases, assume
  # that it names the right one.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    triggers: [create]
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.1.0/cmd/csi-external-health-monitor-controller/main.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: claims-and-volumes
    reason: watches PersistentVolumes and PersistentVolumeClaims, and cannot start without them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.1.0/pkg/controller/pv_monitor_controller.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.18.0/pkg/controller/pv_monitor_controller.go
  - id: events
    reason: reports a volume's health as an Event on its PersistentVolumeClaim
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    sources:
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.1.0/pkg/csi-handler/pv_checker.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.18.0/pkg/csi-handler/pv_checker.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.1.0/cmd/csi-external-health-monitor-controller/main.go
      - https://github.com/kubernetes-csi/external-health-monitor/blob/v0.18.0/cmd/csi-external-health-monitor-controller/main.go
tests:
  - {tag: v0.1.0, args: [--enable-node-watcher, --leader-election], fires: [node-watcher, leader-lease], quiet: [watch-events]}
  - {tag: v0.2.0, fires: [watch-events], quiet: [node-watcher, leader-lease]}
  - {tag: v0.18.0, args: ["--enable-node-watcher=true"], fires: [watch-events, node-watcher]}
  - {tag: v0.18.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [watch-events]}
  - {tag: v0.1.0, clusterWide: [claims-and-volumes, events]}
  - {tag: v0.18.0, clusterWide: [claims-and-volumes, events]}
  - {tag: v0.18.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [claims-and-volumes, events]}
