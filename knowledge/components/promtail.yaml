apiVersion: rolefit/v1
kind: Component
name: promtail
images:
  - promtail
title: Promtail
repository: https://github.com/grafana/loki
programs: [promtail]
checked: {from: 2.0.0, through: 3.6.0}
settings:
  roles:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.role]
  otherIdentity:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys:
      - scrape_configs.*.kubernetes_sd_configs.*.api_server
      - scrape_configs.*.kubernetes_sd_configs.*.kubeconfig_file
  restricted:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces]
  config: {file: {flags: [config.file], paths: [/etc/promtail/config.yml]}}
  namespaces:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces.names]
  attachNode:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.node]
  attachNamespace:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.namespace]
  ownNamespace:
    type: list
    file: {flags: [config.file], paths: [/etc/promtail/config.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces.own_namespace]
watches:
  in:
    - {setting: namespaces, when: [{setting: namespaces, matches: .}]}
    - {own: true, when: [&own {setting: ownNamespace, has: ["true"]}]}
needs:
  # If any job names namespaces or another cluster, the scope is known to be the cluster only for an entry that sets nothing
  # except its role.
  - id: pods
    reason: watches Pods in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(pod|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: named-pods
    reason: watches Pods in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - {not: {setting: roles, has: [service, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: services
    reason: watches Services in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: roles, has: [service, endpoints, endpointslice]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(service|endpoints|endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: named-services
    reason: watches Services in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: roles, has: [service, endpoints, endpointslice]}
      - {not: {setting: roles, has: [pod, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: endpoints
    reason: watches Endpoints in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when:
      - {setting: roles, has: [endpoints]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpoints)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: named-endpoints
    reason: watches Endpoints in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when:
      - {setting: roles, has: [endpoints]}
      - {not: {setting: roles, has: [pod, service, endpointslice, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: nodes
    reason: watches Nodes to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when:
      - {setting: roles, has: [node]}
      - any:
          - {setting: otherIdentity, set: false}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(node)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/grafana/loki/blob/v3.5.0/clients/pkg/promtail/scrapeconfig/scrapeconfig.go
      - https://github.com/grafana/loki/blob/v3.5.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: attach-nodes
    reason: watches Nodes to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=2.7.0"}]
    when:
      - {setting: attachNode, has: ["true"]}
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - {setting: otherIdentity, set: false}
    sources:
      - https://github.com/grafana/loki/blob/v2.7.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
  - id: attach-namespaces
    reason: watches Namespaces to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=3.6.0"}]
    when:
      - {setting: attachNamespace, has: ["true"]}
      - {setting: roles, has: [pod, service, ingress, endpoints, endpointslice]}
      - {setting: otherIdentity, set: false}
    sources:
      - https://github.com/grafana/loki/blob/v3.6.0/vendor/github.com/prometheus/prometheus/discovery/kubernetes/kubernetes.go
declined:
  - resources: [nodes/proxy]
    reason: Promtail reads log files, and service discovery does not use the kubelet.
charts:
  - {repository: "https://github.com/grafana/helm-charts", path: charts/promtail, set: [configmap.enabled=true]}
tests:
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
    fires: [pods, services, endpoints]
    quiet: [named-pods, named-services, named-endpoints]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: static
            static_configs: [{targets: ["localhost:9090"]}]
    quiet: [pods, services, endpoints, nodes]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                namespaces: {names: [shop]}
    fires: [named-pods, named-services, named-endpoints]
    quiet: [pods, services, endpoints]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                api_server: https://example.com
    quiet: [pods, services, endpoints]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
          - job_name: job1
            kubernetes_sd_configs:
              - role: ingress
                namespaces: {names: [shop]}
    fires: [pods, services, endpoints]
    quiet: [named-pods, named-services, named-endpoints]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: node
    fires: [nodes]
  - tag: 2.7.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    fires: [attach-nodes]
  - tag: 2.6.1
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    quiet: [attach-nodes]
  - tag: 2.7.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: false}
    quiet: [attach-nodes]
  - tag: 3.6.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    fires: [attach-namespaces]
  - tag: 3.5.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    quiet: [attach-namespaces]
  - tag: 3.6.0
    args: [-config.file=/etc/promtail/promtail.yaml]
    files:
      /etc/promtail/promtail.yaml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: false}
    quiet: [attach-namespaces]
  - tag: 3.5.0
    args: [-config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a, b]}}]}]"}
    namespaces: {named-pods: [a, b]}
    quiet: [pods]
  - tag: 3.5.0
    args: [-config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [], own_namespace: true}}]}]"}
    namespaces: {named-pods: [test]}
    quiet: [pods]
  - tag: 3.5.0
    args: [-config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a], own_namespace: true}}]}]"}
    namespaces: {named-pods: [a, test]}
    quiet: [pods]
