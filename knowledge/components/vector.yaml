apiVersion: rolefit/v1
kind: Component
name: vector
images:
  - timberio/vector
title: Vector
repository: https://github.com/vectordotdev/vector
programs: [vector]
checked: {from: 0.11.0, through: 0.57.0}
settings:
  # The patterns match YAML, TOML and JSON.
  config:
    file: {flags: [config, config-yaml, config-toml], paths: [/etc/vector/vector.yaml, /etc/vector/agent.yaml, /etc/vector/vector.toml]}
when:
  - {setting: config, matches: '\btype["\x27]?\s*[:=]\s*["\x27]?kubernetes_logs\b'}
  - {not: {setting: config, matches: '\bkube_config_file\b'}}
  - {not: {argument: [validate, test, graph]}}
needs:
  - id: watch-namespaces
    reason: watches Namespaces for the kubernetes_logs source
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [watch]}
    versions: [{image: ">=0.16.0 <0.21.0"}]
    sources:
      - https://github.com/vectordotdev/vector/blob/v0.16.0/src/sources/kubernetes_logs/mod.rs
  - id: pods
    reason: lists Pods before it watches them, for the kubernetes_logs source
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.21.0"}]
    sources:
      - https://github.com/vectordotdev/vector/blob/v0.21.0/src/sources/kubernetes_logs/mod.rs
  - id: namespaces
    reason: lists and watches Namespaces for the kubernetes_logs source
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.21.0"}]
    when: [{not: {setting: config, matches: '\binsert_namespace_fields["\x27]?\s*[:=]\s*(false|["\x27]?\$)'}}]
    sources:
      - https://github.com/vectordotdev/vector/blob/v0.21.0/src/sources/kubernetes_logs/mod.rs
      - https://github.com/vectordotdev/vector/blob/v0.57.0/src/sources/kubernetes_logs/mod.rs
  - id: nodes
    reason: watches its Node for the kubernetes_logs source
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.23.0"}]
    sources:
      - https://github.com/vectordotdev/vector/blob/v0.23.0/src/sources/kubernetes_logs/mod.rs
charts:
  - {repository: "https://github.com/vectordotdev/helm-charts", path: charts/vector, set: [role=Agent]}
tests:
  - tag: "0.16.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    fires: [watch-namespaces]
  - tag: "0.20.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    fires: [watch-namespaces]
    quiet: [pods, namespaces]
  - tag: "0.15.2-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    quiet: [watch-namespaces]
  - tag: "0.21.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    fires: [pods, namespaces]
    quiet: [watch-namespaces]
  - tag: "0.16.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: syslog
    quiet: [watch-namespaces]
  - tag: "0.21.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: syslog
    quiet: [pods]
  - tag: "0.21.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
            kube_config_file: /etc/kube/config
    quiet: [pods]
  - tag: "0.21.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/vector.toml: |
        [sources.logs]
        type = "kubernetes_logs"
    fires: [pods]
  - tag: "0.57.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    fires: [namespaces]
  - tag: "0.57.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
            insert_namespace_fields: false
    quiet: [namespaces]
  - tag: "0.23.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    fires: [nodes]
  - tag: "0.22.3-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: kubernetes_logs
    quiet: [nodes]
  - tag: "0.23.0-debian"
    args: [--config-dir, /etc/vector/]
    files:
      /etc/vector/agent.yaml: |
        sources:
          logs:
            type: syslog
    quiet: [nodes]
