apiVersion: rolefit/v1
kind: PlatformRule
name: streaming-lists
reason: newer informers try watch first and fall back to list
remedy: Grant both list and watch. An informer has always needed both.
verdicts:
  - {verdict: none}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.35.0/tools/cache/reflector.go
