resources:
  - manifests.yaml
configMapGenerator:
  - name: coredns
    namespace: kube-system
    files: [Corefile]
