apiVersion: rolefit/v1
kind: PlatformRule
name: policy-params
reason: an account that creates an admission policy with a paramKind must be able to read all objects of that kind
remedy: Grant that permission to the account that installs the policy. The workload does not need it.
verdicts:
  - {cluster: ">=1.30", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/53440cbc62a7c118e29909335f72d0e062bc3797/pkg/registry/admissionregistration/validatingadmissionpolicy/authz.go
