apiVersion: rolefit/v1
kind: PlatformRule
name: moved-networkpolicies
reason: from Kubernetes 1.16, NetworkPolicies are served only in the API group networking.k8s.io, not in extensions
remedy: Grant the same verbs in networking.k8s.io, and run a release of the program that uses that API group.
trigger:
  holds: {resources: [networkpolicies.extensions], verbs: [get, list, watch]}
  lacks: {resources: [networkpolicies.networking.k8s.io]}
  lingers: true
needs: {group: networking.k8s.io}
verdicts:
  - {cluster: ">=1.16", verdict: grant}
  - {verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
