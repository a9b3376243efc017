apiVersion: rolefit/v1
kind: PlatformRule
name: aggregated-flow-control
reason: an aggregated API server that uses the library's default options watches FlowSchemas and PriorityLevelConfigurations
remedy: Grant list and watch cluster-wide, or turn off API Priority and Fairness in that server.
needs: {group: flowcontrol.apiserver.k8s.io, resources: [flowschemas, prioritylevelconfigurations], verbs: [list, watch]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/server/options/feature.go
  - https://github.com/kubernetes/apiserver/blob/v0.36.0/pkg/util/flowcontrol/apf_controller.go
