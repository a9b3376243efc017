apiVersion: rolefit/v1
kind: PlatformRule
name: list-by-name
reason: list and watch with resourceNames match only a request that selects that metadata.name
remedy: Keep the name where the denial has one.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/request/requestinfo.go
