apiVersion: rolefit/v1
kind: Component
name: metrics-server
images:
  - metrics-server
title: Metrics Server
repository: https://github.com/kubernetes-sigs/metrics-server
programs: [metrics-server]
checked: {from: 0.3.0, through: 0.9.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  clientCertificate: {flags: [kubelet-client-certificate]}
  insecureKubelet: {type: bool, flags: [deprecated-kubelet-completely-insecure]}
  authorizationKubeconfig: {flags: [authorization-kubeconfig]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: nodes-metrics
    reason: scrapes each kubelet's /metrics/resource in place of /stats/summary
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/metrics], verbs: [get]}
    versions: [{image: ">=0.6.0"}]
    # Otherwise the kubelet does not see the pod's token.
    when: &ownToken
      - {setting: clientCertificate, set: false}
      - {setting: insecureKubelet, enabled: false}
    sources:
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.6.0/pkg/scraper/client/resource/client.go
  - id: nodes-stats
    reason: scrapes each kubelet's /stats/summary, which newer roles no longer allow
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/stats], verbs: [get]}
    versions: [{image: "<0.6.0"}]
    when: *ownToken
    sources:
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.5.2/pkg/scraper/client/summary/client.go
  - id: nodes-and-pods
    reason: watches Nodes and pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes, pods], verbs: [list, watch]}
    sources:
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.3.0/cmd/metrics-server/app/start.go
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.3.0/pkg/apiserver/generic/storage.go
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.9.0/pkg/server/config.go
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.9.0/pkg/server/informer.go
  - id: access-reviews
    reason: asks the API server to check that each caller is allowed to read its metrics
    scope: cluster
    rules:
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    when: [{setting: authorizationKubeconfig, set: false}]
    sources:
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.3.0/vendor/k8s.io/apiserver/pkg/server/options/authorization.go
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.9.0/cmd/metrics-server/app/options/options.go
unused:
  - id: nodes-stats
    reason: scrapes each kubelet's /metrics/resource instead
    resources: [nodes/stats]
    versions: [{image: ">=0.6.0"}]
    sources:
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.5.2/pkg/scraper/client/summary/client.go
      - https://github.com/kubernetes-sigs/metrics-server/blob/v0.6.0/pkg/scraper/client/resource/client.go
declined:
  - resources: [configmaps, namespaces]
    reason: Its own informers watch only Pods and Nodes. A built-in Role gives access to the authentication ConfigMap.
  - resources: [deployments.apps]
    reason: Only the chart's addon-resizer container uses them.
charts:
  - {repository: "https://github.com/kubernetes-sigs/metrics-server", path: charts/metrics-server}
tests:
  - {tag: v0.6.0, fires: [nodes-metrics], quiet: [nodes-stats]}
  - {tag: v0.9.0, clusterWide: [nodes-metrics]}
  - {tag: v0.5.2, fires: [nodes-stats], quiet: [nodes-metrics]}
  - {tag: v0.6.0, args: [--kubeconfig=/etc/kube/config], quiet: [nodes-metrics]}
  - {tag: v0.6.0, args: [--kubelet-client-certificate=/certs/tls.crt], quiet: [nodes-metrics]}
  - {tag: v0.6.0, args: [--deprecated-kubelet-completely-insecure], quiet: [nodes-metrics]}
  - {tag: v0.3.7, clusterWide: [nodes-stats]}
  - {tag: v0.5.2, args: [--kubeconfig=/etc/kube/config], quiet: [nodes-stats]}
  - {tag: v0.3.0, clusterWide: [nodes-and-pods, access-reviews]}
  - {tag: v0.5.2, args: [--kubelet-client-certificate=/certs/tls.crt], fires: [nodes-and-pods], quiet: [nodes-stats]}
  - {tag: v0.9.0, clusterWide: [nodes-and-pods, access-reviews]}
  - {tag: v0.9.0, args: [--kubeconfig=/etc/kube/config], quiet: [nodes-and-pods]}
  - {tag: v0.9.0, args: [--authorization-kubeconfig=/etc/kube/config], fires: [nodes-and-pods], quiet: [access-reviews]}
  - {tag: v0.5.2, used: [nodes-stats]}
  - {tag: v0.6.0, unused: [nodes-stats]}
