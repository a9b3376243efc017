apiVersion: rolefit/v1
kind: PlatformRule
name: create-by-name
reason: a POST has no name, so create with resourceNames never matches it
remedy: Give create in a rule without resourceNames.
verdicts:
  - {verdict: report}
sources:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/reference/access-authn-authz/rbac.md
