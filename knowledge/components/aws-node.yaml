apiVersion: rolefit/v1
kind: Component
name: aws-node
images:
  - amazon-k8s-cni
title: Amazon VPC CNI
repository: https://github.com/aws/amazon-vpc-cni-k8s
programs: [aws-vpc-cni, entrypoint.sh]
checked: {from: 1.6.0, through: 1.23.0}
settings:
  podENI: {type: bool, env: [ENABLE_POD_ENI], default: "false"}
  customNetwork: {type: bool, env: [AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG], default: "false"}
  annotatePodIP: {type: bool, env: [ANNOTATE_POD_IP], default: "false"}
  ipv6: {type: bool, env: [ENABLE_IPv6], default: "false"}
  kubeconfig: {env: [KUBECONFIG]}
needs:
  - id: node-label
    reason: labels its node to request a trunk interface
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [update]}
    versions: [{image: ">=1.7.0 <1.15.0"}]
    when: [{setting: podENI, enabled: true}]
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.7.0/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.14.1/pkg/ipamd/ipamd.go
  - id: cninodes
    reason: patches its CNINode to request a trunk interface
    scope: cluster
    rules:
      - {apiGroups: [vpcresources.k8s.aws], resources: [cninodes], verbs: [list, watch, patch]}
    versions: [{image: ">=1.15.0"}]
    when: [{setting: podENI, enabled: true}]
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/k8sapi/k8sutils.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/k8sapi/k8sutils.go
    upstreamFix: {lacking: 1.15.4, fixed: 1.15.5}
  - id: eniconfigs
    reason: watches ENIConfigs for custom networking
    scope: cluster
    rules:
      - {apiGroups: [crd.k8s.amazonaws.com], resources: [eniconfigs], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when: [{setting: customNetwork, enabled: true}]
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.8.0/pkg/eniconfig/eniconfig.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/ipamd/ipamd.go
  - id: annotate-pods
    reason: annotates each pod with its IP address
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [patch]}
    versions: [{image: ">=1.9.3"}]
    when: [{setting: annotatePodIP, enabled: true}]
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.9.3/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.9.3/pkg/ipamd/rpc_handler.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: nodes
    reason: watches Nodes to read its own Node at startup
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    when:
      - {setting: kubeconfig, set: false}
      - {setting: ipv6, enabled: false}
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/k8sapi/k8sutils.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/k8sapi/k8sutils.go
  - id: pods
    reason: watches pods to annotate each new one, or to find its branch interface
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    when:
      - {setting: kubeconfig, set: false}
      - {any: [{setting: annotatePodIP, enabled: true}, {all: [{setting: podENI, enabled: true}, {setting: ipv6, enabled: false}]}]}
    sources:
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/ipamd/rpc_handler.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/ipamd/rpc_handler.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/ipamd/ipamd.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.15.0/pkg/k8sapi/k8sutils.go
      - https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.23.0/pkg/k8sapi/k8sutils.go
declined:
  - resources: [events, events.events.k8s.io]
    reason: It writes an Event only when AWS denies one of its calls.
  - resources: ["*.networking.k8s.aws"]
    reason: They belong to the network policy agent, which has its own profile.
charts:
  - {repository: "https://github.com/aws/amazon-vpc-cni-k8s", path: charts/aws-vpc-cni}
tests:
  - {tag: v1.6.4, env: {ENABLE_POD_ENI: "true"}, quiet: [node-label]}
  - {tag: v1.7.10, env: {ENABLE_POD_ENI: "true", AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: "true"}, fires: [node-label], quiet: [eniconfigs]}
  - {tag: v1.8.0, env: {AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG: "true"}, fires: [eniconfigs], quiet: [node-label]}
  - {tag: v1.9.1, env: {ANNOTATE_POD_IP: "true"}, quiet: [annotate-pods]}
  - {tag: v1.9.3, env: {ANNOTATE_POD_IP: "true"}, fires: [annotate-pods]}
  - {tag: v1.14.1, env: {ENABLE_POD_ENI: "true"}, fires: [node-label], quiet: [cninodes]}
  - {tag: v1.15.0-eksbuild.2, env: {ENABLE_POD_ENI: "true"}, fires: [cninodes], quiet: [node-label]}
  - {tag: v1.23.0, quiet: [cninodes, eniconfigs, annotate-pods]}
  - {tag: v1.14.1, env: {ENABLE_POD_ENI: "true"}, quiet: [nodes, pods]}
  - {tag: v1.15.0, env: {ENABLE_POD_ENI: "true"}, clusterWide: [nodes, pods]}
  - {tag: v1.23.0, fires: [nodes], quiet: [pods]}
  - {tag: v1.23.0, env: {ANNOTATE_POD_IP: "true"}, fires: [pods]}
  - {tag: v1.15.0, env: {ENABLE_POD_ENI: "true", ENABLE_IPv6: "true"}, quiet: [nodes, pods]}
  - {tag: v1.23.0, env: {ANNOTATE_POD_IP: "true", KUBECONFIG: /etc/remote}, quiet: [nodes, pods]}
