apiVersion: rolefit/v1
kind: PlatformRule
name: delegated-tokens
reason: a server that leaves authentication to the cluster creates TokenReviews
remedy: "Bind the account to the ClusterRole system:auth-delegator."
needs: {group: authentication.k8s.io, resources: [tokenreviews], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
