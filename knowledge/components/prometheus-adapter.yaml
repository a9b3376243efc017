apiVersion: rolefit/v1
kind: Component
name: prometheus-adapter
images:
  - prometheus-adapter
  - k8s-prometheus-adapter
title: Prometheus Adapter
repository: https://github.com/kubernetes-sigs/prometheus-adapter
programs: [adapter]
checked: {from: 0.5.0, through: 0.12.0}
settings:
  resourceRules: {type: list, file: {flags: [config]}, keys: [resourceRules]}
  kubeconfig: {flags: [lister-kubeconfig]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: resource-metrics
    reason: watches Pods and Nodes to serve the resource metrics API
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes, pods], verbs: [list, watch]}
    when: [{setting: resourceRules, has: [cpu, memory, window]}]
    sources:
      - https://github.com/kubernetes-sigs/prometheus-adapter/blob/v0.5.0/cmd/adapter/adapter.go
      - https://github.com/kubernetes-sigs/prometheus-adapter/blob/v0.12.0/cmd/adapter/adapter.go
      - https://github.com/kubernetes-sigs/prometheus-adapter/issues/274
declined:
  - resources: [namespaces, services]
    reason: Listed only when a client asks for a custom metric of that kind.
charts:
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/prometheus-adapter}
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/prometheus-adapter, set: [rules.resource.window=3m]}
tests:
  - tag: v0.12.0
    args: [--config=/etc/adapter/config.yaml]
    files:
      /etc/adapter/config.yaml: |
        resourceRules: {window: 3m}
    fires: [resource-metrics]
  - tag: v0.5.0
    args: [--config=/etc/adapter/config.yaml]
    files:
      /etc/adapter/config.yaml: |
        resourceRules: {window: 3m}
    fires: [resource-metrics]
  - tag: v0.12.0
    args: [--config=/etc/adapter/config.yaml]
    files:
      /etc/adapter/config.yaml: |
        rules: []
    quiet: [resource-metrics]
  - tag: v0.12.0
    args: [--config=/etc/adapter/config.yaml, --lister-kubeconfig=/etc/kube/config]
    files:
      /etc/adapter/config.yaml: |
        resourceRules: {window: 3m}
    quiet: [resource-metrics]
