apiVersion: rolefit/v1
kind: PlatformRule
name: create-by-name
reason: a create request (POST) has no name in its URL, so a rule with resourceNames never matches it
remedy: Grant create in a rule without resourceNames.
verdicts:
  - {verdict: report}
sources:
  - https://github.com/kubernetes/website/blob/027eb97e4c2a287450429312f330e3eae68a9879/content/en/docs/reference/access-authn-authz/rbac.md
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/request/requestinfo.go
