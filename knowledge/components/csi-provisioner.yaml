apiVersion: rolefit/v1
kind: Component
name: csi-provisioner
images:
  - csi-provisioner
  - kubernetes-csi/external-provisioner
title: CSI external provisioner
repository: https://github.com/kubernetes-csi/external-provisioner
programs: [csi-provisioner]
checked: {from: 1.4.0, through: 6.3.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  master: {flags: [master]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  oldLeaderElection: {type: bool, flags: [enable-leader-election], default: "false"}
  lockType: {flags: [leader-election-type], default: endpoints}
  honorReclaimPolicy:
    type: bool
    flags: [feature-gates]
    entry: HonorPVReclaimPolicy
    defaults: [{image: ">=5.0.0", value: "true"}]
    default: "false"
  crossNamespaceSources: {type: bool, flags: [feature-gates], entry: CrossNamespaceVolumeDataSource, default: "false"}
  capacity: {type: bool, flags: [enable-capacity], default: "false"}
  capacityNamespace: {env: [NAMESPACE]}
  ownerLevel: {flags: [capacity-ownerref-level], default: "1"}
  nodeDeployment: {type: bool, flags: [node-deployment], default: "false"}
when:
  - {setting: kubeconfig, set: false}
  - {setting: master, set: false}
needs:
  # The lock is named after the driver, and that name comes only from the driver's socket. If a role can create Leases, assume
  # that it names the right one.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: ">=2.0.0"}]
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.0.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: chosen-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: "<2.0.0"}]
    when:
      - {setting: oldLeaderElection, enabled: true}
      - {setting: lockType, has: [leases]}
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: leader-endpoints
    reason: uses an Endpoints object for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: "<2.0.0"}]
    when:
      - {setting: oldLeaderElection, enabled: true}
      - {setting: lockType, has: [endpoints]}
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/cmd/csi-provisioner/csi-provisioner.go
  - id: volumeattachments
    reason: watches VolumeAttachments, even if the driver cannot attach volumes
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=2.0.0 <2.0.2"}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.0.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.0.2/cmd/csi-provisioner/csi-provisioner.go
  - id: update-finalizer
    reason: updates PersistentVolumes to set a finalizer on them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [update]}
    versions: [{image: ">=3.1.0 <5.0.0"}]
    when: [{setting: honorReclaimPolicy, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v3.1.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v3.2.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v8/controller/controller.go
  - id: patch-finalizer
    reason: patches PersistentVolumes to set a finalizer on them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [patch]}
    versions: [{image: ">=5.0.0"}]
    when: [{setting: honorReclaimPolicy, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v5.0.0/pkg/features/features.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v5.0.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v10/controller/controller.go
  - id: capacity
    reason: creates, updates and deletes CSIStorageCapacity objects
    scope: namespace
    namespace: "${capacityNamespace}"
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csistoragecapacities], verbs: [list, watch, create, update, delete]}
    versions: [{image: ">=2.2.0"}]
    when: [{setting: capacity, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.2.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.2.0/pkg/capacity/capacity.go
  - id: capacity-owner
    reason: reads its own pod to find the owner of its CSIStorageCapacity objects
    scope: namespace
    namespace: "${capacityNamespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=2.2.0"}]
    when:
      - {setting: capacity, enabled: true}
      - {setting: ownerLevel, matches: "^[0-9]+$"}
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.2.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/pkg/owner/owner.go
  - id: capacity-topology
    reason: watches Nodes and CSINodes to report capacity by topology
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
      - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [list, watch]}
    versions: [{image: ">=2.1.0"}]
    when:
      - {setting: capacity, enabled: true}
      - {setting: nodeDeployment, enabled: false}
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v2.1.0/cmd/csi-provisioner/csi-provisioner.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/cmd/csi-provisioner/csi-provisioner.go
  - id: referencegrants
    reason: watches ReferenceGrants for data sources in other namespaces
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [referencegrants], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    when: [{setting: crossNamespaceSources, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v3.4.0/cmd/csi-provisioner/csi-provisioner.go
  - id: claims-and-volumes
    reason: watches PersistentVolumeClaims, PersistentVolumes and StorageClasses, and cannot provision volumes until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes], verbs: [list, watch]}
      - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v13/controller/controller.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/cmd/csi-provisioner/csi-provisioner.go
  - id: create-volumes
    reason: creates a PersistentVolume for each claim, and deletes the volume when it is released
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [create, delete]}
    triggers: [create]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/volume_store.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v13/controller/volume_store.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v13/controller/controller.go
  - id: events
    reason: records an Event on each PersistentVolumeClaim that it provisions
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    sources:
      - https://github.com/kubernetes-csi/external-provisioner/blob/v1.4.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/kubernetes-csi/external-provisioner/blob/v6.3.0/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v13/controller/controller.go
declined:
  - resources: [volumeattachments.storage.k8s.io]
    reason: From 2.0.2, watched only if the driver reports that it can attach.
  - resources: [nodes, csinodes.storage.k8s.io]
    reason: Without capacity tracking, watched only if the driver reports topology.
  - resources: [replicasets.apps]
    reason: Read at an owner level of 2 or more, and only if a ReplicaSet owns the pod.
  - resources: [volumesnapshots.snapshot.storage.k8s.io, volumesnapshotcontents.snapshot.storage.k8s.io]
    reason: Used for claims that are restored from a snapshot, or if the cluster serves the snapshot API.
  - resources: [volumeattributesclasses.storage.k8s.io]
    reason: Used only for claims that name a class.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver", path: charts/aws-ebs-csi-driver}
  - {repository: "https://github.com/kubernetes-sigs/aws-efs-csi-driver", path: charts/aws-efs-csi-driver}
tests:
  - {tag: v1.6.1, args: [--enable-leader-election], fires: [leader-endpoints], quiet: [leader-lease, chosen-lease, volumeattachments]}
  - {tag: v1.6.1, args: [--enable-leader-election, "--leader-election-type=leases"], fires: [chosen-lease], quiet: [leader-endpoints]}
  - {tag: v1.6.1, args: [--leader-election], quiet: [leader-lease, chosen-lease, leader-endpoints]}
  - {tag: v2.0.0, args: [--enable-leader-election], quiet: [leader-lease, leader-endpoints]}
  - {tag: v2.0.0, args: [--enable-leader-election, "--leader-election-type=leases"], quiet: [chosen-lease]}
  - {tag: v2.0.0, args: [--leader-election], fires: [leader-lease, volumeattachments]}
  - {tag: v2.0.1, fires: [volumeattachments]}
  - {tag: v2.0.2, quiet: [volumeattachments]}
  - {tag: v2.0.5, args: [--enable-capacity], quiet: [capacity-topology]}
  - {tag: v2.1.0, args: [--enable-capacity], fires: [capacity-topology], quiet: [capacity, capacity-owner]}
  - {tag: v2.2.0, args: [--enable-capacity], env: {NAMESPACE: "storage"}, fires: [capacity, capacity-owner, capacity-topology]}
  - tag: v6.3.0
    args: [--enable-capacity, "--capacity-ownerref-level=-1", --node-deployment]
    env: {NAMESPACE: "storage"}
    fires: [capacity]
    quiet: [capacity-owner, capacity-topology]
  - {tag: v3.0.0, args: ["--feature-gates=HonorPVReclaimPolicy=true"], quiet: [update-finalizer]}
  - {tag: v3.1.0, args: ["--feature-gates=HonorPVReclaimPolicy=true"], fires: [update-finalizer]}
  - {tag: v4.0.1, args: ["--feature-gates=HonorPVReclaimPolicy=true"], fires: [update-finalizer], quiet: [patch-finalizer]}
  - {tag: v4.0.1, quiet: [update-finalizer, patch-finalizer]}
  - {tag: v5.0.0, fires: [patch-finalizer], quiet: [update-finalizer]}
  - {tag: v5.2.0, args: ["--feature-gates=HonorPVReclaimPolicy=false"], quiet: [patch-finalizer]}
  - {tag: v3.3.1, args: ["--feature-gates=CrossNamespaceVolumeDataSource=true"], quiet: [referencegrants]}
  - {tag: v3.4.0, args: ["--feature-gates=CrossNamespaceVolumeDataSource=true"], fires: [referencegrants]}
  - {tag: v6.3.0, fires: [patch-finalizer], quiet: [leader-lease, capacity, capacity-owner, capacity-topology, referencegrants]}
  - {tag: v6.3.0, env: {KUBECONFIG: "/etc/tenant/config"}, quiet: [patch-finalizer, volumeattachments]}
  - {tag: v2.0.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [volumeattachments]}
  - {tag: v1.4.0, clusterWide: [claims-and-volumes, create-volumes, events]}
  - {tag: v6.3.0, args: [--node-deployment], clusterWide: [claims-and-volumes, create-volumes, events]}
  - {tag: v6.3.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [claims-and-volumes, create-volumes, events]}
