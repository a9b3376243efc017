apiVersion: rolefit/v1
kind: Component
name: aws-ebs-csi-driver
images:
  - aws-ebs-csi-driver
title: Amazon EBS CSI driver
repository: https://github.com/kubernetes-sigs/aws-ebs-csi-driver
programs: [aws-ebs-csi-driver]
checked: {from: 0.5.0, through: 1.64.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  nodeName: {env: [CSI_NODE_NAME]}
  metadataSources: {flags: [metadata-sources], default: "imds,kubernetes"}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: own-node
    reason: reads its node at startup to remove the agent-not-ready taint
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=1.19.0 <1.45.0"}]
    when:
      - {not: {argument: [controller, metadataLabeler, pre-stop-hook]}}
      - {setting: nodeName, set: true, unknown: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.19.0/pkg/driver/node.go
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.29.0/pkg/driver/node.go
  - id: own-csinode
    reason: reads its CSINode at startup, before it looks for the agent-not-ready taint
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [get]}
    versions: [{image: ">=1.29.0 <1.45.0"}]
    when:
      - {not: {argument: [controller, metadataLabeler, pre-stop-hook]}}
      - {setting: nodeName, set: true, unknown: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.29.0/pkg/driver/node.go
  - id: watch-node
    reason: watches its node at startup for the agent-not-ready taint
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.45.0 <1.52.0"}]
    when:
      - {not: {argument: [controller, metadataLabeler, pre-stop-hook]}}
      - {setting: nodeName, set: true, unknown: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.45.0/pkg/driver/node.go
  - id: node-metadata
    reason: reads its instance metadata from its node
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=1.45.0"}]
    when:
      - {not: {argument: [controller, metadataLabeler, pre-stop-hook]}}
      - {setting: metadataSources, matches: "^(kubernetes|metadata-labeler)"}
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/pkg/cloud/metadata/metadata.go
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.52.0/pkg/cloud/metadata/k8s.go
  - id: metadata-labeler
    reason: watches nodes and PersistentVolumes, and labels each node with the number of its volumes and network interfaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch, patch]}
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    versions: [{image: ">=1.52.0"}]
    when: [{argument: [metadataLabeler]}]
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.52.0/pkg/cloud/metadata/labels.go
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/cmd/main.go
  - id: labeler-lease
    reason: uses a Lease to elect the one pod that labels nodes
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [metadata-labeler-ebs-csi-aws-com], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.52.0"}]
    when: [{argument: [metadataLabeler]}]
    sources:
      - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.52.0/pkg/cloud/metadata/labels.go
      - https://github.com/kubernetes-csi/csi-lib-utils/blob/v0.24.0/leaderelection/leader_election.go
declined:
  - resources: [nodes]
    reason: Patched only if the node has the agent-not-ready taint. From 1.52.0 the taint watcher stops silently if it is denied.
  - resources: [csinodes.storage.k8s.io]
    reason: From 1.45.0, read only if the node has the agent-not-ready taint.
  - resources: [volumeattachments.storage.k8s.io]
    reason: Read only by the pre-stop hook, on a node that is being drained.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver", path: charts/aws-ebs-csi-driver}
tests:
  - {tag: v1.18.0, args: [node], env: {CSI_NODE_NAME: "node-1"}, quiet: [own-node]}
  - {tag: v1.19.0, args: [node], env: {CSI_NODE_NAME: "node-1"}, fires: [own-node], quiet: [own-csinode]}
  - {tag: v1.28.0, args: [node], env: {CSI_NODE_NAME: "node-1"}, quiet: [own-csinode]}
  - {tag: v1.29.0, args: [node], env: {CSI_NODE_NAME: "node-1"}, fires: [own-node, own-csinode]}
  - tag: v1.44.0
    args: [node, "--metadata-sources=kubernetes"]
    env: {CSI_NODE_NAME: "node-1"}
    fires: [own-csinode]
    quiet: [watch-node, node-metadata]
  - {tag: v1.44.0, args: [controller], env: {CSI_NODE_NAME: "node-1"}, quiet: [own-node, own-csinode]}
  - {tag: v1.44.0, args: [node], quiet: [own-node, own-csinode]}
  - {tag: v1.45.0, args: [node], env: {CSI_NODE_NAME: "node-1"}, fires: [watch-node], quiet: [own-node, own-csinode, node-metadata]}
  - {tag: v1.45.0, args: [controller], env: {CSI_NODE_NAME: "node-1"}, quiet: [watch-node]}
  - {tag: v1.45.0, args: [node, "--metadata-sources=kubernetes"], env: {CSI_NODE_NAME: "node-1"}, fires: [node-metadata]}
  - tag: v1.52.0
    args: [node, "--metadata-sources=imds,kubernetes"]
    env: {CSI_NODE_NAME: "node-1"}
    quiet: [watch-node, node-metadata, metadata-labeler, labeler-lease]
  - {tag: v1.51.0, args: [metadataLabeler], quiet: [metadata-labeler, labeler-lease]}
  - {tag: v1.52.0, args: [metadataLabeler], fires: [metadata-labeler, labeler-lease]}
