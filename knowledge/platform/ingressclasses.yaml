apiVersion: rolefit/v1
kind: PlatformRule
name: ingressclasses
reason: ingress controllers read IngressClasses from Kubernetes 1.18, and no built-in role covers them
remedy: Grant the permission cluster-wide.
needs: {group: networking.k8s.io, resources: [ingressclasses], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.18", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-network/1453-ingress-api/README.md
  - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.0/internal/ingress/controller/store/store.go
