apiVersion: rolefit/v1
kind: PlatformRule
name: moved-networkpolicies-writes
reason: from Kubernetes 1.16, NetworkPolicies are served only in the API group networking.k8s.io, not in extensions
remedy: If the program still writes them, grant these verbs in networking.k8s.io. rolefit does not add them automatically, because they let the program allow or block network traffic.
trigger:
  holds: {resources: [networkpolicies.extensions], verbs: [create, update, patch, delete, deletecollection]}
needs: {group: networking.k8s.io}
verdicts:
  - {cluster: ">=1.16", verdict: report}
  - {verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
