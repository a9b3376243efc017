apiVersion: rolefit/v1
kind: PlatformRule
name: delegated-access
reason: a server that delegates authorization to the cluster creates SubjectAccessReviews
remedy: "Bind the account to the ClusterRole system:auth-delegator."
needs: {group: authorization.k8s.io, resources: [subjectaccessreviews], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/server/options/authorization.go
  - https://github.com/kubernetes/kubernetes/blob/0016f7f2fc39b1a703cdae628626e25461cee364/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
