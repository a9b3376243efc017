apiVersion: rolefit/v1
kind: PlatformRule
name: volumeattributesclasses
reason: Kubernetes 1.34 serves VolumeAttributesClasses, and storage controllers start to watch them once it does
remedy: Give it cluster-wide.
needs: {group: storage.k8s.io, resources: [volumeattributesclasses], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.34", verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/storage/volume-attributes-classes.md
