apiVersion: rolefit/v1
kind: PlatformRule
name: constrained-impersonation
reason: Kubernetes 1.36 adds narrower verbs for impersonation, and a denial might name only the first of them
remedy: The verb impersonate still works.
verdicts:
  - {verdict: none}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/filters/impersonation/constrained_impersonation.go
