apiVersion: rolefit/v1
kind: Component
name: csi-resizer
images:
  - csi-resizer
  - kubernetes-csi/external-resizer
title: CSI external resizer
repository: https://github.com/kubernetes-csi/external-resizer
programs: [csi-resizer]
checked: {from: 0.3.0, through: 2.2.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  master: {flags: [master]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
  handleInUse: {type: bool, flags: [handle-volume-inuse-error], default: "true"}
  attributesClasses:
    type: bool
    flags: [feature-gates]
    entry: VolumeAttributesClass
    defaults: [{image: ">=2.0.0", value: "true"}]
    default: "false"
when:
  - {setting: kubeconfig, set: false}
  - {setting: master, set: false}
needs:
  - id: pods
    reason: watches pods to find which PersistentVolumeClaims are in use
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    when: [{setting: handleInUse, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-resizer/blob/v1.0.0/cmd/csi-resizer/main.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v1.0.0/pkg/controller/controller.go
  # 2.0 turns the gate off by itself where the v1 API is not served.
  - id: volumeattributesclasses
    reason: watches VolumeAttributesClasses
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattributesclasses], verbs: [list, watch]}
    versions: [{image: ">=1.10.0 <2.0.0"}, {image: ">=2.0.0 <2.1.0", cluster: ">=1.34"}]
    when: [{setting: attributesClasses, enabled: true}]
    sources:
      - https://github.com/kubernetes-csi/external-resizer/blob/v1.10.0/cmd/csi-resizer/main.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.0.0/cmd/csi-resizer/main.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.0.0/pkg/modifier/csi_modifier.go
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
      - https://github.com/kubernetes-csi/external-resizer/blob/v0.3.0/cmd/csi-resizer/main.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: claims-and-volumes
    reason: watches PersistentVolumeClaims and PersistentVolumes, and cannot resize volumes until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-csi/external-resizer/blob/v0.3.0/pkg/controller/controller.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/controller/controller.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/modifycontroller/controller.go
  - id: record-size
    reason: patches the PersistentVolume and the status of its claim after each change
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims/status, persistentvolumes], verbs: [patch]}
    sources:
      - https://github.com/kubernetes-csi/external-resizer/blob/v0.3.0/pkg/util/util.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/util/util.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/controller/controller.go
  - id: events
    reason: records an Event on each PersistentVolumeClaim that it changes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    sources:
      - https://github.com/kubernetes-csi/external-resizer/blob/v0.3.0/pkg/controller/controller.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/controller/controller.go
      - https://github.com/kubernetes-csi/external-resizer/blob/v2.2.1/pkg/modifycontroller/controller.go
declined:
  - resources: [volumeattributesclasses.storage.k8s.io]
    reason: From 2.1.0, watched only if the driver reports that it can modify volumes.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver", path: charts/aws-ebs-csi-driver}
tests:
  - {tag: v0.5.1, args: [--leader-election], fires: [leader-lease], quiet: [pods]}
  - {tag: v1.0.0, fires: [pods], quiet: [leader-lease]}
  - {tag: v2.2.1, args: ["--handle-volume-inuse-error=false"], quiet: [pods]}
  - {tag: v1.9.4, args: ["--feature-gates=VolumeAttributesClass=true"], quiet: [volumeattributesclasses]}
  - {tag: v1.10.0, args: ["--feature-gates=VolumeAttributesClass=true"], fires: [volumeattributesclasses]}
  - {tag: v1.14.0, quiet: [volumeattributesclasses]}
  - {tag: v2.0.0, cluster: "1.34", fires: [volumeattributesclasses]}
  - {tag: v2.0.0, cluster: "1.33", quiet: [volumeattributesclasses]}
  - {tag: v2.0.0, args: ["--feature-gates=VolumeAttributesClass=false"], quiet: [volumeattributesclasses]}
  - {tag: v2.1.0, fires: [pods], quiet: [volumeattributesclasses]}
  - {tag: v2.0.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [pods, volumeattributesclasses]}
  - {tag: v0.3.0, clusterWide: [claims-and-volumes, record-size, events]}
  - {tag: v2.2.1, clusterWide: [claims-and-volumes, record-size, events]}
  - {tag: v2.2.1, args: ["--kubeconfig=/etc/tenant/config"], quiet: [claims-and-volumes, record-size, events]}
