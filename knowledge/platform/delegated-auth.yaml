apiVersion: rolefit/v1
kind: PlatformRule
name: delegated-auth
reason: a server that delegates authentication to the cluster reads and watches the ConfigMap extension-apiserver-authentication
remedy: Bind the account to the Role extension-apiserver-authentication-reader, in kube-system.
needs: {group: "", resources: [configmaps], verbs: [get, list, watch], names: [extension-apiserver-authentication], together: true}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/server/options/authentication.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/server/dynamiccertificates/configmap_cafile_content.go
