apiVersion: rolefit/v1
kind: PlatformRule
name: attachment-status
reason: from Kubernetes 1.22, the status of a VolumeAttachment can be written only through its status subresource
remedy: Give patch on volumeattachments/status.
needs: {group: storage.k8s.io, resources: [volumeattachments/status], verbs: [patch, update]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/storage/volumeattachment/strategy.go
