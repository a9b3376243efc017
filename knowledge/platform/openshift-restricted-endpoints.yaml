apiVersion: rolefit/v1
kind: PlatformRule
name: openshift-restricted-endpoints
reason: on OpenShift, writing Endpoints that contain pod addresses needs create on endpoints/restricted
remedy: Grant create on endpoints/restricted.
needs: {group: "", resources: [endpoints/restricted], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/openshift/kubernetes/blob/2f818606180335a57c32ec34b99d1c59655ccf74/openshift-kube-apiserver/admission/network/restrictedendpoints/endpoint_admission.go
