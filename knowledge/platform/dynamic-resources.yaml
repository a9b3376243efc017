apiVersion: rolefit/v1
kind: PlatformRule
name: dynamic-resources
reason: Kubernetes 1.34 serves resource.k8s.io, and programs built on the scheduler watch it
remedy: Give it cluster-wide.
needs: {group: resource.k8s.io, resources: [deviceclasses, resourceclaims, resourceslices, devicetaintrules], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.34", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
