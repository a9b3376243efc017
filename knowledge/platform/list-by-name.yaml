apiVersion: rolefit/v1
kind: PlatformRule
name: list-by-name
reason: a rule with resourceNames allows list and watch only if the request selects that metadata.name
remedy: If the denial has a name, keep that name in the rule.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/request/requestinfo.go
