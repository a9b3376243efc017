apiVersion: rolefit/v1
kind: PlatformRule
name: apply-creates
reason: a server-side apply or a PUT also needs create if the object does not exist
remedy: Grant create on that resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/handlers/update.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/handlers/patch.go
