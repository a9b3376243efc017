apiVersion: rolefit/v1
kind: PlatformRule
name: exec-create
reason: from Kubernetes 1.35, pods/exec over a WebSocket needs create as well as get
remedy: If the account should use pods/exec, grant create on it. rolefit does not add this automatically, because Kubernetes made the change to block read-only roles.
trigger:
  holds: {resources: [pods/exec], verbs: [get]}
  lacks: {resources: [pods/exec], verbs: [create]}
needs: {verbs: [create]}
verdicts:
  - {cluster: ">=1.35", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/07d0c08cbe8697a1b8d42b7c660d67ab4ad0e8d2/pkg/registry/core/pod/rest/authorize.go
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-api-machinery/4006-transition-spdy-to-websockets/README.md
