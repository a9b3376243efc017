apiVersion: rolefit/v1
kind: Component
name: vmagent
images:
  - victoriametrics/vmagent
  - bitnami/victoriametrics-vmagent
title: vmagent
repository: https://github.com/VictoriaMetrics/VictoriaMetrics
programs: [vmagent-prod, vmagent]
checked: {from: 1.59.0, through: 1.150.0}
settings:
  roles: {type: list, file: {flags: [promscrape.config]}, keys: [scrape_configs.*.kubernetes_sd_configs.*.role]}
  otherIdentity:
    type: list
    file: {flags: [promscrape.config]}
    keys:
      - scrape_configs.*.kubernetes_sd_configs.*.api_server
      - scrape_configs.*.kubernetes_sd_configs.*.kubeconfig_file
  restricted: {type: list, file: {flags: [promscrape.config]}, keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces]}
  config: {file: {flags: [promscrape.config]}}
  namespaces: {type: list, file: {flags: [promscrape.config]}, keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces.names]}
  attachNode: {type: list, file: {flags: [promscrape.config]}, keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.node]}
  attachNamespace:
    type: list
    file: {flags: [promscrape.config]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.attach_metadata.namespace]
  ownNamespace:
    type: list
    file: {flags: [promscrape.config]}
    keys: [scrape_configs.*.kubernetes_sd_configs.*.namespaces.own_namespace]
watches:
  in:
    - {setting: namespaces, when: [{setting: namespaces, matches: .}]}
    # A job that lists namespace names ignores own_namespace.
    - {own: true, when: [&own {setting: ownNamespace, has: ["true"]}, {not: {setting: namespaces, matches: .}}]}
needs:
  # If any job names namespaces or another cluster, the scope is known to be the cluster only for an entry that sets nothing
  # except its role.
  - id: pods
    reason: watches Pods in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: roles, has: [pod, endpoints, endpointslice, endpointslices]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(pod|endpoints|endpointslice|endpointslices)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: named-pods
    reason: watches Pods in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: roles, has: [pod, endpoints, endpointslice, endpointslices]}
      - {not: {setting: roles, has: [service, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: services
    reason: watches Services in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: roles, has: [service, endpoints, endpointslice, endpointslices]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(service|endpoints|endpointslice|endpointslices)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: named-services
    reason: watches Services in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: roles, has: [service, endpoints, endpointslice, endpointslices]}
      - {not: {setting: roles, has: [pod, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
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
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: named-endpoints
    reason: watches Endpoints in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when:
      - {setting: roles, has: [endpoints]}
      - {not: {setting: roles, has: [pod, service, endpointslice, endpointslices, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: endpointslices
    reason: watches EndpointSlices in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    when:
      - {setting: roles, has: [endpointslice, endpointslices]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(endpointslice|endpointslices)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: named-endpointslices
    reason: watches EndpointSlices in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    when:
      - {setting: roles, has: [endpointslice, endpointslices]}
      - {not: {setting: roles, has: [pod, service, endpoints, ingress]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: ingresses
    reason: watches Ingresses in every namespace to discover targets
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    when:
      - {setting: roles, has: [ingress]}
      - any:
          - {all: [{setting: restricted, set: false}, {setting: otherIdentity, set: false}]}
          - {setting: config, matches: '-\s+role:\s*["\x27]?(ingress)["\x27]?\s*(\n\s*(-\s|\w*relabel_configs:|job_name:|scheme:|metrics_path:|scrape_\w+:|honor_\w+:|params:|pipeline_stages:)|\z)'}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: named-ingresses
    reason: watches Ingresses in the namespaces that its scrape jobs name
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    when:
      - {setting: roles, has: [ingress]}
      - {not: {setting: roles, has: [pod, service, endpoints, endpointslice, endpointslices]}}
      - {setting: otherIdentity, set: false}
      - {any: [{setting: namespaces, set: true}, *own]}
      - {not: {setting: namespaces, matches: "[$%{]"}}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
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
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.59.0/lib/promscrape/discovery/kubernetes/api_watcher.go
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.150.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: attach-nodes
    reason: watches Nodes to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.77.0"}]
    when:
      - {setting: attachNode, has: ["true"]}
      - {setting: roles, has: [pod, endpoints, endpointslice, endpointslices]}
      - {setting: otherIdentity, set: false}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.77.0/lib/promscrape/discovery/kubernetes/api_watcher.go
  - id: attach-namespaces
    reason: watches Namespaces to attach their metadata to targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.130.0"}]
    when:
      - {setting: attachNamespace, has: ["true"]}
      - {setting: roles, has: [pod, service, ingress, endpoints, endpointslice, endpointslices]}
      - {setting: otherIdentity, set: false}
    sources:
      - https://github.com/VictoriaMetrics/VictoriaMetrics/blob/v1.130.0/lib/promscrape/discovery/kubernetes/api_watcher.go
declined:
  - resources: [nodes/metrics, nodes/proxy]
    reason: A job's relabeling rules decide whether it scrapes the kubelet, and on which path.
tests:
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
    fires: [pods, services, endpoints]
    quiet: [named-pods, named-services, named-endpoints]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: static
            static_configs: [{targets: ["localhost:9090"]}]
    quiet: [pods, services, endpoints, endpointslices, ingresses, nodes]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                namespaces: {names: [shop]}
    fires: [named-pods, named-services, named-endpoints]
    quiet: [pods, services, endpoints]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
                api_server: https://example.com
    quiet: [pods, services, endpoints, endpointslices, ingresses]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpoints
          - job_name: job1
            kubernetes_sd_configs:
              - role: ingress
                namespaces: {names: [shop]}
    fires: [pods, services, endpoints]
    quiet: [named-pods, named-services, named-endpoints, named-endpointslices, named-ingresses]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
    fires: [endpointslices]
    quiet: [named-endpointslices]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: endpointslice
                namespaces: {names: [shop]}
    fires: [named-endpointslices]
    quiet: [endpointslices]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
    fires: [ingresses]
    quiet: [named-ingresses]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: ingress
                namespaces: {names: [shop]}
    fires: [named-ingresses]
    quiet: [ingresses]
  - tag: v1.150.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: node
    fires: [nodes]
  - tag: v1.77.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    fires: [attach-nodes]
  - tag: v1.76.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: true}
    quiet: [attach-nodes]
  - tag: v1.77.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {node: false}
    quiet: [attach-nodes]
  - tag: v1.130.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    fires: [attach-namespaces]
  - tag: v1.129.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: true}
    quiet: [attach-namespaces]
  - tag: v1.130.0
    args: [-promscrape.config=/config/scrape.yml]
    files:
      /config/scrape.yml: |
        scrape_configs:
          - job_name: job0
            kubernetes_sd_configs:
              - role: pod
                attach_metadata: {namespace: false}
    quiet: [attach-namespaces]
  - tag: v1.150.0
    args: [-promscrape.config=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a, b]}}]}]"}
    namespaces: {named-pods: [a, b]}
    quiet: [pods]
  - tag: v1.150.0
    args: [-promscrape.config=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [], own_namespace: true}}]}]"}
    namespaces: {named-pods: [test]}
    quiet: [pods]
  - tag: v1.150.0
    args: [-promscrape.config=/etc/scrape.yml]
    files: {/etc/scrape.yml: "scrape_configs: [{kubernetes_sd_configs: [{role: pod, namespaces: {names: [a], own_namespace: true}}]}]"}
    namespaces: {named-pods: [a]}
    quiet: [pods]
