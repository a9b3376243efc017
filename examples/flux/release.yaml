apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: dns
  namespace: kube-system
spec:
  interval: 10m
  chart:
    spec:
      chart: examples/coredns/chart
      sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
  # The export appends to this list, so it must exist.
  postRenderers: []
