apiVersion: rolefit/v1
kind: PlatformRule
name: dra-binding
reason: from Kubernetes 1.36, a scheduler that allocates or reserves a ResourceClaim also needs resourceclaims/binding
remedy: Grant the same verbs on resourceclaims/binding, cluster-wide.
trigger:
  holds: {resources: [resourceclaims/status.resource.k8s.io], verbs: [update, patch]}
  alsoHolds: {resources: [pods/binding, bindings], verbs: [create]}
  lacks: {resources: [resourceclaims/binding.resource.k8s.io]}
needs: {resources: [resourceclaims/binding], unnamed: true, clusterWide: true}
verdicts:
  - {cluster: ">=1.36", verdict: grant}
sources:
  - https://github.com/kubernetes/kubernetes/blob/008b3652959ca58af8be3fb5b6ecfe9ae7638282/pkg/registry/resource/utils.go
  - https://github.com/kubernetes/kubernetes/issues/138149
