apiVersion: rolefit/v1
kind: PlatformRule
name: delegated-access
reason: a server that leaves authorization to the cluster creates SubjectAccessReviews
remedy: "Bind the account to the ClusterRole system:auth-delegator."
needs: {group: authorization.k8s.io, resources: [subjectaccessreviews], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go
