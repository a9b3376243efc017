apiVersion: rolefit/v1
kind: PlatformRule
name: servicecidrs
reason: service proxies watch ServiceCIDRs from Kubernetes 1.33
remedy: Give it cluster-wide.
needs: {group: networking.k8s.io, resources: [servicecidrs], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.33", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
