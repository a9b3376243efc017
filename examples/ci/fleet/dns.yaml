apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: dns
  namespace: kube-system
spec:
  interval: 10m
  chart:
    spec:
      chart: coredns
      sourceRef: {kind: HelmRepository, name: charts}
  values:
    image:
      tag: 1.7.0
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: charts
  namespace: kube-system
spec:
  url: https://charts.example.com
