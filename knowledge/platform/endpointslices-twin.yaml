apiVersion: rolefit/v1
kind: PlatformRule
name: endpointslices-twin
reason: from Kubernetes 1.19, programs that watch Endpoints move to EndpointSlices, which hold the same data. The input has no workload that shows which of them the program uses
remedy: Grant list and watch on endpointslices.discovery.k8s.io.
trigger:
  holds: {resources: [endpoints], verbs: [list, watch]}
  alsoHolds: {resources: [endpoints], verbs: [list, watch], allVerbs: true}
  lacks: {resources: [endpointslices.discovery.k8s.io]}
  noWorkloads: true
needs: {group: discovery.k8s.io, resources: [endpointslices], unnamed: true}
verdicts:
  - {cluster: ">=1.19", verdict: grant}
sources:
  - https://github.com/coredns/coredns/blob/v1.8.1/plugin/kubernetes/kubernetes.go
