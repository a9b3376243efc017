# Written by rolefit export. Run it again when the manifests or the cluster change.
- op: add
  path: "/spec/postRenderers/-"
  value:
    kustomize:
      patches:
      - target:
          group: rbac.authorization.k8s.io
          kind: ClusterRole
          name: dns
        patch: |
          - op: test
            path: "/metadata/name"
            value: dns
          - op: add
            path: "/rules/-"
            value:
              apiGroups: [discovery.k8s.io]
              resources: [endpointslices]
              verbs: [list, watch]
      - target:
          group: rbac.authorization.k8s.io
          kind: ClusterRole
          name: dns
        patch: |
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata:
            name: dns
            annotations:
              rolefit/added: coredns/endpointslices
