apiVersion: rolefit/v1
kind: Component
name: opentelemetry-target-allocator
images:
  - opentelemetry-operator/target-allocator
title: OpenTelemetry Target Allocator
repository: https://github.com/open-telemetry/opentelemetry-operator
programs: [main]
checked: {from: 0.86.0, through: 0.158.0}
settings:
  # Before 0.103.0 the flag overwrites the file, even when it is not given.
  crFlag: {type: bool, flags: [enable-prometheus-cr-watcher]}
  crWatcher:
    type: bool
    file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}
    keys: [prometheus_cr.enabled]
    flags: [enable-prometheus-cr-watcher]
  allowNamespaces: {type: list, file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}, keys: [prometheus_cr.allow_namespaces]}
  kubeconfig:
    flags: [kubeconfig-path]
    file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}
    keys: [kube_config_file_path]
  discoveryRoles:
    type: list
    file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}
    keys: [config.scrape_configs.*.kubernetes_sd_configs.*.role]
  discoveryOtherIdentity:
    type: list
    file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}
    keys:
      - config.scrape_configs.*.kubernetes_sd_configs.*.api_server
      - config.scrape_configs.*.kubernetes_sd_configs.*.kubeconfig_file
  discoveryRestricted:
    type: list
    file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}
    keys: [config.scrape_configs.*.kubernetes_sd_configs.*.namespaces]
  config: {file: {flags: [config-file], paths: [/conf/targetallocator.yaml]}}
  collectorNamespace: {env: [OTELCOL_NAMESPACE]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: monitors-by-flag
    reason: watches ServiceMonitors and PodMonitors
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, servicemonitors], verbs: [list, watch]}
    versions: [{image: "<0.103.0"}]
    when: [{setting: crFlag, enabled: true}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.93.0/cmd/otel-allocator/watcher/promOperator.go
  - id: monitors
    reason: watches ServiceMonitors and PodMonitors
    scope: cluster
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, servicemonitors], verbs: [list, watch]}
    versions: [{image: ">=0.103.0 <0.113.0"}]
    when: [{setting: crWatcher, enabled: true}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.93.0/cmd/otel-allocator/watcher/promOperator.go
  - id: namespaces
    reason: watches Namespaces to apply the monitors' namespace selectors
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.103.0"}]
    when: [{setting: crWatcher, enabled: true}, {setting: allowNamespaces, set: false}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.93.0/cmd/otel-allocator/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/watcher/promOperator.go
  # If any job names namespaces or another cluster, the scope is known to be the cluster only for an entry that sets nothing
  # except its role.
  - id: discovery-pods
    reason: watches Pods in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [pod, endpoints, endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(pod|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-services
    reason: watches Services in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [service, endpoints, endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(service|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpoints
    reason: watches Endpoints in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [endpoints]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpoints)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-endpointslices
    reason: watches EndpointSlices in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [endpointslice]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-ingresses
    reason: watches Ingresses in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [ingress]}
      - any:
          - {all: [{setting: discoveryRestricted, set: false}, {setting: discoveryOtherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(ingress)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: discovery-nodes
    reason: watches Nodes to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when:
      - {setting: discoveryRoles, has: [node]}
      - any:
          - {setting: discoveryOtherIdentity, set: false}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(node)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
      - https://github.com/prometheus/prometheus/blob/v2.55.0/discovery/kubernetes/kubernetes.go
  - id: collectors
    reason: watches the Pods of its collectors
    scope: namespace
    namespace: "${collectorNamespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: collectorNamespace, set: true}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.86.0/cmd/otel-allocator/collector/collector.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/collector/collector.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/config/config.go
  # It stops waiting for an informer that is denied, and then finds no targets of that kind.
  - id: all-monitors
    reason: watches ServiceMonitors, PodMonitors, Probes and ScrapeConfigs, no matter which selectors are set
    scope: watched
    watches: &allowed {in: [{setting: allowNamespaces, image: ">=0.121.0"}]}
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, probes, scrapeconfigs, servicemonitors], verbs: [list, watch]}
    versions: [{image: ">=0.113.0 <0.131.0"}]
    when:
      - {setting: crWatcher, enabled: true}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.113.0/cmd/otel-allocator/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.126.0/cmd/otel-allocator/internal/watcher/promOperator.go
  # The watcher is turned on for these two kinds, so assume that their CRDs are installed.
  - id: servicemonitors
    reason: watches ServiceMonitors if their CRD is installed
    scope: watched
    watches: *allowed
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [servicemonitors], verbs: [list, watch]}
    versions: [{image: ">=0.131.0"}]
    when:
      - {setting: crWatcher, enabled: true}
      - {served: servicemonitors.monitoring.coreos.com, unknown: true}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.131.0/cmd/otel-allocator/internal/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/watcher/promOperator.go
  - id: podmonitors
    reason: watches PodMonitors if their CRD is installed
    scope: watched
    watches: *allowed
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors], verbs: [list, watch]}
    versions: [{image: ">=0.131.0"}]
    when:
      - {setting: crWatcher, enabled: true}
      - {served: podmonitors.monitoring.coreos.com, unknown: true}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.131.0/cmd/otel-allocator/internal/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/watcher/promOperator.go
  - id: probes
    reason: watches Probes if their CRD is installed
    scope: watched
    watches: *allowed
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [probes], verbs: [list, watch]}
    versions: [{image: ">=0.131.0"}]
    when:
      - {setting: crWatcher, enabled: true}
      - {served: probes.monitoring.coreos.com}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.131.0/cmd/otel-allocator/internal/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/watcher/promOperator.go
  - id: scrapeconfigs
    reason: watches ScrapeConfigs if their CRD is installed
    scope: watched
    watches: *allowed
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [scrapeconfigs], verbs: [list, watch]}
    versions: [{image: ">=0.131.0"}]
    when:
      - {setting: crWatcher, enabled: true}
      - {served: scrapeconfigs.monitoring.coreos.com}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.131.0/cmd/otel-allocator/internal/watcher/promOperator.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/cmd/otel-allocator/internal/watcher/promOperator.go
declined:
  - resources: [configmaps]
    reason: Read only when a monitor refers to one.
  - resources: [secrets]
    reason: From 0.147.0 it watches them to detect new credentials, and continues if that is denied.
charts:
  - {repository: "https://github.com/open-telemetry/opentelemetry-helm-charts", path: charts/opentelemetry-target-allocator}
tests:
  - tag: 0.102.0
    files:
      /conf/targetallocator.yaml: |
        allocation_strategy: consistent-hashing
    args: [--enable-prometheus-cr-watcher]
    fires: [monitors-by-flag]
  - tag: 0.103.0
    files:
      /conf/targetallocator.yaml: |
        allocation_strategy: consistent-hashing
    args: [--enable-prometheus-cr-watcher]
    quiet: [monitors-by-flag]
  - tag: 0.102.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true}
    quiet: [monitors-by-flag, monitors, namespaces]
  - tag: 0.103.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true}
    fires: [monitors, namespaces]
  - tag: 0.112.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true}
    fires: [monitors]
  - tag: 0.113.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true}
    quiet: [monitors]
  - tag: 0.103.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: false}
    quiet: [monitors]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true}
    fires: [namespaces]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        prometheus_cr: {enabled: true, allow_namespaces: [shop]}
    quiet: [namespaces]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: endpoints
    fires: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: static
              static_configs: [{targets: ["localhost:9090"]}]
    quiet: [discovery-pods, discovery-services, discovery-endpoints, discovery-endpointslices, discovery-ingresses, discovery-nodes]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: endpoints
                  namespaces: {names: [shop]}
    quiet: [discovery-pods, discovery-services, discovery-endpoints]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: endpoints
                  api_server: https://example.com
    quiet: [discovery-pods, discovery-services, discovery-endpoints, discovery-endpointslices, discovery-ingresses]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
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
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: endpointslice
    fires: [discovery-endpointslices]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: endpointslice
                  namespaces: {names: [shop]}
    quiet: [discovery-endpointslices]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: ingress
    fires: [discovery-ingresses]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: ingress
                  namespaces: {names: [shop]}
    quiet: [discovery-ingresses]
  - tag: 0.158.0
    files:
      /conf/targetallocator.yaml: |
        config:
          scrape_configs:
            - job_name: job0
              kubernetes_sd_configs:
                - role: node
    fires: [discovery-nodes]
  - {tag: 0.86.0, env: {OTELCOL_NAMESPACE: a}, namespaces: {collectors: [a]}}
  - {tag: 0.112.0, args: [--enable-prometheus-cr-watcher], quiet: [all-monitors, collectors]}
  - {tag: 0.113.0, args: [--enable-prometheus-cr-watcher], clusterWide: [all-monitors]}
  - {tag: 0.121.0, files: {/conf/targetallocator.yaml: "prometheus_cr: {enabled: true, allow_namespaces: [a]}"}, namespaces: {all-monitors: [a]}}
  - {tag: 0.130.0, quiet: [all-monitors]}
  - {tag: 0.130.0, args: [--enable-prometheus-cr-watcher], crds: [probes.monitoring.coreos.com, scrapeconfigs.monitoring.coreos.com, podmonitors.monitoring.coreos.com, servicemonitors.monitoring.coreos.com], fires: [all-monitors], quiet: [servicemonitors, podmonitors, probes, scrapeconfigs]}
  - {tag: 0.131.0, args: [--enable-prometheus-cr-watcher], crds: [probes.monitoring.coreos.com, scrapeconfigs.monitoring.coreos.com, podmonitors.monitoring.coreos.com, servicemonitors.monitoring.coreos.com], clusterWide: [servicemonitors, podmonitors, probes, scrapeconfigs], quiet: [all-monitors]}
  - {tag: 0.131.0, args: [--enable-prometheus-cr-watcher], fires: [servicemonitors, podmonitors], unknown: [probes, scrapeconfigs]}
  - {tag: 0.131.0, args: [--enable-prometheus-cr-watcher], crds: [servicemonitors.monitoring.coreos.com], fires: [servicemonitors], quiet: [podmonitors, probes]}
  - {tag: 0.158.0, quiet: [servicemonitors]}
