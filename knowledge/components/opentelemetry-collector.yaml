apiVersion: rolefit/v1
kind: Component
name: opentelemetry-collector
images:
  - opentelemetry-collector-contrib
  - opentelemetry-collector-k8s
title: OpenTelemetry Collector
repository: https://github.com/open-telemetry/opentelemetry-collector-contrib
programs: [otelcol-contrib, otelcol-k8s, otelcontribcol]
# Releases through 0.124.1 were read in a fork that holds upstream's history, and are cited there.
# Later changes come only from the files and reports that the needs cite.
checked: {from: 0.37.1, through: 0.158.0}
settings:
  used:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys:
      - service.pipelines.*.receivers
      - service.pipelines.*.processors
      - service.pipelines.*.exporters
      - service.extensions
  # A component that is defined but in no pipeline does not run. Settings are read across all instances of a type. So if a named
  # instance is defined, a need that depends on settings also requires that a named instance is in use.
  defined:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers, processors, exporters, extensions]
  k8sAuth:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: ["*.k8s*.auth_type", processors.resource*detection*.k8s*.auth_type]
  passthrough:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.k8s*attributes*.passthrough]
  filterNamespace:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.k8s*attributes*.filter.namespace]
  metadata:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.k8s*attributes*.extract.metadata]
  extractFrom:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.k8s*attributes*.extract.labels.*.from, processors.k8s*attributes*.extract.annotations.*.from]
  nameFromReplicaSet:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.k8s*attributes*.extract.deployment_name_from_replicaset]
  clusterNamespaces:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.k8s_cluster*.namespace, receivers.k8s_cluster*.namespaces]
  endpointMetric:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: ["receivers.k8s_cluster*.metrics.k8s?service?endpoint?count.enabled"]
  volumeMetrics:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys:
      - "receivers.k8s_cluster*.metrics.k8s?persistentvolume?status?phase.enabled"
      - "receivers.k8s_cluster*.metrics.k8s?persistentvolume?storage?capacity.enabled"
  claimMetrics:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: ["receivers.k8s_cluster*.metrics.k8s?persistentvolumeclaim?*.enabled"]
  kubeletAuth:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.kubelet*stats*.auth_type]
  kubeletLabels:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.kubelet*stats*.extra_metadata_labels]
  kubeletLimitMetrics:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys:
      - receivers.kubelet*stats*.metrics.*_limit_utilization.enabled
      - receivers.kubelet*stats*.metrics.*_request_utilization.enabled
  kubeletNodeMetrics:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: ["receivers.kubelet*stats*.metrics.*?node?utilization.enabled"]
  kubeletAPIAuth:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.kubelet*stats*.k8s_api_config.auth_type]
  eventNamespaces:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.k8s_events*.namespaces]
  objects:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.k8s*objects*.objects.*.name]
  objectGroups:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.k8s*objects*.objects.*.group]
  objectModes:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.k8s*objects*.objects.*.mode]
  objectLimits:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys:
      - receivers.k8s*objects*.objects.*.namespaces
      - receivers.k8s*objects*.objects.*.exclude_namespaces
      - receivers.k8s*objects*.objects.*.resource_version
  observePods:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_observer*.observe_pods]
  observeNodes:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_observer*.observe_nodes]
  observeServices:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_observer*.observe_services]
  observeIngresses:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_observer*.observe_ingresses]
  observeNamespaces:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_observer*.namespaces]
  lease: {file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}, keys: [extensions.k8s_leader_elector*.lease_name]}
  leaseNamespace:
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [extensions.k8s_leader_elector*.lease_namespace]
  detectors:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [processors.resource*detection*.detectors]
  balancedService:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [exporters.load*balancing*.resolver.k8s.service]
  discoveryRoles:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.prometheus*.config.scrape_configs.*.kubernetes_sd_configs.*.role]
  discoveryOtherIdentity:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys:
      - receivers.prometheus*.config.scrape_configs.*.kubernetes_sd_configs.*.api_server
      - receivers.prometheus*.config.scrape_configs.*.kubernetes_sd_configs.*.kubeconfig_file
  discoveryRestricted:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.prometheus*.config.scrape_configs.*.kubernetes_sd_configs.*.namespaces]
  config: {file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}}
  targetAllocator:
    type: list
    file: {flags: [config], paths: [/etc/otelcol-contrib/config.yaml]}
    keys: [receivers.prometheus*.target_allocator]
# The collector expands a value that starts with $ at startup, so such a value might turn a need off.
when:
  - {not: {argument: [validate, components, print-config]}}
  - {not: {setting: k8sAuth, has: [kubeConfig, none, "$*"]}}
watches: {setting: filterNamespace, like: pods}
needs:
  - id: attributes-pods
    reason: watches Pods for the k8sattributes processor
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {not: {setting: filterNamespace, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-replicasets
    reason: watches ReplicaSets to find each Pod's Deployment
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    versions: [{image: ">=0.78.0 <0.153.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {any: [{setting: metadata, set: false}, {setting: metadata, has: [k8s.deployment.name]}]}
      - {not: {setting: nameFromReplicaSet, has: ["true", "$*"]}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/4697200b4ea01a96f5d737d6836dc5ee4b0a6a7b/processor/k8sattributesprocessor/internal/kube/client.go
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/issues/32247
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/48534
  - id: attributes-deployment-uid
    reason: watches ReplicaSets to find the UID of each Pod's Deployment
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    versions: [{image: ">=0.78.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: metadata, has: [k8s.deployment.uid]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/4697200b4ea01a96f5d737d6836dc5ee4b0a6a7b/processor/k8sattributesprocessor/internal/kube/client.go
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-namespaces
    reason: watches Namespaces to copy their labels or annotations
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [namespace]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-cluster-uid
    reason: watches the kube-system Namespace, whose UID identifies the cluster
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], resourceNames: [kube-system], verbs: [list, watch]}
    versions: [{image: ">=0.97.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: metadata, has: [k8s.cluster.uid]}
      - {not: {setting: extractFrom, has: [namespace]}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/260966e08464969213f2c4844d1079ace3ebae2c/processor/k8sattributesprocessor/internal/kube/client.go
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/processor/k8sattributesprocessor/internal/kube/informer.go
  - id: attributes-kube-system
    reason: watches the kube-system Namespace, no matter which metadata it extracts
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], resourceNames: [kube-system], verbs: [list, watch]}
    versions: [{image: ">=0.83.0 <0.97.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: filterNamespace, set: false}
      - {not: {setting: extractFrom, has: [namespace]}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/c178af25d90f10e6f49d3e08e4e4d9d1751cabe1/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-nodes
    reason: watches Nodes to copy their labels or annotations
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.89.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [node]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/592374af78acdc4bda4dbaf2aa2280875e572cbb/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-node-uid
    reason: watches Nodes to find their UIDs
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.97.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: metadata, has: [k8s.node.uid]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/260966e08464969213f2c4844d1079ace3ebae2c/processor/k8sattributesprocessor/internal/kube/client.go
  # These settings were added after 0.124.1. An earlier release fails to start with them, so no exact version is needed.
  - id: attributes-deployments
    reason: watches Deployments to copy their labels or annotations
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [deployment]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-statefulsets
    reason: watches StatefulSets to copy their labels or annotations
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [statefulset]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-daemonsets
    reason: watches DaemonSets to copy their labels or annotations
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [daemonset]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-jobs
    reason: watches Jobs to copy their labels or annotations
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: extractFrom, has: [job]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: attributes-cronjob-uid
    reason: watches Jobs to find the UID of each Pod's CronJob
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8sattributes/*, k8s_attributes/*]}
          - all:
              - {setting: used, has: [k8sattributes, k8s_attributes]}
              - {not: {setting: defined, has: [k8sattributes/*, k8s_attributes/*]}}
      - {not: {setting: passthrough, has: ["true", "$*"]}}
      - {setting: metadata, has: [k8s.cronjob.uid]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/blob/017fab2f2c67e1e2dcbb8f68c2a3d84daf7a6606/processor/k8sattributesprocessor/internal/kube/client.go
  - id: cluster
    reason: watches workloads, Nodes and Namespaces for the k8s_cluster receiver
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces, nodes, pods, replicationcontrollers, resourcequotas, services], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [daemonsets, deployments, replicasets, statefulsets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [cronjobs, jobs], verbs: [list, watch]}
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
    versions: [{image: "<0.45.0", cluster: "<1.25"}, {image: ">=0.45.0 <0.77.0", cluster: ">=1.21 <1.26"}, {image: ">=0.77.0", cluster: ">=1.23"}]
    when:
      - any:
          - {setting: used, has: [k8s_cluster/*]}
          - {all: [{setting: used, has: [k8s_cluster]}, {not: {setting: defined, has: [k8s_cluster/*]}}]}
      - {setting: clusterNamespaces, set: false}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8sclusterreceiver/watcher.go
  - id: cluster-endpointslices
    reason: watches EndpointSlices to count each Service's endpoints
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.125.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_cluster/*]}
          - {all: [{setting: used, has: [k8s_cluster]}, {not: {setting: defined, has: [k8s_cluster/*]}}]}
      - {setting: clusterNamespaces, set: false}
      - {setting: endpointMetric, has: ["true"]}
    sources:
      - https://github.com/signalfx/splunk-otel-collector-chart/pull/2401
  - id: cluster-volumes
    reason: watches PersistentVolumes for their metrics
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    versions: [{image: ">=0.151.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_cluster/*]}
          - {all: [{setting: used, has: [k8s_cluster]}, {not: {setting: defined, has: [k8s_cluster/*]}}]}
      - {setting: clusterNamespaces, set: false}
      - {setting: volumeMetrics, has: ["true"]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/47555
      - https://github.com/open-telemetry/opentelemetry-operator/pull/5421
  - id: cluster-claims
    reason: watches PersistentVolumeClaims for their metrics
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    versions: [{image: ">=0.151.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_cluster/*]}
          - {all: [{setting: used, has: [k8s_cluster]}, {not: {setting: defined, has: [k8s_cluster/*]}}]}
      - {setting: clusterNamespaces, set: false}
      - {setting: claimMetrics, has: ["true"]}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/47555
      - https://github.com/open-telemetry/opentelemetry-operator/pull/5421
  - id: kubelet-stats
    reason: scrapes the kubelet's /stats/summary
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/stats], verbs: [get]}
    when:
      - any:
          - {setting: used, has: [kubeletstats/*, kubelet_stats/*]}
          - all:
              - {setting: used, has: [kubeletstats, kubelet_stats]}
              - {not: {setting: defined, has: [kubeletstats/*, kubelet_stats/*]}}
      - {setting: kubeletAuth, has: [serviceAccount]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/kubeletstatsreceiver/scraper.go
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/27655
  - id: kubelet-pods
    reason: reads the kubelet's /pods to add extra labels, or to compare usage with requests and limits
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/proxy], verbs: [get]}
    versions: [{cluster: "<1.33"}]
    when:
      - any:
          - {setting: used, has: [kubeletstats/*, kubelet_stats/*]}
          - all:
              - {setting: used, has: [kubeletstats, kubelet_stats]}
              - {not: {setting: defined, has: [kubeletstats/*, kubelet_stats/*]}}
      - {setting: kubeletAuth, has: [serviceAccount]}
      - {any: [{setting: kubeletLabels, matches: "."}, {setting: kubeletLimitMetrics, has: ["true"]}]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/kubeletstatsreceiver/scraper.go
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/27655
  - id: kubelet-nodes
    reason: watches its Node to compare usage with the Node's capacity
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.102.0"}]
    when:
      - any:
          - {setting: used, has: [kubeletstats/*, kubelet_stats/*]}
          - all:
              - {setting: used, has: [kubeletstats, kubelet_stats]}
              - {not: {setting: defined, has: [kubeletstats/*, kubelet_stats/*]}}
      - {setting: kubeletNodeMetrics, has: ["true"]}
      - {setting: kubeletAPIAuth, has: [serviceAccount]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/6b1d3dd2c0c0812ebf5d973cda27f3817c68d038/receiver/kubeletstatsreceiver/scraper.go
  - id: events
    reason: watches Events for the k8s_events receiver
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=0.44.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_events/*]}
          - {all: [{setting: used, has: [k8s_events]}, {not: {setting: defined, has: [k8s_events/*]}}]}
      - {not: {setting: eventNamespaces, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8seventsreceiver/receiver.go
  # Names, groups and modes are read across all objects, so they are certain only if Events are the only kind.
  - id: objects-events
    reason: watches Events for the k8sobjects receiver
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=0.83.0"}]
    when:
      - any:
          - {setting: used, has: [k8sobjects/*, k8s_objects/*]}
          - {all: [{setting: used, has: [k8sobjects, k8s_objects]}, {not: {setting: defined, has: [k8sobjects/*, k8s_objects/*]}}]}
      - {setting: objects, has: [events]}
      - {setting: objectLimits, set: false}
      - {not: {setting: objects, matches: "^([^e]|e[^v])"}}
      - {setting: objectModes, has: [watch]}
      - {setting: objectGroups, has: [events.k8s.io]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8sobjectsreceiver/receiver.go
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8sobjectsreceiver/config.go
  - id: objects-core-events
    reason: watches Events for the k8sobjects receiver
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=0.83.0"}]
    when:
      - any:
          - {setting: used, has: [k8sobjects/*, k8s_objects/*]}
          - {all: [{setting: used, has: [k8sobjects, k8s_objects]}, {not: {setting: defined, has: [k8sobjects/*, k8s_objects/*]}}]}
      - {setting: objects, has: [events]}
      - {setting: objectLimits, set: false}
      - {not: {setting: objects, matches: "^([^e]|e[^v])"}}
      - {setting: objectModes, has: [watch]}
      - {setting: objectGroups, set: false}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8sobjectsreceiver/receiver.go
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/k8sobjectsreceiver/config.go
  - id: observer-pods
    reason: watches Pods for the k8s_observer extension
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.42.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_observer/*]}
          - {all: [{setting: used, has: [k8s_observer]}, {not: {setting: defined, has: [k8s_observer/*]}}]}
      - {not: {setting: observePods, has: ["false", "$*"]}}
      - {not: {setting: observeNamespaces, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/extension/observer/k8sobserver/extension.go
  - id: observer-nodes
    reason: watches Nodes for the k8s_observer extension
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.42.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_observer/*]}
          - {all: [{setting: used, has: [k8s_observer]}, {not: {setting: defined, has: [k8s_observer/*]}}]}
      - {setting: observeNodes, has: ["true"]}
      - {not: {setting: observeNamespaces, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/6a1c2471092b7f62ad1a37f62cbb7b0179676d01/extension/observer/k8sobserver/extension.go
  - id: observer-services
    reason: watches Services for the k8s_observer extension
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=0.90.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_observer/*]}
          - {all: [{setting: used, has: [k8s_observer]}, {not: {setting: defined, has: [k8s_observer/*]}}]}
      - {setting: observeServices, has: ["true"]}
      - {not: {setting: observeNamespaces, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/d680729c098abe13f203790fd2fc6b8ef33e2893/extension/observer/k8sobserver/extension.go
  - id: observer-ingresses
    reason: watches Ingresses for the k8s_observer extension
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.113.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_observer/*]}
          - {all: [{setting: used, has: [k8s_observer]}, {not: {setting: defined, has: [k8s_observer/*]}}]}
      - {setting: observeIngresses, has: ["true"]}
      - {not: {setting: observeNamespaces, matches: "."}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/1af2707d433c969abf3234e0e73d9d1462ab062b/extension/observer/k8sobserver/extension.go
  - id: leader-lease
    reason: uses a Lease for the k8s_leader_elector extension
    scope: namespace
    namespace: "${leaseNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lease}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.121.0"}]
    when:
      - any:
          - {setting: used, has: [k8s_leader_elector/*]}
          - {all: [{setting: used, has: [k8s_leader_elector]}, {not: {setting: defined, has: [k8s_leader_elector/*]}}]}
      - {setting: lease, matches: "^[a-z0-9.-]+$"}
      - {setting: leaseNamespace, matches: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"}
      - {not: {setting: lease, matches: '\$'}}
      - {not: {setting: leaseNamespace, matches: '\$'}}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/extension/k8sleaderelector/leader_elector.go
  - id: detect-node
    reason: reads its Node for the k8snode detector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.86.0"}]
    when:
      - any:
          - {setting: used, has: [resourcedetection/*, resource_detection/*]}
          - all:
              - {setting: used, has: [resourcedetection, resource_detection]}
              - {not: {setting: defined, has: [resourcedetection/*, resource_detection/*]}}
      - {setting: detectors, has: [k8snode]}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/internal/metadataproviders/k8snode/metadata.go
  - id: balancer-endpointslices
    reason: watches EndpointSlices, in place of Endpoints, for the Service that it load-balances across
    scope: own
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.140.0"}]
    when:
      - any:
          - {setting: used, has: [loadbalancing/*, load_balancing/*]}
          - all:
              - {setting: used, has: [loadbalancing, load_balancing]}
              - {not: {setting: defined, has: [loadbalancing/*, load_balancing/*]}}
      - {setting: balancedService, matches: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"}
    sources:
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/issues/44494
      - https://github.com/open-telemetry/opentelemetry-collector-contrib/pull/44079
  # If any job names namespaces or another cluster, the scope is known to be the cluster only for an entry that sets nothing
  # except its role.
  - id: discovery-pods
    reason: watches Pods in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [pod, endpoints, endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(pod|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-services
    reason: watches Services in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [service, endpoints, endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(service|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpoints
    reason: watches Endpoints in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [endpoints]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpoints)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpointslices
    reason: watches EndpointSlices in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-ingresses
    reason: watches Ingresses in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [ingress]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(ingress)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-nodes
    reason: watches Nodes to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when:
      - any:
          - {setting: used, has: [prometheus/*]}
          - {all: [{setting: used, has: [prometheus]}, {not: {setting: defined, has: [prometheus/*]}}]}
      - {setting: targetAllocator, set: false}
      - {setting: discoveryRoles, has: [node]}
      - any:
          - {setting: discoveryOtherIdentity, set: false}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(node)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/axoflow/opentelemetry-collector-contrib/blob/bb7de5bfff606ecdad82edae35e28e61ce92addb/receiver/prometheusreceiver/factory.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
declined:
  - resources: [replicasets.extensions, daemonsets.extensions, deployments.extensions, namespaces/status, nodes/spec, pods/status, replicationcontrollers/status]
    reason: No informer uses them.
  - resources: [persistentvolumes, persistentvolumeclaims]
    reason: The kubeletstats receiver gets them only for a pod that has a claim.
  - resources: [nodes/pods]
    reason: From Kubernetes 1.33 the kubelet accepts either this or nodes/proxy, so neither is always required.
  - resources: [endpoints]
    reason: Before 0.140.0 the loadbalancing exporter selects one Service's Endpoints by name, so a correct role can be limited to that name.
charts:
  - {repository: "https://github.com/open-telemetry/opentelemetry-helm-charts", path: charts/opentelemetry-collector, set: [mode=daemonset, image.repository=otel/opentelemetry-collector-contrib, presets.kubernetesAttributes.enabled=true, presets.kubeletMetrics.enabled=true]}
  - {repository: "https://github.com/open-telemetry/opentelemetry-helm-charts", path: charts/opentelemetry-collector, set: [mode=deployment, image.repository=otel/opentelemetry-collector-contrib, presets.clusterMetrics.enabled=true, presets.kubernetesEvents.enabled=true]}
tests:
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-pods]
    quiet: [attributes-deployment-uid, attributes-namespaces, attributes-cluster-uid, attributes-nodes, attributes-node-uid, attributes-deployments, attributes-statefulsets, attributes-daemonsets, attributes-jobs, attributes-cronjob-uid]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [batch]}}}
    quiet: [attributes-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {passthrough: true}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {auth_type: kubeConfig}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {filter: {namespace: "${env:NS}"}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8s_attributes/logs: {}
        service: {pipelines: {metrics: {processors: [k8s_attributes/logs]}}}
    fires: [attributes-pods]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-replicasets]
  - tag: 0.78.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-replicasets]
  - tag: 0.77.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-replicasets]
  - tag: 0.153.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-replicasets]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.pod.name]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-replicasets]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {deployment_name_from_replicaset: true}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-replicasets]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.deployment.name]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-replicasets]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.deployment.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-deployment-uid]
  - tag: 0.78.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.deployment.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-deployment-uid]
  - tag: 0.77.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.deployment.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-deployment-uid]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: namespace}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-namespaces]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.cluster.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-cluster-uid]
  - tag: 0.97.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.cluster.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-cluster-uid]
  - tag: 0.96.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.cluster.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-cluster-uid]
  - tag: 0.96.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-kube-system]
  - tag: 0.83.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-kube-system]
  - tag: 0.82.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-kube-system]
  - tag: 0.97.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-kube-system]
  - tag: 0.96.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {filter: {namespace: shop}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-kube-system]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: zone, from: node}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-nodes]
  - tag: 0.89.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: zone, from: node}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-nodes]
  - tag: 0.88.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: zone, from: node}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-nodes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.node.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-node-uid]
  - tag: 0.97.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.node.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-node-uid]
  - tag: 0.96.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.node.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-node-uid]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: deployment}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-deployments]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: deployment}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-deployments]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: statefulset}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-statefulsets]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: statefulset}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-statefulsets]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: daemonset}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-daemonsets]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: daemonset}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-daemonsets]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: job}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-jobs]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {labels: [{key: team, from: job}]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-jobs]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.cronjob.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    fires: [attributes-cronjob-uid]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          k8sattributes: {extract: {metadata: [k8s.cronjob.uid]}}
        service: {pipelines: {metrics: {processors: [k8sattributes]}}}
    quiet: [attributes-cronjob-uid]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster]
    quiet: [cluster-endpointslices, cluster-volumes, cluster-claims]
  - tag: 0.77.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster]
  - tag: 0.75.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    quiet: [cluster]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {namespace: shop}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    quiet: [cluster]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {}
        service: {pipelines: {metrics: {receivers: [otlp]}}}
    quiet: [cluster]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.service.endpoint.count: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster-endpointslices]
  - tag: 0.124.1
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.service.endpoint.count: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    quiet: [cluster-endpointslices]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolume.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster-volumes]
  - tag: 0.151.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolume.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster-volumes]
  - tag: 0.150.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolume.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    quiet: [cluster-volumes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolumeclaim.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster-claims]
  - tag: 0.151.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolumeclaim.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    fires: [cluster-claims]
  - tag: 0.150.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_cluster: {metrics: {k8s.persistentvolumeclaim.status.phase: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [k8s_cluster]}}}
    quiet: [cluster-claims]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    fires: [kubelet-stats]
    quiet: [kubelet-nodes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: none}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    quiet: [kubelet-stats]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, extra_metadata_labels: [container.id]}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    cluster: "1.32"
    fires: [kubelet-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, extra_metadata_labels: [container.id]}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    cluster: "1.33"
    quiet: [kubelet-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    cluster: "1.32"
    quiet: [kubelet-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, metrics: {k8s.pod.cpu_limit_utilization: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    cluster: "1.32"
    fires: [kubelet-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, k8s_api_config: {auth_type: serviceAccount}, metrics: {k8s.container.cpu.node.utilization: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    fires: [kubelet-nodes]
  - tag: 0.102.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, k8s_api_config: {auth_type: serviceAccount}, metrics: {k8s.container.cpu.node.utilization: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    fires: [kubelet-nodes]
  - tag: 0.101.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          kubeletstats: {auth_type: serviceAccount, k8s_api_config: {auth_type: serviceAccount}, metrics: {k8s.container.cpu.node.utilization: {enabled: true}}}
        service: {pipelines: {metrics: {receivers: [kubeletstats]}}}
    quiet: [kubelet-nodes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_events: {}
        service: {pipelines: {metrics: {receivers: [k8s_events]}}}
    fires: [events]
  - tag: 0.44.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_events: {}
        service: {pipelines: {metrics: {receivers: [k8s_events]}}}
    fires: [events]
  - tag: 0.43.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_events: {}
        service: {pipelines: {metrics: {receivers: [k8s_events]}}}
    quiet: [events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8s_events: {namespaces: [shop]}
        service: {pipelines: {metrics: {receivers: [k8s_events]}}}
    quiet: [events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch, group: events.k8s.io}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    fires: [objects-events]
    quiet: [objects-core-events]
  - tag: 0.83.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch, group: events.k8s.io}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    fires: [objects-events]
  - tag: 0.82.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch, group: events.k8s.io}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    quiet: [objects-events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    fires: [objects-core-events]
    quiet: [objects-events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, group: events.k8s.io}, {name: pods, mode: watch}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    quiet: [objects-events]
  - tag: 0.83.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    fires: [objects-core-events]
  - tag: 0.82.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events, mode: watch}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    quiet: [objects-core-events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        receivers:
          k8sobjects: {objects: [{name: events}, {name: pods, mode: watch}]}
        service: {pipelines: {metrics: {receivers: [k8sobjects]}}}
    quiet: [objects-core-events]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {}
        service: {extensions: [k8s_observer]}
    fires: [observer-pods]
    quiet: [observer-nodes, observer-services, observer-ingresses]
  - tag: 0.42.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {}
        service: {extensions: [k8s_observer]}
    fires: [observer-pods]
  - tag: 0.41.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {}
        service: {extensions: [k8s_observer]}
    quiet: [observer-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_pods: false}
        service: {extensions: [k8s_observer]}
    quiet: [observer-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {namespaces: [shop]}
        service: {extensions: [k8s_observer]}
    quiet: [observer-pods]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_nodes: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-nodes]
  - tag: 0.42.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_nodes: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-nodes]
  - tag: 0.41.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_nodes: true}
        service: {extensions: [k8s_observer]}
    quiet: [observer-nodes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_services: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-services]
  - tag: 0.90.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_services: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-services]
  - tag: 0.89.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_services: true}
        service: {extensions: [k8s_observer]}
    quiet: [observer-services]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_ingresses: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-ingresses]
  - tag: 0.113.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_ingresses: true}
        service: {extensions: [k8s_observer]}
    fires: [observer-ingresses]
  - tag: 0.112.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_observer: {observe_ingresses: true}
        service: {extensions: [k8s_observer]}
    quiet: [observer-ingresses]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_leader_elector: {lease_name: collector, lease_namespace: telemetry}
        service: {extensions: [k8s_leader_elector]}
    fires: [leader-lease]
  - tag: 0.121.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_leader_elector: {lease_name: collector, lease_namespace: telemetry}
        service: {extensions: [k8s_leader_elector]}
    fires: [leader-lease]
  - tag: 0.120.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_leader_elector: {lease_name: collector, lease_namespace: telemetry}
        service: {extensions: [k8s_leader_elector]}
    quiet: [leader-lease]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions:
          k8s_leader_elector: {lease_name: collector, lease_namespace: "${env:NS}"}
        service: {extensions: [k8s_leader_elector]}
    quiet: [leader-lease]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          resourcedetection: {detectors: [env, k8snode]}
        service: {pipelines: {metrics: {processors: [resourcedetection]}}}
    fires: [detect-node]
  - tag: 0.86.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          resourcedetection: {detectors: [env, k8snode]}
        service: {pipelines: {metrics: {processors: [resourcedetection]}}}
    fires: [detect-node]
  - tag: 0.85.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          resourcedetection: {detectors: [env, k8snode]}
        service: {pipelines: {metrics: {processors: [resourcedetection]}}}
    quiet: [detect-node]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors:
          resourcedetection: {detectors: [env]}
        service: {pipelines: {metrics: {processors: [resourcedetection]}}}
    quiet: [detect-node]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        exporters:
          loadbalancing: {resolver: {k8s: {service: backends}}}
        service: {pipelines: {metrics: {exporters: [loadbalancing]}}}
    fires: [balancer-endpointslices]
  - tag: 0.139.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        exporters:
          loadbalancing: {resolver: {k8s: {service: backends}}}
        service: {pipelines: {metrics: {exporters: [loadbalancing]}}}
    quiet: [balancer-endpointslices]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        exporters:
          loadbalancing: {resolver: {k8s: {service: backends.shop}}}
        service: {pipelines: {metrics: {exporters: [loadbalancing]}}}
    quiet: [balancer-endpointslices]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpoints
    fires: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: static
                  static_configs: [{targets: ["localhost:9090"]}]
    quiet: [discovery-pods, discovery-services, discovery-endpoints, discovery-endpointslices, discovery-ingresses, discovery-nodes]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpoints
                      namespaces: {names: [shop]}
    quiet: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpoints
                      api_server: https://example.com
    quiet: [discovery-pods, discovery-services, discovery-endpoints, discovery-endpointslices, discovery-ingresses]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpoints
                - job_name: job1
                  kubernetes_sd_configs:
                    - role: ingress
                      namespaces: {names: [shop]}
    fires: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpointslice
    fires: [discovery-endpointslices]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: endpointslice
                      namespaces: {names: [shop]}
    quiet: [discovery-endpointslices]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: ingress
    fires: [discovery-ingresses]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: ingress
                      namespaces: {names: [shop]}
    quiet: [discovery-ingresses]
  - tag: 0.158.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        service: {pipelines: {metrics: {receivers: [prometheus]}}}
        receivers:
          prometheus:
            config:
              scrape_configs:
                - job_name: job0
                  kubernetes_sd_configs:
                    - role: node
    fires: [discovery-nodes]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors: {k8sattributes: {passthrough: "${env:PASSTHROUGH}"}}
        service: {pipelines: {logs: {processors: [k8sattributes]}}}
    quiet: [attributes-pods, attributes-replicasets]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors: {k8sattributes: {auth_type: "${env:AUTH}"}}
        service: {pipelines: {logs: {processors: [k8sattributes]}}}
    quiet: [attributes-pods]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        processors: {k8sattributes: {extract: {deployment_name_from_replicaset: "${env:DERIVE}"}}}
        service: {pipelines: {logs: {processors: [k8sattributes]}}}
    quiet: [attributes-replicasets]
  - tag: 0.140.0
    args: [--config=/conf/relay.yaml]
    files:
      /conf/relay.yaml: |
        extensions: {k8s_observer: {observe_pods: "${env:PODS}"}}
        service: {extensions: [k8s_observer]}
    quiet: [observer-pods]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files: {/conf/relay.yaml: "{processors: {k8sattributes: {}}, service: {pipelines: {logs: {processors: [k8sattributes]}}}}"}
    clusterWide: [attributes-replicasets]
  - tag: 0.152.0
    args: [--config=/conf/relay.yaml]
    files: {/conf/relay.yaml: "{processors: {k8sattributes: {filter: {namespace: shop}}}, service: {pipelines: {logs: {processors: [k8sattributes]}}}}"}
    namespaces: {attributes-replicasets: [shop]}
