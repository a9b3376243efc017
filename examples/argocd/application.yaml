apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: dns
  namespace: argocd
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
    namespace: kube-system
  source:
    repoURL: https://git.example.com/platform/rolefit.git # your copy of this repository
    targetRevision: HEAD
    path: examples/coredns/chart
    plugin:
      name: rolefit
      parameters:
        - name: valueFiles
          array: [/examples/argocd/production.yaml]
        - name: strict
          string: "true"
