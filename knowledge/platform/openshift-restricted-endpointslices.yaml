apiVersion: rolefit/v1
kind: PlatformRule
name: openshift-restricted-endpointslices
reason: on OpenShift, writing EndpointSlices that contain restricted addresses or ports needs create on endpointslices/restricted
remedy: Grant create on endpointslices/restricted.
needs: {group: discovery.k8s.io, resources: [endpointslices/restricted], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/openshift/kubernetes/blob/2f818606180335a57c32ec34b99d1c59655ccf74/openshift-kube-apiserver/admission/network/restrictedendpoints/endpoint_admission.go
