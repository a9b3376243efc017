image:
  repository: registry.k8s.io/coredns/coredns
  tag: v1.8.4
