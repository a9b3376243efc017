apiVersion: rolefit/v1
kind: PlatformRule
name: psp
reason: Kubernetes 1.25 removed PodSecurityPolicy, so this object cannot be applied, and rules that use it do nothing
remedy: Remove the object, and label the namespace for Pod Security admission.
trigger:
  objectKind: PodSecurityPolicy
verdicts:
  - {cluster: ">=1.25", verdict: report}
sources:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
