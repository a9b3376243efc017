apiVersion: rolefit/v1
kind: PlatformRule
name: volumeattributesclasses
reason: Kubernetes 1.34 serves VolumeAttributesClasses, and storage controllers watch them if they are served
remedy: Grant the permission cluster-wide.
needs: {group: storage.k8s.io, resources: [volumeattributesclasses], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.34", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-storage/3751-volume-attributes-class/README.md
  - https://github.com/kubernetes-csi/external-resizer/blob/v2.0.0/pkg/modifycontroller/controller.go
