apiVersion: rolefit/v1
kind: PlatformRule
name: openshift-constraints
reason: on OpenShift such a pod needs a security context constraint that allows this access and that its account can use. The default constraint does not allow it
remedy: Choose the narrowest constraint that allows the pod, and grant the account the verb use on it. rolefit does not choose one.
trigger:
  hostAccess: true
  lacks: {resources: [securitycontextconstraints.security.openshift.io], verbs: [use]}
verdicts:
  - {openShift: true, verdict: report}
sources:
  - https://github.com/openshift/apiserver-library-go/blob/a8019f39f6708878cbb42101693940ed4817ab82/pkg/securitycontextconstraints/sccadmission/admission.go
  - https://github.com/openshift/apiserver-library-go/blob/a8019f39f6708878cbb42101693940ed4817ab82/pkg/securitycontextconstraints/sccmatching/matcher.go
