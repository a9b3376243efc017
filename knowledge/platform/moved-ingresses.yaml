apiVersion: rolefit/v1
kind: PlatformRule
name: moved-ingresses
reason: Ingresses moved from the API group extensions to networking.k8s.io, and from Kubernetes 1.22 they are served only there
remedy: Grant the same verbs in networking.k8s.io, and run a release of the program that uses that API group.
trigger:
  holds: {resources: [ingresses.extensions, ingresses/status.extensions]}
  lacks: {resources: [ingresses.networking.k8s.io]}
  lingers: true
needs: {group: networking.k8s.io}
verdicts:
  - {cluster: ">=1.22", verdict: grant}
  - {cluster: ">=1.14", verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
