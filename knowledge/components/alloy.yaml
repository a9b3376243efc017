apiVersion: rolefit/v1
kind: Component
name: alloy
images:
  - grafana/alloy
  - bitnami/grafana-alloy
title: Grafana Alloy
repository: https://github.com/grafana/alloy
programs: [alloy]
checked: {from: 1.0.0, through: 1.18.0}
settings:
  config: {file: {paths: [/etc/alloy/config.alloy]}}
# A regular expression cannot tell which component a module, a block comment, a namespace list or a client belongs to. So no need
# applies to a config that has any of them.
when:
  - {argument: [run]}
  - {argument: [config.alloy]}
  - {not: {setting: config, matches: '(?m)^\s*(declare\s|/\*)|(^|\{)\s*(namespaces\s*[={]|api_server\s*=|kubeconfig_file\s*=)'}}
needs:
  - id: discovery-pods
    reason: watches Pods for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(pod|endpoints|endpointslice)"'}
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: discovery-services
    reason: watches Services for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(service|endpoints|endpointslice)"'}
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpoints
    reason: watches Endpoints for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(endpoints)"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpointslices
    reason: watches EndpointSlices for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(endpointslice)"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: discovery-ingresses
    reason: watches Ingresses for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(ingress)"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: discovery-nodes
    reason: watches Nodes for discovery.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(node)"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/discovery/kubernetes/kubernetes.go
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: events
    reason: watches Events for loki.source.kubernetes_events
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*loki\.source\.kubernetes_events\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.8.0/internal/component/loki/source/kubernetes_events/event_controller.go
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/loki/source/kubernetes_events/kubernetes_events.go
  - id: pod-logs
    reason: reads the logs of every Pod for loki.source.kubernetes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods, pods/log], verbs: [get]}
    when:
      - {setting: config, matches: '(?m)^\s*loki\.source\.kubernetes\s+"'}
      - {setting: config, matches: '(?m)^\s*discovery\.kubernetes\s+"'}
      - {not: {setting: config, matches: 'action\s*=\s*"(keep|drop)|metadata\.namespace|\blabel\s*=\s*"'}}
    sources:
      - https://github.com/grafana/alloy/blob/v1.0.0/internal/component/loki/source/kubernetes/kubetail/tailer.go
  - id: podlogs
    reason: watches PodLogs, Pods and Namespaces for loki.source.podlogs
    scope: cluster
    rules:
      - {apiGroups: [monitoring.grafana.com], resources: [podlogs], verbs: [list, watch]}
      - {apiGroups: [""], resources: [namespaces, pods], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*loki\.source\.podlogs\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.18.0/internal/component/loki/source/podlogs/controller.go
  - id: servicemonitors
    reason: watches ServiceMonitors for prometheus.operator.servicemonitors
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [servicemonitors], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*prometheus\.operator\.servicemonitors\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.8.0/internal/component/prometheus/operator/common/crdmanager.go
  - id: podmonitors
    reason: watches PodMonitors for prometheus.operator.podmonitors
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*prometheus\.operator\.podmonitors\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.8.0/internal/component/prometheus/operator/common/crdmanager.go
  - id: probes
    reason: watches Probes for prometheus.operator.probes
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [probes], verbs: [list, watch]}
    when: [{setting: config, matches: '(?m)^\s*prometheus\.operator\.probes\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.8.0/internal/component/prometheus/operator/common/crdmanager.go
  - id: scrapeconfigs
    reason: watches ScrapeConfigs for prometheus.operator.scrapeconfigs
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [scrapeconfigs], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when: [{setting: config, matches: '(?m)^\s*prometheus\.operator\.scrapeconfigs\s+"'}]
    sources:
      - https://github.com/grafana/alloy/blob/v1.8.0/internal/component/prometheus/operator/common/crdmanager.go
declined:
  - resources: [nodes/metrics, nodes/pods, nodes/proxy]
    reason: The relabeling rules decide whether it scrapes the kubelet, and on which path.
  - resources: [secrets, configmaps]
    reason: Read only if a monitor or a remote.kubernetes component names one.
  - resources: [replicasets.apps, prometheusrules.monitoring.coreos.com, alertmanagerconfigs.monitoring.coreos.com]
    reason: They depend on settings inside a block, which a regular expression cannot read reliably.
charts:
  - {repository: "https://github.com/grafana/alloy", path: operations/helm/charts/alloy}
tests:
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "targets" {
          role = "endpoints"
        }
    fires: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        logging {}
    quiet: [discovery-pods, discovery-services, discovery-endpoints, discovery-endpointslices, discovery-ingresses, discovery-nodes, events, pod-logs, podlogs, servicemonitors, podmonitors, probes, scrapeconfigs]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "targets" {
          role = "endpoints"
          namespaces {
            own_namespace = true
          }
        }
    quiet: [discovery-pods]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        // discovery.kubernetes "targets" { role = "pod" }
    quiet: [discovery-pods]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "targets" {
          role = "endpointslice"
        }
    fires: [discovery-endpointslices]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "targets" {
          role = "ingress"
        }
    fires: [discovery-ingresses]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "targets" {
          role = "node"
        }
    fires: [discovery-nodes]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        loki.source.kubernetes_events "all" {}
    fires: [events]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "pods" {
          role = "pod"
        }
        loki.source.kubernetes "pods" {
          targets = discovery.kubernetes.pods.targets
        }
    fires: [pod-logs]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        discovery.kubernetes "pods" {
          role = "pod"
        }
        loki.source.kubernetes "pods" {
          targets = discovery.kubernetes.pods.targets
        }
        discovery.relabel "some" {
          rule { action = "keep" }
        }
    quiet: [pod-logs]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        loki.source.podlogs "all" {}
    fires: [podlogs]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.servicemonitors "all" {}
    fires: [servicemonitors]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.podmonitors "all" {}
    fires: [podmonitors]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.probes "all" {}
    fires: [probes]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.scrapeconfigs "all" {}
    fires: [scrapeconfigs]
  - tag: v1.8.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.scrapeconfigs "all" {}
    fires: [scrapeconfigs]
  - tag: v1.7.0
    args: [run, /etc/alloy/config.alloy]
    files:
      /etc/alloy/config.alloy: |
        prometheus.operator.scrapeconfigs "all" {}
    quiet: [scrapeconfigs]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files: {/etc/alloy/config.alloy: 'loki.source.kubernetes_events "all" { }'}
    clusterWide: [events]
  - tag: v1.18.0
    args: [run, /etc/alloy/config.alloy]
    files: {/etc/alloy/config.alloy: 'loki.source.kubernetes_events "shop" { namespaces = ["shop"] }'}
    quiet: [events]
