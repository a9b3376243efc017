apiVersion: rolefit/v1
kind: PlatformRule
name: impersonate-extras
reason: from Kubernetes 1.30 a ServiceAccount's identity has more extra fields, and a proxy needs permission to impersonate each of them
remedy: Add impersonate on those userextras under grants in the config file.
needs: {group: authentication.k8s.io, resources: [userextras/authentication.kubernetes.io/credential-id, userextras/authentication.kubernetes.io/node-name, userextras/authentication.kubernetes.io/node-uid], verbs: [impersonate]}
verdicts:
  - {cluster: ">=1.30", verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.30.0/pkg/authentication/serviceaccount/util.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/endpoints/filters/impersonation/impersonation.go
