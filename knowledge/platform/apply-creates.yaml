apiVersion: rolefit/v1
kind: PlatformRule
name: apply-creates
reason: a server-side apply, or a PUT, of an absent object also takes create
remedy: Give create on that resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/handlers/update.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/handlers/patch.go
