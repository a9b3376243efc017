apiVersion: rolefit/v1
kind: PlatformRule
name: pod-resize
reason: from Kubernetes 1.33 a pod is resized through pods/resize, which a rule for pods does not cover
remedy: Give patch on pods/resize.
needs: {group: "", resources: [pods/resize], verbs: [patch, update]}
verdicts:
  - {cluster: ">=1.33", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/rest/storage_core.go
