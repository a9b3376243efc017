# Written by rolefit export. Run it again when the manifests or the cluster change.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [companions.yaml]
patches:
- target:
    group: rbac.authorization.k8s.io
    kind: ClusterRole
    name: coredns
  patch: |
    - op: test
      path: "/metadata/name"
      value: coredns
    - op: add
      path: "/rules/-"
      value:
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
        verbs: [list, watch]
- patch: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: coredns
      annotations:
        rolefit/added: coredns/endpointslices
