apiVersion: rolefit/v1
kind: PlatformRule
name: moved-ingresses-writes
reason: Ingresses moved from the API group extensions to networking.k8s.io, where the role has fewer verbs
remedy: If the program still writes them, grant these verbs in networking.k8s.io too.
trigger:
  holds: {resources: [ingresses.extensions], verbs: [create, update, patch, delete]}
  alsoHolds: {resources: [ingresses.networking.k8s.io], verbs: [create, update, patch, delete]}
needs: {group: networking.k8s.io}
verdicts:
  - {cluster: ">=1.14", verdict: report}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
