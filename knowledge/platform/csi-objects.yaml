apiVersion: rolefit/v1
kind: PlatformRule
name: csi-objects
reason: schedulers and provisioners read CSINodes, CSIDrivers and, from Kubernetes 1.21, CSIStorageCapacities
remedy: Grant the permission cluster-wide.
needs: {group: storage.k8s.io, resources: [csinodes, csidrivers, csistoragecapacities], verbs: [get, list, watch]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-storage/1472-storage-capacity-tracking/README.md
