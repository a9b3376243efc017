apiVersion: rolefit/v1
kind: Component
name: snapshot-controller
images:
  - sig-storage/snapshot-controller
  - k8scsi/snapshot-controller
  - kubernetes-csi/snapshot-controller
  - external-snapshotter/snapshot-controller
title: CSI snapshot controller
repository: https://github.com/kubernetes-csi/external-snapshotter
programs: [snapshot-controller]
checked: {from: 2.0.0, through: 8.6.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  groupFlag: {type: bool, flags: [enable-volume-group-snapshots], default: "false"}
  groupGate: {type: bool, flags: [feature-gates], entry: CSIVolumeGroupSnapshot, default: "false"}
  distributed: {type: bool, flags: [enable-distributed-snapshotting], default: "false"}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: patch-snapshots
    reason: patches VolumeSnapshots and VolumeSnapshotContents to add finalizers
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots, volumesnapshotcontents], verbs: [patch]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/common-controller/snapshot_controller.go
  - id: persistentvolumes
    reason: watches PersistentVolumes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    versions: [{image: ">=8.2.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/pkg/common-controller/snapshot_controller_base.go
  - id: nodes
    reason: watches nodes to assign each snapshot to the node that has its volume
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=5.0.0"}]
    when: [{setting: distributed, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/cmd/snapshot-controller/main.go
  - id: alpha-group-snapshots
    reason: watches VolumeGroupSnapshots, VolumeGroupSnapshotClasses and VolumeGroupSnapshotContents
    scope: cluster
    rules:
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshots, volumegroupsnapshotclasses, volumegroupsnapshotcontents], verbs: [list, watch]}
    versions: [{image: ">=7.0.0 <8.2.0"}]
    when: [{setting: groupFlag, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v7.0.0/cmd/snapshot-controller/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v7.0.0/pkg/common-controller/snapshot_controller_base.go
  - id: group-snapshots
    reason: watches and updates VolumeGroupSnapshots, and creates and manages their contents and member snapshots
    scope: cluster
    rules:
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotclasses], verbs: [list, watch]}
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshots], verbs: [get, list, watch, update]}
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshots/status], verbs: [update]}
      - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshotcontents], verbs: [list, watch, create, patch, delete]}
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots], verbs: [create]}
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents/status], verbs: [patch]}
    triggers: [list, watch]
    versions: [{image: ">=8.2.0"}]
    when: [{setting: groupGate, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/cmd/snapshot-controller/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/pkg/common-controller/snapshot_controller_base.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.2.0/pkg/common-controller/groupsnapshot_controller_helper.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [snapshot-controller-leader], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v2.0.0/cmd/snapshot-controller/main.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: snapshots
    reason: watches VolumeSnapshots, VolumeSnapshotContents, VolumeSnapshotClasses and PersistentVolumeClaims
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots, volumesnapshotcontents, volumesnapshotclasses], verbs: [list, watch]}
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/cmd/snapshot-controller/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/cmd/snapshot-controller/main.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/common-controller/snapshot_controller_base.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/common-controller/snapshot_controller_base.go
  - id: contents
    reason: creates and deletes the VolumeSnapshotContent of each VolumeSnapshot, and writes the snapshot's status
    scope: cluster
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshotcontents], verbs: [create, delete]}
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots/status], verbs: [update]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/common-controller/snapshot_controller.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/common-controller/snapshot_controller.go
  - id: claim-finalizer
    reason: sets a finalizer on a PersistentVolumeClaim while its snapshot is taken
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [update]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/common-controller/snapshot_controller.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/common-controller/snapshot_controller.go
  - id: events
    reason: records Events on snapshots
    scope: cluster
    triggers: [create]
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    versions: [{image: ">=5.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v5.0.0/pkg/common-controller/snapshot_controller_base.go
      - https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/pkg/common-controller/snapshot_controller_base.go
declined:
  - resources: [volumesnapshots/status.snapshot.storage.k8s.io]
    reason: Updated, never patched.
  - resources: [volumesnapshots.snapshot.storage.k8s.io]
    reason: Deleted only as the members of a group snapshot, from 7.0.0 to 8.1.1.
  - resources: [volumegroupsnapshots.groupsnapshot.storage.k8s.io]
    reason: Patched only if the group snapshot already has a finalizer.
tests:
  - {tag: v4.2.1, args: [--leader-election, --enable-distributed-snapshotting], fires: [leader-lease], quiet: [patch-snapshots, nodes]}
  - {tag: v5.0.0, args: [--enable-distributed-snapshotting], fires: [patch-snapshots, nodes], quiet: [leader-lease]}
  - {tag: v6.3.4, args: [--enable-volume-group-snapshots], quiet: [alpha-group-snapshots, nodes]}
  - {tag: v7.0.0, args: [--enable-volume-group-snapshots], fires: [alpha-group-snapshots]}
  - {tag: v7.0.0, quiet: [alpha-group-snapshots]}
  - tag: v8.1.1
    args: [--enable-volume-group-snapshots, "--feature-gates=CSIVolumeGroupSnapshot=true"]
    fires: [alpha-group-snapshots]
    quiet: [group-snapshots, persistentvolumes]
  - tag: v8.2.0
    args: [--enable-volume-group-snapshots, "--feature-gates=CSIVolumeGroupSnapshot=true"]
    fires: [group-snapshots, persistentvolumes]
    quiet: [alpha-group-snapshots]
  - {tag: v8.6.0, fires: [persistentvolumes], quiet: [group-snapshots]}
  - {tag: v8.6.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [patch-snapshots, persistentvolumes]}
  - {tag: v4.2.1, quiet: [snapshots, contents, claim-finalizer, events]}
  - {tag: v5.0.0, clusterWide: [snapshots, contents, claim-finalizer, events]}
