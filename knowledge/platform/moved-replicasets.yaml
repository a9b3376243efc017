apiVersion: rolefit/v1
kind: PlatformRule
name: moved-replicasets
reason: from Kubernetes 1.16, ReplicaSets are served only in the API group apps, not in extensions
remedy: Grant the same verbs in apps, and run a release of the program that uses that API group.
trigger:
  holds: {resources: [replicasets.extensions, replicasets/scale.extensions, replicasets/status.extensions], verbs: [get, list, watch]}
  lacks: {resources: [replicasets.apps]}
  lingers: true
needs: {group: apps}
verdicts:
  - {cluster: ">=1.16", verdict: grant}
  - {verdict: named}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
