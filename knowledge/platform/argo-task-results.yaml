apiVersion: rolefit/v1
kind: PlatformRule
name: argo-task-results
reason: the executor of Argo Workflows creates a WorkflowTaskResult for its pod, and then patches it
remedy: Grant create and patch on workflowtaskresults to the account of the workflow's pods.
needs: {group: argoproj.io, resources: [workflowtaskresults], verbs: [create, patch], together: true}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/argoproj/argo-workflows/blob/v3.6.0/workflow/executor/taskresult.go
