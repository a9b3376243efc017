apiVersion: rolefit/v1
kind: PlatformRule
name: unsafe-delete
reason: deleting an unreadable object needs the verb unsafe-delete-ignore-read-errors
remedy: Ask the cluster's administrator to delete it.
verdicts:
  - {cluster: ">=1.32", verdict: report}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.32.0/pkg/endpoints/handlers/delete.go
