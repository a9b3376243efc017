apiVersion: rolefit/v1
kind: Component
name: prometheus
images:
  - prometheus/prometheus
  - prom/prometheus
  - bitnami/prometheus
title: Prometheus
repository: https://github.com/prometheus/prometheus
programs: [prometheus]
checked: {from: 2.15.0, through: 3.14.0}
settings:
  roles:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.role]
  otherIdentity:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys:
      - scrape_configs.*.kubernetes_sd_configs.*.api_server
      - scrape_configs.*.kubernetes_sd_configs.*.kubeconfig_file
  restricted:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces]
  config: {file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}}
  namespaces:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces.names]
  attachNode:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.node]
  attachNamespace:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.namespace]
  attachDeployment:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.deployment]
  attachJob:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
    keys:
      - scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.job
      - scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.cronjob
  ownNamespace:
    type: list
    file: {flags: [config.file], paths: [/etc/prometheus/prometheus.yml]}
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: endpointslices
    reason: watches EndpointSlices in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.21.0"}]
    when:
      - {setting: roles, has: [endpointslice]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpointslice)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/prometheus/prometheus/blob/v2.21.0/discovery/kubernetes/kubernetes.go
  - id: named-endpointslices
    reason: watches EndpointSlices in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.21.0"}]
    when:
      - {setting: roles, has: [endpointslice]}
      - {not: {setting: roles, has: [pod, service, endpoints, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/prometheus/prometheus/blob/v2.21.0/discovery/kubernetes/kubernetes.go
  - id: ingresses
    reason: watches Ingresses in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=2.19.0"}]
    when:
      - {setting: roles, has: [ingress]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(ingress)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/prometheus/prometheus/blob/v2.19.0/discovery/kubernetes/kubernetes.go
  - id: named-ingresses
    reason: watches Ingresses in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=2.19.0"}]
    when:
      - {setting: roles, has: [ingress]}
      - {not: {setting: roles, has: [pod, service, endpoints, endpointslice]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/prometheus/prometheus/blob/v2.19.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.14.0/discovery/kubernetes/kubernetes.go
  - id: attach-nodes
    reason: watches Nodes to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=2.35.0"}]
    when:
      - {setting: attachNode, has: ["true"]}
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - {setting: otherIdentity, set: false}
    sources:
      - https://github.com/prometheus/prometheus/blob/v2.35.0/discovery/kubernetes/kubernetes.go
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
      - https://github.com/prometheus/prometheus/blob/v3.6.0/discovery/kubernetes/kubernetes.go
  - id: attach-replicasets
    reason: watches ReplicaSets to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    versions: [{image: ">=3.11.0"}]
    when:
      - {setting: attachDeployment, has: ["true"]}
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - {setting: otherIdentity, set: false}
      - {setting: restricted, set: false}
    sources:
      - https://github.com/prometheus/prometheus/blob/v3.11.0/discovery/kubernetes/kubernetes.go
  - id: attach-jobs
    reason: watches Jobs to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    versions: [{image: ">=3.11.0"}]
    when:
      - {setting: attachJob, has: ["true"]}
      - {setting: roles, has: [pod, endpoints, endpointslice]}
      - {setting: otherIdentity, set: false}
      - {setting: restricted, set: false}
    sources:
      - https://github.com/prometheus/prometheus/blob/v3.11.0/discovery/kubernetes/kubernetes.go
declined:
  - resources: [nodes/metrics, nodes/proxy]
    reason: A job's relabeling rules decide whether it scrapes the kubelet, and on which path.
  - resources: [configmaps, ingresses/status.networking.k8s.io]
    reason: Service discovery never reads them.
charts:
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/prometheus, set: [alertmanager.enabled=false, prometheus-pushgateway.enabled=false]}
tests:
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
    fires: [pods, services, endpoints]
    quiet: [named-pods, named-services, named-endpoints]
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: static
            static_configs: [{targets: ["localhost:9090"]}]
    quiet: [pods, services, endpoints, nodes]
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                namespaces: {names: [shop]}
    fires: [named-pods, named-services, named-endpoints]
    quiet: [pods, services, endpoints]
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                api_server: https://example.com
    quiet: [pods, services, endpoints]
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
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
  - tag: v2.21.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
    fires: [endpointslices]
    quiet: [named-endpointslices]
  - tag: v2.20.1
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
    quiet: [endpointslices]
  - tag: v2.21.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: static
            static_configs: [{targets: ["localhost:9090"]}]
    quiet: [endpointslices]
  - tag: v2.21.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
                namespaces: {names: [shop]}
    fires: [named-endpointslices]
    quiet: [endpointslices]
  - tag: v2.20.1
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
                namespaces: {names: [shop]}
    quiet: [named-endpointslices]
  - tag: v2.19.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
    fires: [ingresses]
    quiet: [named-ingresses]
  - tag: v2.18.2
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
    quiet: [ingresses]
  - tag: v2.19.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: static
            static_configs: [{targets: ["localhost:9090"]}]
    quiet: [ingresses]
  - tag: v2.19.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
                namespaces: {names: [shop]}
    fires: [named-ingresses]
    quiet: [ingresses]
  - tag: v2.18.2
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
                namespaces: {names: [shop]}
    quiet: [named-ingresses]
  - tag: v3.14.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: node
    fires: [nodes]
  - tag: v2.35.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    fires: [attach-nodes]
  - tag: v2.34.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    quiet: [attach-nodes]
  - tag: v2.35.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: false}
    quiet: [attach-nodes]
  - tag: v3.6.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    fires: [attach-namespaces]
  - tag: v3.5.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    quiet: [attach-namespaces]
  - tag: v3.6.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: false}
    quiet: [attach-namespaces]
  - tag: v3.11.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {deployment: true}
    fires: [attach-replicasets]
  - tag: v3.10.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {deployment: true}
    quiet: [attach-replicasets]
  - tag: v3.11.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {deployment: false}
    quiet: [attach-replicasets]
  - tag: v3.11.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {job: true}
    fires: [attach-jobs]
  - tag: v3.10.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {job: true}
    quiet: [attach-jobs]
  - tag: v3.11.0
    args: [--config.file=/etc/config/prometheus.yml]
    files:
      /etc/config/prometheus.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {job: false}
    quiet: [attach-jobs]
  - tag: v3.14.0
    args: [--config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a, b]}}]}]"}
    namespaces: {named-pods: [a, b]}
    quiet: [pods]
  - tag: v3.14.0
    args: [--config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [], own_namespace: true}}]}]"}
    namespaces: {named-pods: [test]}
    quiet: [pods]
  - tag: v3.14.0
    args: [--config.file=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a], own_namespace: true}}]}]"}
    namespaces: {named-pods: [a, test]}
    quiet: [pods]
