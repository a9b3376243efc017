apiVersion: rolefit/v1
kind: Wordings
name: prometheus-operator
title: Prometheus Operator
profile: prometheus-operator
wordings:
  # Its log prints an object's name in the same form as a subresource. It checks by name only for namespaces.
  - text: 'missing "get" permission on resource "namespaces/{name}" (group: "")'
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [get]}
    scope: cluster
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/k8s/k8s.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/listwatch/listwatch.go
  - text: 'missing "{verb}" permission on resource "{resource}" (group: "{group}") for all namespaces'
    scope: cluster
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.71.0/pkg/k8sutil/k8sutil.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/k8s/k8s.go
  - text: 'missing "{verb}" permission on resource "{resource}" (group: "{group}") for namespace "{namespace}"'
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.71.0/pkg/k8sutil/k8sutil.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/k8s/k8s.go
