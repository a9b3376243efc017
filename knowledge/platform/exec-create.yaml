apiVersion: rolefit/v1
kind: PlatformRule
name: exec-create
reason: from Kubernetes 1.35, pods/exec over a WebSocket takes create as well as get
remedy: If the account is meant to use pods/exec, give it create there. It is not added unasked, because the change was made to stop read-only roles.
trigger:
  holds: {resources: [pods/exec], verbs: [get]}
  lacks: {resources: [pods/exec], verbs: [create]}
needs: {verbs: [create]}
verdicts:
  - {cluster: ">=1.35", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/rest/authorize.go
