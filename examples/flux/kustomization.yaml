resources:
  - release.yaml
  - rbac/companions.yaml
patches:
  - path: rbac/post-renderer.yaml
    target: {kind: HelmRelease, name: dns}
