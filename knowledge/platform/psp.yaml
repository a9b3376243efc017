apiVersion: rolefit/v1
kind: PlatformRule
name: psp
reason: Kubernetes 1.25 removed PodSecurityPolicy, so this object cannot be applied, and rules that use it do nothing
remedy: Drop the object, and label the namespace for Pod Security admission.
trigger:
  objectKind: PodSecurityPolicy
verdicts:
  - {cluster: ">=1.25", verdict: report}
sources:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/reference/using-api/deprecation-guide.md
