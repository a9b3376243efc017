apiVersion: rolefit/v1
kind: PlatformRule
name: endpointslices
reason: a rule for Endpoints does not cover EndpointSlices, which programs read in their place
remedy: Give list and watch on endpointslices.discovery.k8s.io.
needs: {group: discovery.k8s.io, resources: [endpointslices], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.17", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
