apiVersion: rolefit/v1
kind: PlatformRule
name: node-selectors
reason: "from Kubernetes 1.32 a kubelet's credentials list only the pods of their node, and read only their own Node"
remedy: Give the program a ServiceAccount of its own.
verdicts:
  - {cluster: ">=1.32", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/node/node_authorizer.go
