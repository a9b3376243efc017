apiVersion: rolefit/v1
kind: PlatformRule
name: removed-role
reason: Kubernetes 1.17 removed that built-in role
remedy: Bind the sidecar to a ClusterRole with the rules of its own release.
trigger:
  boundTo: ["system:csi-external-attacher", "system:csi-external-provisioner"]
verdicts:
  - {cluster: ">=1.17", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/pull/84282
