apiVersion: rolefit/v1
kind: PlatformRule
name: dynamic-resources
reason: Kubernetes 1.34 serves resource.k8s.io, and programs built on the scheduler watch its resources
remedy: Grant the permission cluster-wide.
needs: {group: resource.k8s.io, resources: [deviceclasses, resourceclaims, resourceslices, devicetaintrules], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.34", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-node/4381-dra-structured-parameters/README.md
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-scheduling/5055-dra-device-taints-and-tolerations/README.md
