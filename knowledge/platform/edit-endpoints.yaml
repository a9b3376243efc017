apiVersion: rolefit/v1
kind: PlatformRule
name: edit-endpoints
reason: from Kubernetes 1.22, the roles edit and admin of a new cluster no longer write Endpoints
remedy: If the program writes Endpoints, give it that in a role of its own. An upgraded cluster keeps the old rule.
trigger:
  boundTo: [edit, admin]
  lacks: {resources: [endpoints], verbs: [create, update, patch]}
verdicts:
  - {cluster: ">=1.22", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/pull/103704
