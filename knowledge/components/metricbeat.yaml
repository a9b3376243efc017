apiVersion: rolefit/v1
kind: Component
name: metricbeat
images:
  - beats/metricbeat
  - elastic/metricbeat
title: Metricbeat
repository: https://github.com/elastic/beats
programs: [metricbeat]
# This need is based on a reported denial, which covers the autodiscover provider with its default metadata.
checked: {from: 7.10.0, through: 7.11.0}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  providers: {type: list, file: {flags: [c], paths: [/usr/share/metricbeat/metricbeat.yml]}, keys: ["**.providers.*.type"]}
  tuned:
    type: list
    file: {flags: [c], paths: [/usr/share/metricbeat/metricbeat.yml]}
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
      - https://github.com/elastic/beats/issues/25290
      - https://github.com/elastic/beats/blob/6dba8565b7d793a3ab8bc3f73ffa042fa891fde7/libbeat/autodiscover/providers/kubernetes/pod.go
      - https://github.com/elastic/elastic-agent-autodiscover/blob/v0.6.2/kubernetes/util.go
tests:
  - tag: 7.10.2
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: kubernetes}]}"
    quiet: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: kubernetes}]}"
    fires: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: docker}]}"
    quiet: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: kubernetes, unique: true}]}"
    quiet: [nodes]
  - tag: 7.11.0
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: kubernetes}]}"
    clusterWide: [nodes]
  - tag: 7.11.0
    env: {KUBECONFIG: /etc/kube/config}
    args: [-c, /etc/metricbeat.yml]
    files:
      /etc/metricbeat.yml: "metricbeat.autodiscover: {providers: [{type: kubernetes}]}"
    quiet: [nodes]
