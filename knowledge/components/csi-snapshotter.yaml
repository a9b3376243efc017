apiVersion: rolefit/v1
kind: Component
name: csi-snapshotter
images:
  - csi-snapshotter
title: CSI external snapshotter
repository: https://github.com/kubernetes-csi/external-snapshotter
programs: [csi-snapshotter]
checked: {from: 2.0.0, through: 8.6.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  groupFlag: {type: bool, flags: [enable-volume-group-snapshots], default: "false"}
  groupGate: {type: bool, flags: [feature-gates], entry: CSIVolumeGroupSnapshot, default: "false"}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: patch-contents
    reason: adds an annotation to each VolumeSnapshotContent that it creates a snapshot for
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents], verbs: [patch]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/sidecar-controller/snapshot_controller.go
  - id: patch-content-status
    reason: patches the status of VolumeSnapshotContents in place of updating it
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents/status], verbs: [patch]}
    versions: [{image: ">=8.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.0.0/pkg/sidecar-controller/snapshot_controller.go
  - id: alpha-group-snapshots
    reason: watches VolumeGroupSnapshotClasses and VolumeGroupSnapshotContents
    scope: cluster
    rules:
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotclasses, volumegroupsnapshotcontents], verbs: [list, watch]}
    versions: [{image: ">=7.0.0 <8.2.0"}]
    when: [{setting: groupFlag, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v7.0.0/cmd/csi-snapshotter/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v7.0.0/pkg/sidecar-controller/snapshot_controller_base.go
  - id: group-snapshots
    reason: watches VolumeGroupSnapshotClasses and VolumeGroupSnapshotContents, and updates the contents with their progress
    scope: cluster
    rules:
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotclasses], verbs: [list, watch]}
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotcontents], verbs: [get, list, watch, patch]}
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotcontents/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=8.2.0"}]
    when: [{setting: groupGate, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/cmd/csi-snapshotter/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/pkg/sidecar-controller/snapshot_controller_base.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/pkg/sidecar-controller/groupsnapshot_helper.go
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
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v2.0.0/cmd/csi-snapshotter/main.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: contents-and-classes
    reason: watches VolumeSnapshotContents and VolumeSnapshotClasses, and cannot take snapshots until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotclasses, volumesnapshotcontents], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v2.0.0/cmd/csi-snapshotter/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/cmd/csi-snapshotter/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/sidecar-controller/snapshot_controller_base.go
  - id: content-status
    reason: reads a VolumeSnapshotContent and updates its status, for example when it deletes the snapshot
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents], verbs: [get]}
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents/status], verbs: [update]}
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v2.0.0/pkg/sidecar-controller/snapshot_controller.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/sidecar-controller/snapshot_controller.go
declined:
  - resources: [volumesnapshotcontents/status.snapshot.storage.k8s.io]
    reason: From 5.0.0 to 7.0.2, patched only to record an error.
  - resources: [volumesnapshots.snapshot.storage.k8s.io, volumesnapshotcontents.snapshot.storage.k8s.io]
    reason: Created only for the members of a group snapshot, before 8.2.0.
  - resources: [volumegroupsnapshotcontents/status.groupsnapshot.storage.k8s.io]
    reason: Patched only to record an error.
  - resources: [events]
    reason: Written only when a snapshot fails.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver", path: charts/aws-ebs-csi-driver, set: ["sidecars.snapshotter.forceEnable=true"]}
tests:
  - {tag: v4.2.1, args: [--leader-election], fires: [leader-lease], quiet: [patch-contents]}
  - {tag: v5.0.0, fires: [patch-contents], quiet: [patch-content-status, leader-lease]}
  - {tag: v7.0.2, quiet: [patch-content-status, alpha-group-snapshots]}
  - {tag: v8.0.0, fires: [patch-content-status]}
  - {tag: v6.3.4, args: [--enable-volume-group-snapshots], quiet: [alpha-group-snapshots]}
  - {tag: v7.0.0, args: [--enable-volume-group-snapshots], fires: [alpha-group-snapshots]}
  - tag: v8.1.1
    args: [--enable-volume-group-snapshots, "--feature-gates=CSIVolumeGroupSnapshot=true"]
    fires: [alpha-group-snapshots]
    quiet: [group-snapshots]
  - tag: v8.2.0
    args: [--enable-volume-group-snapshots, "--feature-gates=CSIVolumeGroupSnapshot=true"]
    fires: [group-snapshots]
    quiet: [alpha-group-snapshots]
  - {tag: v8.6.0, quiet: [group-snapshots]}
  - {tag: v8.6.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [patch-contents, patch-content-status]}
  - {tag: v8.6.0, args: [--leader-election], namespaces: {leader-lease: [test]}, clusterWide: [patch-contents, patch-content-status]}
  - {tag: v8.6.0, args: [--leader-election], env: {POD_NAMESPACE: a}, namespaces: {leader-lease: [a]}}
  - {tag: v8.6.0, args: [--leader-election, --leader-election-namespace=b], env: {POD_NAMESPACE: a}, namespaces: {leader-lease: [b]}}
  - {tag: v2.0.0, clusterWide: [contents-and-classes, content-status]}
  - {tag: v8.6.0, args: [--node-deployment], clusterWide: [contents-and-classes, content-status]}
  - {tag: v8.6.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [contents-and-classes, content-status]}
