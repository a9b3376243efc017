apiVersion: rolefit/v1
kind: PlatformRule
name: attachment-status
reason: from Kubernetes 1.22, the status of a VolumeAttachment can be written only through its status subresource
remedy: Grant patch on volumeattachments/status.
needs: {group: storage.k8s.io, resources: [volumeattachments/status], verbs: [patch, update]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/00c6d5d1d9da22755d328bb6b17ecd6d31a91d5b/pkg/registry/storage/volumeattachment/strategy.go
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
