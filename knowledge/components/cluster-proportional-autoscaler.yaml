apiVersion: rolefit/v1
kind: Component
name: cluster-proportional-autoscaler
images:
  - cluster-proportional-autoscaler
title: Cluster Proportional Autoscaler
repository: https://github.com/kubernetes-sigs/cluster-proportional-autoscaler
programs: [cluster-proportional-autoscaler]
checked: {from: 1.1.2, through: 1.10.3}
settings:
  configMap: {flags: [configmap]}
  namespace: {flags: [namespace], env: [MY_POD_NAMESPACE]}
needs:
  - id: nodes
    reason: watches Nodes in place of polling them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/kubernetes-sigs/cluster-proportional-autoscaler/blob/1.2.0/pkg/autoscaler/k8sclient/k8sclient.go
      - https://github.com/kubernetes-sigs/cluster-proportional-autoscaler/pull/50
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: parameters
    reason: reads its scaling parameters from a ConfigMap
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${configMap}"], verbs: [get]}
    versions: [{image: ">=1.2.0"}]
    when: [{setting: configMap, set: true}, {setting: namespace, set: true}]
    sources:
      - https://github.com/kubernetes-sigs/cluster-proportional-autoscaler/blob/1.2.0/pkg/autoscaler/k8sclient/k8sclient.go
      - https://github.com/kubernetes-sigs/cluster-proportional-autoscaler/blob/v1.10.3/pkg/autoscaler/k8sclient/k8sclient.go
      - https://github.com/kubernetes-sigs/cluster-proportional-autoscaler/blob/v1.10.3/pkg/autoscaler/autoscaler_server.go
declined:
  - resources: [deployments/scale.apps, replicasets/scale.apps]
    reason: It falls back to the API group extensions if apps is denied, and a correct role can be limited to the target's name.
tests:
  - {tag: 1.1.2, quiet: [nodes]}
  - {tag: 1.2.0, fires: [nodes]}
  - {tag: v1.10.3, args: [--namespace=shop], clusterWide: [nodes]}
  - {tag: 1.1.2, args: [--configmap=dns, --namespace=a], quiet: [parameters]}
  - {tag: 1.2.0, args: [--configmap=dns, --namespace=a], namespaces: {parameters: [a]}, names: {parameters: [dns]}}
  - {tag: v1.10.3, args: [--namespace=a], quiet: [parameters]}
