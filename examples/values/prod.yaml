image:
  tag: 1.8.4
rbac:
  extraRules:
    - apiGroups: [""]
      resources: [nodes]
      verbs: [get]
