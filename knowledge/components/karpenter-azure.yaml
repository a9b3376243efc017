apiVersion: rolefit/v1
kind: Component
name: karpenter-azure
# The image path has the same ending as Karpenter for AWS. This longer match stops the AWS profile from applying.
images:
  - aks/karpenter/controller
title: Karpenter for Azure
repository: https://github.com/Azure/karpenter-provider-azure
programs: [controller]
checked: {from: 1.4.0, through: 1.14.2}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: node-classes
    reason: watches and patches AKSNodeClasses, and writes their status
    scope: cluster
    rules:
      - {apiGroups: [karpenter.azure.com], resources: [aksnodeclasses], verbs: [list, watch, patch]}
      - {apiGroups: [karpenter.azure.com], resources: [aksnodeclasses/status], verbs: [patch]}
    sources:
      - https://github.com/Azure/karpenter-provider-azure/blob/v1.4.0/pkg/controllers/nodeclass/status/controller.go
      - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/controllers/nodeclass/status/controller.go
declined:
  - resources: ["*.karpenter.sh"]
    reason: The core controllers were not checked for this provider's releases.
tests:
  - {tag: 1.4.0, fires: [node-classes]}
  - {tag: 1.14.2, clusterWide: [node-classes]}
  - {tag: 1.14.2, env: {KUBECONFIG: /etc/kube/config}, quiet: [node-classes]}
