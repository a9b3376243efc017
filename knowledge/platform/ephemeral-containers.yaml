apiVersion: rolefit/v1
kind: PlatformRule
name: ephemeral-containers
reason: adding a debug container needs pods/ephemeralcontainers, which allows running code in the pod and is in no built-in role
remedy: Grant patch on pods/ephemeralcontainers.
needs: {group: "", resources: [pods/ephemeralcontainers], verbs: [patch, update]}
verdicts:
  - {cluster: ">=1.23", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-node/277-ephemeral-containers/README.md
