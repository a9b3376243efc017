apiVersion: rolefit/v1
kind: PlatformRule
name: eviction-group
reason: evicting a pod needs create on pods/eviction in the core API group, although the Eviction object is in the group policy
remedy: "Write the rule for the API group \"\"."
trigger:
  holds: {resources: [pods/eviction.policy], verbs: [create]}
  lacks: {resources: [pods/eviction], verbs: [create]}
needs: {group: ""}
verdicts:
  - {verdict: grant}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/kubernetes/typed/policy/v1/eviction_expansion.go
