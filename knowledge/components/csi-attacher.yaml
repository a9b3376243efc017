apiVersion: rolefit/v1
kind: Component
name: csi-attacher
images:
  - csi-attacher
  - kubernetes-csi/external-attacher
title: CSI external attacher
repository: https://github.com/kubernetes-csi/external-attacher
programs: [csi-attacher]
checked: {from: 1.2.0, through: 4.12.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  leaderElection: {type: bool, flags: [leader-election], default: "false"}
  lockNamespace: {flags: [leader-election-namespace], env: [POD_NAMESPACE]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: patch-attachments
    reason: patches VolumeAttachments and PersistentVolumes in place of updating them
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [patch]}
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [patch]}
    versions: [{image: ">=2.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-attacher/blob/v2.0.0/pkg/controller/csi_handler.go
      - https://github.com/kubernetes-csi/external-attacher/blob/v4.12.0/pkg/controller/csi_handler.go
  - id: attachment-status
    reason: patches the status of each VolumeAttachment through the status subresource
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments/status], verbs: [patch]}
    versions: [{image: ">=3.0.0"}]
    sources:
      - https://github.com/kubernetes-csi/external-attacher/blob/v3.0.0/pkg/controller/util.go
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
      - https://github.com/kubernetes-csi/external-attacher/blob/v2.0.0/cmd/csi-attacher/main.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
  - id: attachments-and-volumes
    reason: watches VolumeAttachments and PersistentVolumes, and cannot attach volumes until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-csi/external-attacher/blob/v1.2.0/cmd/csi-attacher/main.go
      - https://github.com/kubernetes-csi/external-attacher/blob/v4.12.0/cmd/csi-attacher/main.go
      - https://github.com/kubernetes-csi/external-attacher/blob/v4.12.0/pkg/controller/controller.go
declined:
  - resources: [csinodes.storage.k8s.io]
    reason: Watched only if the driver reports that it can attach.
  - resources: [configmaps]
    reason: The default leader election lock before 2.0.0. It is named after the driver.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver", path: charts/aws-ebs-csi-driver}
tests:
  - {tag: v1.2.1, args: [--leader-election], quiet: [patch-attachments, attachment-status, leader-lease]}
  - {tag: v2.0.0, args: [--leader-election], fires: [patch-attachments, leader-lease], quiet: [attachment-status]}
  - {tag: v2.2.1, quiet: [attachment-status]}
  - {tag: v3.0.0, fires: [patch-attachments, attachment-status], quiet: [leader-lease]}
  - {tag: v4.12.0-eksbuild.5, args: ["--leader-election=false"], fires: [attachment-status], quiet: [leader-lease]}
  - tag: v4.12.0
    args: [--leader-election, "--kubeconfig=/etc/tenant/config"]
    quiet: [patch-attachments, attachment-status, leader-lease]
  - {tag: v4.12.0, args: [--leader-election], namespaces: {leader-lease: [test]}, clusterWide: [patch-attachments, attachment-status]}
  - {tag: v4.12.0, args: [--leader-election], env: {POD_NAMESPACE: a}, namespaces: {leader-lease: [a]}}
  - {tag: v4.12.0, args: [--leader-election, --leader-election-namespace=b], env: {POD_NAMESPACE: a}, namespaces: {leader-lease: [b]}}
  - {tag: v1.2.0, clusterWide: [attachments-and-volumes]}
  - {tag: v4.12.0, clusterWide: [attachments-and-volumes]}
  - {tag: v4.12.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [attachments-and-volumes]}
