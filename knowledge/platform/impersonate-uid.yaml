apiVersion: rolefit/v1
kind: PlatformRule
name: impersonate-uid
reason: from Kubernetes 1.22 the API server checks permission for the Impersonate-Uid header
remedy: Add impersonate on uids under grants in the config file.
needs: {group: authentication.k8s.io, resources: [uids], verbs: [impersonate]}
verdicts:
  - {cluster: ">=1.22", verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.22.0/pkg/endpoints/filters/impersonation.go
