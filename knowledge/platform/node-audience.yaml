apiVersion: rolefit/v1
kind: PlatformRule
name: node-audience
reason: from Kubernetes 1.33 a kubelet gets tokens only for audiences that the pod names
remedy: Name the audience in the pod. A rule for nodes would widen every node.
verdicts:
  - {cluster: ">=1.33", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/noderestriction/admission.go
