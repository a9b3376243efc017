apiVersion: rolefit/v1
kind: PlatformRule
name: servicecidrs
reason: Kubernetes 1.33 serves ServiceCIDRs, and kube-proxy's built-in role watches them
remedy: Grant the permission cluster-wide.
needs: {group: networking.k8s.io, resources: [servicecidrs], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.33", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-network/1880-multiple-service-cidrs/README.md
