apiVersion: rolefit/v1
kind: Component
name: aws-network-policy-agent
images:
  - aws-network-policy-agent
title: Amazon VPC CNI network policy agent
repository: https://github.com/aws/aws-network-policy-agent
programs: [controller]
checked: {from: 1.0.1, through: 1.4.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  enforce: {type: bool, flags: [enable-network-policy], default: "false"}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: policy-endpoints
    reason: watches PolicyEndpoints to enforce network policy
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.aws], resources: [policyendpoints], verbs: [list, watch]}
    when: [{setting: enforce, enabled: true}]
    sources:
      - https://github.com/aws/aws-network-policy-agent/blob/v1.0.1/controllers/policyendpoints_controller.go
      - https://github.com/aws/aws-network-policy-agent/blob/v1.4.1/main.go
  - id: cluster-policy-endpoints
    reason: watches ClusterPolicyEndpoints to enforce network policy
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.aws], resources: [clusterpolicyendpoints], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when: [{setting: enforce, enabled: true}]
    sources:
      - https://github.com/aws/aws-network-policy-agent/blob/v1.3.0/controllers/clusterpolicyendpoints_controller.go
      - https://github.com/aws/aws-network-policy-agent/blob/v1.4.1/main.go
    upstreamFix: {lacking: 1.21.0, fixed: 1.21.1}
charts:
  - {repository: "https://github.com/aws/amazon-vpc-cni-k8s", path: charts/aws-vpc-cni, set: [enableNetworkPolicy=true]}
tests:
  - {tag: v1.2.7, args: [--enable-network-policy=true], fires: [policy-endpoints], quiet: [cluster-policy-endpoints]}
  - {tag: v1.3.0-eksbuild.1, args: [--enable-network-policy=true], fires: [cluster-policy-endpoints]}
  - {tag: v1.3.0, args: [--enable-network-policy=false], quiet: [policy-endpoints, cluster-policy-endpoints]}
