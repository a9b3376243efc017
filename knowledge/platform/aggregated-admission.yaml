apiVersion: rolefit/v1
kind: PlatformRule
name: aggregated-admission
reason: an aggregated API server that uses the library's default options watches admission policies and their bindings
remedy: Grant list and watch cluster-wide.
needs: {group: admissionregistration.k8s.io, resources: [validatingadmissionpolicies, validatingadmissionpolicybindings, mutatingadmissionpolicies, mutatingadmissionpolicybindings], verbs: [list, watch]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/server/options/admission.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/admission/plugin/policy/validating/plugin.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/admission/plugin/policy/mutating/plugin.go
