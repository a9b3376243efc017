apiVersion: rolefit/v1
kind: PlatformRule
name: edit-endpoints
reason: from Kubernetes 1.22, the built-in roles edit and admin no longer allow writing Endpoints in a new cluster
remedy: If the program writes Endpoints, grant that in a separate role. An upgraded cluster keeps the old rule.
trigger:
  boundTo: [edit, admin]
  lacks: {resources: [endpoints], verbs: [create, update, patch]}
verdicts:
  - {cluster: ">=1.22", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/pull/103704
