apiVersion: rolefit/v1
kind: PlatformRule
name: moved-deployments-writes
reason: from Kubernetes 1.16, Deployments are served only in the API group apps, not in extensions
remedy: If the program still writes them, grant these verbs in apps. rolefit does not add them automatically, because they let the program run pods.
trigger:
  holds: {resources: [deployments.extensions, deployments/scale.extensions, deployments/status.extensions], verbs: [create, update, patch, delete, deletecollection]}
needs: {group: apps}
verdicts:
  - {cluster: ">=1.16", verdict: report}
  - {verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
