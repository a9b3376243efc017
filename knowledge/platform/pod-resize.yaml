apiVersion: rolefit/v1
kind: PlatformRule
name: pod-resize
reason: from Kubernetes 1.33 a pod is resized through pods/resize, which a rule for pods does not cover
remedy: Grant patch on pods/resize.
needs: {group: "", resources: [pods/resize], verbs: [patch, update]}
verdicts:
  - {cluster: ">=1.33", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-node/1287-in-place-update-pod-resources/README.md
