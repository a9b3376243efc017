apiVersion: rolefit/v1
kind: PlatformRule
name: ingressclasses
reason: ingress controllers read IngressClasses from Kubernetes 1.18, and no built-in role covers them
remedy: Give it cluster-wide.
needs: {group: networking.k8s.io, resources: [ingressclasses], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.18", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
