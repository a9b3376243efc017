apiVersion: rolefit/v1
kind: Component
name: flannel
images:
  - coreos/flannel
  - flannel/flannel
  - flannel-io/flannel
  - flannelcni/flannel
title: flannel
repository: https://github.com/flannel-io/flannel
programs: [flanneld]
checked: {from: 0.11.0, through: 0.28.9}
settings:
  kubeSubnetManager: {type: bool, flags: [kube-subnet-mgr], env: [FLANNELD_KUBE_SUBNET_MGR], default: "false"}
  kubeconfig: {flags: [kubeconfig-file], env: [FLANNELD_KUBECONFIG_FILE]}
  otherServer: {flags: [kube-api-url], env: [FLANNELD_KUBE_API_URL]}
  nodeName: {env: [NODE_NAME]}
  configPathInEnv: {env: [FLANNELD_NET_CONFIG_PATH]}
  backend:
    file: {flags: [net-config-path], paths: [/etc/kube-flannel/net-conf.json]}
    keys: [Backend.Type]
when: [{setting: kubeSubnetManager, enabled: true}, {setting: kubeconfig, set: false}, {setting: otherServer, set: false}]
needs:
  - id: own-pod
    reason: reads its own pod to find its node, because NODE_NAME is not set
    scope: own
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    when: [{setting: nodeName, set: false, unknown: false}]
    sources:
      - https://github.com/flannel-io/flannel/blob/v0.11.0/subnet/kube/kube.go
      - https://github.com/flannel-io/flannel/blob/v0.28.9/pkg/subnet/kube/kube.go
  - id: own-node-alloc
    reason: reads its node directly if the backend is alloc
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.20.0"}]
    when: [{setting: backend, has: [alloc], unknown: false}]
    sources:
      - https://github.com/flannel-io/flannel/blob/v0.20.0/subnet/kube/kube.go
      - https://github.com/flannel-io/flannel/blob/v0.28.9/pkg/subnet/kube/kube.go
    upstreamFix: {lacking: 0.20.1, fixed: 0.20.2}
  - id: nodes
    reason: watches Nodes to learn their subnets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when: [{not: {setting: backend, has: [alloc], unknown: false}}, {setting: configPathInEnv, set: false}]
    sources:
      - https://github.com/flannel-io/flannel/blob/v0.11.0/subnet/kube/kube.go
      - https://github.com/flannel-io/flannel/blob/v0.28.9/pkg/subnet/kube/kube.go
  - id: node-status
    reason: annotates its node through the status subresource
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
    sources:
      - https://github.com/flannel-io/flannel/blob/v0.11.0/subnet/kube/kube.go
      - https://github.com/flannel-io/flannel/blob/v0.28.9/pkg/subnet/kube/kube.go
declined:
  - resources: [nodes]
    reason: From 0.24.1 it reads its node to find a stored MAC or public address. If that is denied, it logs the error and continues.
  - resources: [clustercidrs.networking.k8s.io]
    reason: An alpha API. It needs a flag that only 0.21 and 0.22 have.
  - resources: [namespaces, networkpolicies.networking.k8s.io, "*.policy.networking.k8s.io"]
    reason: The chart grants them for its network policy sidecar, which is another image.
charts:
  - {repository: "https://github.com/flannel-io/flannel", path: chart/kube-flannel}
tests:
  - {tag: v0.28.9, args: [--kube-subnet-mgr], fires: [own-pod], quiet: [own-node-alloc]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr], env: {NODE_NAME: node-1}, quiet: [own-pod]}
  - {tag: v0.28.9, args: ["--etcd-endpoints=http://127.0.0.1:2379"], quiet: [own-pod]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr, --kubeconfig-file=/etc/kubeconfig], quiet: [own-pod]}
  - {tag: v0.19.2, args: [--kube-subnet-mgr], files: {/etc/kube-flannel/net-conf.json: '{"Backend": {"Type": "alloc"}}'}, quiet: [own-node-alloc]}
  - {tag: v0.20.0, args: [--kube-subnet-mgr], files: {/etc/kube-flannel/net-conf.json: '{"Backend": {"Type": "alloc"}}'}, fires: [own-node-alloc]}
  - {tag: v0.20.0, args: [--kube-subnet-mgr], files: {/etc/kube-flannel/net-conf.json: '{"Backend": {"Type": "vxlan"}}'}, quiet: [own-node-alloc]}
  - {tag: v0.11.0, args: [--kube-subnet-mgr], clusterWide: [nodes, node-status]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr], files: {/etc/kube-flannel/net-conf.json: '{"Backend": {"Type": "alloc"}}'}, fires: [node-status], quiet: [nodes]}
  - {tag: v0.28.9, args: ["--etcd-endpoints=http://127.0.0.1:2379"], quiet: [nodes, node-status]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr, --kubeconfig-file=/etc/kubeconfig, --kube-api-url=], quiet: [nodes, node-status]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr, --kube-api-url=], env: {FLANNELD_KUBECONFIG_FILE: /etc/kubeconfig}, quiet: [nodes, node-status]}
  - {tag: v0.28.9, args: [--kube-subnet-mgr], env: {FLANNELD_NET_CONFIG_PATH: /conf/net.json}, files: {/conf/net.json: '{"Backend": {"Type": "alloc"}}'}, quiet: [nodes]}
