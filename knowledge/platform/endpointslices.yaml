apiVersion: rolefit/v1
kind: PlatformRule
name: endpointslices
reason: a rule for Endpoints does not cover EndpointSlices, which programs now read instead
remedy: Grant list and watch on endpointslices.discovery.k8s.io.
needs: {group: discovery.k8s.io, resources: [endpointslices], verbs: [get, list, watch]}
verdicts:
  - {cluster: ">=1.17", verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-network/0752-endpointslices/README.md
