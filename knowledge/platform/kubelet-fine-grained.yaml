apiVersion: rolefit/v1
kind: PlatformRule
name: kubelet-fine-grained
reason: before Kubernetes 1.33 the kubelet asks for nodes/proxy, not for nodes/pods, nodes/healthz or nodes/configz
remedy: "Upgrade the cluster, or give get on nodes/proxy, knowing that it also opens the kubelet's exec."
trigger:
  holds: {resources: [nodes/pods, nodes/healthz, nodes/configz], verbs: [get]}
  lacks: {resources: [nodes/proxy], verbs: [get]}
verdicts:
  - {cluster: "<1.33", verdict: report}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-node/2862-fine-grained-kubelet-authz/README.md
