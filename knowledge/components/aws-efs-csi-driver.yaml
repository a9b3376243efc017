apiVersion: rolefit/v1
kind: Component
name: aws-efs-csi-driver
images:
  - aws-efs-csi-driver
title: Amazon EFS CSI driver
repository: https://github.com/kubernetes-sigs/aws-efs-csi-driver
programs: [aws-efs-csi-driver]
checked: {from: 1.0.0, through: 3.4.1}
settings:
  nodeName: {env: [CSI_NODE_NAME]}
  noTaintWatcher: {env: [DISABLE_TAINT_WATCHER]}
needs:
  - id: own-node
    reason: reads its node at startup to remove the agent-not-ready taint
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=1.7.2"}]
    when:
      - {setting: nodeName, set: true, unknown: true}
      - {setting: noTaintWatcher, set: false}
    sources:
      - https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/v1.7.2/pkg/driver/driver.go
      - https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/v1.7.2/pkg/driver/node.go
      - https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/v3.4.1/pkg/driver/node.go
declined:
  - resources: [nodes]
    reason: Patched only if the node has the agent-not-ready taint, and never listed or watched.
  - resources: [configmaps, secrets]
    reason: Read only if a StorageClass refers to one.
charts:
  - {repository: "https://github.com/kubernetes-sigs/aws-efs-csi-driver", path: charts/aws-efs-csi-driver}
tests:
  - {tag: v1.7.1, env: {CSI_NODE_NAME: "node-1"}, quiet: [own-node]}
  - {tag: v1.7.2, env: {CSI_NODE_NAME: "node-1"}, fires: [own-node]}
  - {tag: v3.4.1, env: {CSI_NODE_NAME: "node-1"}, clusterWide: [own-node]}
  - {tag: v3.4.1, quiet: [own-node]}
  - {tag: v2.2.0, env: {CSI_NODE_NAME: "node-1", DISABLE_TAINT_WATCHER: "true"}, quiet: [own-node]}
