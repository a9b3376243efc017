apiVersion: rolefit/v1
kind: PlatformRule
name: apply-creates
reason: a server-side apply, or a PUT, of an absent object also takes create
remedy: Give create on that resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/handlers/update.go
