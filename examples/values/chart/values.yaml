image:
  repository: coredns/coredns
  tag: 1.7.0
rbac:
  # More rules for the ClusterRole.
  extraRules: []
