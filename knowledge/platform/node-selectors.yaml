apiVersion: rolefit/v1
kind: PlatformRule
name: node-selectors
reason: from Kubernetes 1.32 a kubelet's credentials can list only the pods on its node, and can read only its own Node
remedy: Give the program a ServiceAccount of its own.
verdicts:
  - {cluster: ">=1.32", verdict: report}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-auth/4601-authorize-with-selectors/README.md
