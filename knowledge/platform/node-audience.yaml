apiVersion: rolefit/v1
kind: PlatformRule
name: node-audience
reason: from Kubernetes 1.33 a kubelet gets tokens only for audiences that the pod names
remedy: Name the audience in the pod. A rule for nodes would give the permission to every node.
verdicts:
  - {cluster: ">=1.33", verdict: report}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-auth/4412-projected-service-account-tokens-for-kubelet-image-credential-providers/README.md
