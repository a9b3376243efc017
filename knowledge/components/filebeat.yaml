apiVersion: rolefit/v1
kind: Component
name: filebeat
images:
  - beats/filebeat
  - elastic/filebeat
title: Filebeat
repository: https://github.com/elastic/beats
programs: [filebeat]
# These needs are based on reported denials, which cover the autodiscover provider with its default metadata.
checked: {from: 7.10.0, through: 8.11.0}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  providers: {type: list, file: {flags: [c], paths: [/usr/share/filebeat/filebeat.yml]}, keys: ["**.providers.*.type"]}
  tuned:
    type: list
    file: {flags: [c], paths: [/usr/share/filebeat/filebeat.yml]}
    keys:
      - "**.providers.*.add_resource_metadata*"
      - "**.providers.*.namespace"
      - "**.providers.*.resource"
      - "**.providers.*.kube_config"
      - "**.providers.*.unique"
when:
  - {setting: kubeconfig, set: false, unknown: true}
  - {setting: providers, has: [kubernetes]}
  - {setting: tuned, set: false}
  - {not: {argument: [setup, test, export]}}
needs:
  - id: nodes
    reason: watches its Node to add the Node's metadata to discovered Pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=7.11.0"}]
    sources:
      - https://github.com/elastic/beats/issues/24051
      - https://github.com/elastic/cloud-on-k8s/issues/3966
      - https://github.com/elastic/beats/blob/6dba8565b7d793a3ab8bc3f73ffa042fa891fde7/libbeat/autodiscover/providers/kubernetes/pod.go
      - https://github.com/elastic/elastic-agent-autodiscover/blob/v0.6.2/kubernetes/util.go
  - id: owners
    reason: watches ReplicaSets and Jobs to find each Pod's Deployment or CronJob
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    versions: [{image: ">=8.9.0 <8.11.0"}]
    sources:
      - https://github.com/elastic/cloud-on-k8s/pull/7081
      - https://github.com/elastic/cloud-on-k8s/issues/6946
      - https://github.com/elastic/beats/pull/52486
      - https://github.com/elastic/elastic-agent-autodiscover/blob/v0.6.2/kubernetes/metadata/config.go
      - https://github.com/elastic/elastic-agent-autodiscover/blob/v0.6.4/kubernetes/metadata/config.go
declined:
  - resources: [leases.coordination.k8s.io]
    reason: Only a provider that is marked unique uses leader election, and its source was not checked.
charts:
  - {repository: "https://github.com/elastic/helm-charts", path: filebeat}
tests:
  - tag: 7.11.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    fires: [nodes]
  - tag: 7.10.2
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    quiet: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: docker}
    quiet: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes, add_resource_metadata.node.enabled: false}
    quiet: [nodes]
  - tag: 8.9.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    fires: [owners]
  - tag: 8.10.4
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    fires: [owners]
  - tag: 8.8.2
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    quiet: [owners]
  - tag: 8.11.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes}
    quiet: [owners]
  - tag: 8.9.0
    args: [-c, /etc/filebeat.yml, -e]
    files:
      /etc/filebeat.yml: |
        filebeat.autodiscover:
          providers:
            - {type: kubernetes, namespace: shop}
    quiet: [owners]
  - tag: 8.9.0
    args: [-c, /etc/filebeat.yml]
    files:
      /etc/filebeat.yml: "filebeat.autodiscover: {providers: [{type: kubernetes}]}"
    clusterWide: [nodes, owners]
  - tag: 8.9.0
    env: {KUBECONFIG: /etc/kube/config}
    args: [-c, /etc/filebeat.yml]
    files:
      /etc/filebeat.yml: "filebeat.autodiscover: {providers: [{type: kubernetes}]}"
    quiet: [nodes, owners]
