apiVersion: rolefit/v1
kind: PlatformRule
name: kubelet-fine-grained
reason: before Kubernetes 1.33 the kubelet requires nodes/proxy, and does not accept nodes/pods, nodes/healthz or nodes/configz
remedy: Upgrade the cluster, or grant get on nodes/proxy. That permission also allows exec through the kubelet.
trigger:
  holds: {resources: [nodes/pods, nodes/healthz, nodes/configz], verbs: [get]}
  lacks: {resources: [nodes/proxy], verbs: [get]}
verdicts:
  - {cluster: "<1.33", verdict: report}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-node/2862-fine-grained-kubelet-authz/README.md
