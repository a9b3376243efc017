apiVersion: rolefit/v1
kind: Component
name: dashboard-metrics-scraper
images:
  - kubernetesui/metrics-scraper
title: Kubernetes Dashboard metrics scraper
repository: https://github.com/kubernetes-sigs/dashboard-metrics-scraper
programs: [metrics-sidecar]
checked: {from: 1.0.6, through: 1.0.9}
settings:
  kubeconfig: {flags: [kubeconfig]}
  namespaces: {type: list, flags: [namespace, "n"]}
  # The variable is one name, even with commas, and is used only if the flag is not set.
  podNamespace: {env: [POD_NAMESPACE]}
  # With an empty flag it lists nothing. The default value distinguishes an empty flag from no flag.
  lastFlag: {flags: [namespace, "n"], default: absent}
when:
  - {setting: kubeconfig, set: false}
  - {any: [{setting: namespaces, set: true}, {setting: lastFlag, set: true}]}
watches:
  in:
    - {setting: namespaces, when: [{setting: namespaces, set: true}]}
    - {setting: podNamespace, when: [{setting: namespaces, set: false}]}
needs:
  - id: pods
    reason: lists the metrics of Pods
    scope: watched
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [pods], verbs: [list]}
    sources:
      - https://github.com/kubernetes-sigs/dashboard-metrics-scraper/blob/v1.0.6/server.go
      - https://github.com/kubernetes-sigs/dashboard-metrics-scraper/blob/v1.0.9/server.go
  - id: nodes
    reason: lists the metrics of Nodes, because it is not limited to specific namespaces
    scope: cluster
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [nodes], verbs: [list]}
    when:
      - {setting: namespaces, set: false}
      - {setting: podNamespace, set: false}
    sources:
      - https://github.com/kubernetes-sigs/dashboard-metrics-scraper/blob/v1.0.6/server.go
      - https://github.com/kubernetes-sigs/dashboard-metrics-scraper/blob/v1.0.9/server.go
tests:
  - {tag: v1.0.6, clusterWide: [pods, nodes]}
  - {tag: v1.0.9, env: {POD_NAMESPACE: a}, namespaces: {pods: [a]}, quiet: [nodes]}
  - {tag: v1.0.9, env: {POD_NAMESPACE: "a,b"}, unknown: [pods], quiet: [nodes]}
  - {tag: v1.0.9, args: ["--namespace=b,c"], env: {POD_NAMESPACE: a}, namespaces: {pods: [b, c]}, quiet: [nodes]}
  - {tag: v1.0.9, args: [--namespace=], quiet: [pods, nodes]}
