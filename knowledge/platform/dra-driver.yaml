apiVersion: rolefit/v1
kind: PlatformRule
name: dra-driver
reason: from Kubernetes 1.36, a driver that writes status.devices of a ResourceClaim also needs a permission on resourceclaims/driver, for the driver's name
remedy: Grant associated-node:update or associated-node:patch on resourceclaims/driver, with the driver's name. If the driver does not run on the claim's node, grant the arbitrary-node verbs instead. Never grant resourceclaims/binding to a driver.
trigger:
  holds: {resources: [resourceclaims/status.resource.k8s.io], verbs: [update, patch]}
  lacks: {resources: [resourceclaims/driver.resource.k8s.io, resourceclaims/binding.resource.k8s.io, pods/binding, bindings]}
verdicts:
  - {cluster: ">=1.36", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/008b3652959ca58af8be3fb5b6ecfe9ae7638282/pkg/registry/resource/utils.go
  - https://github.com/kubernetes/kubernetes/issues/138149
