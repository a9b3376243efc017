apiVersion: rolefit/v1
kind: Component
name: metricbeat
images:
  - beats/metricbeat
  - elastic/metricbeat
title: Metricbeat
repository: https://github.com/elastic/beats
programs: [metricbeat]
# This need rests on a reported denial, which covers the autodiscover provider with its default metadata.
checked: {from: 7.10.0, through: 7.11.0}
settings:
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
  - {setting: providers, has: [kubernetes]}
  - {setting: tuned, set: false}
  - {not: {argument: [setup, test, export]}}
needs:
  - id: nodes
    reason: watches its Node to add its metadata to discovered Pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=7.11.0"}]
    sources:
      - https://github.com/elastic/beats/issues/25290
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
