apiVersion: rolefit/v1
kind: PlatformRule
name: ephemeral-containers
reason: a debug container is added through pods/ephemeralcontainers, which runs code in the pod and is in no built-in role
remedy: Give patch on pods/ephemeralcontainers.
needs: {group: "", resources: [pods/ephemeralcontainers], verbs: [patch, update]}
verdicts:
  - {cluster: ">=1.23", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/rest/storage_core.go
