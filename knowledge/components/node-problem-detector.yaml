apiVersion: rolefit/v1
kind: Component
name: node-problem-detector
images:
  - node-problem-detector
title: Node Problem Detector
repository: https://github.com/kubernetes/node-problem-detector
programs: [node-problem-detector]
checked: {from: 0.8.2, through: 1.36.0}
settings:
  exporter: {type: bool, flags: [enable-k8s-exporter], default: "true"}
  otherServer: {flags: [apiserver-override]}
  conditions: {type: bool, flags: [k8s-exporter-update-node-conditions], default: "true"}
  events: {type: bool, flags: [k8s-exporter-write-events], default: "true"}
  eventNamespace: {flags: [event-namespace], default: default}
  statsMonitors: {type: list, flags: [config.system-stats-monitor]}
  eventMonitors: {type: list, flags: [config.system-log-monitor, config.custom-plugin-monitor, system-log-monitors, custom-plugin-monitors]}
when: [{setting: exporter, enabled: true}, {setting: otherServer, set: false}]
needs:
  - id: node
    reason: reads its Node at startup, and waits until that succeeds
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    sources:
      - https://github.com/kubernetes/node-problem-detector/blob/v0.8.2/pkg/exporters/k8sexporter/problemclient/problem_client.go
      - https://github.com/kubernetes/node-problem-detector/blob/v1.36.0/pkg/exporters/k8sexporter/problemclient/problem_client.go
  - id: conditions
    reason: patches its Node's status to report problems as conditions
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
    when:
      - {setting: conditions, enabled: true}
    sources:
      - https://github.com/kubernetes/node-problem-detector/blob/v0.8.2/pkg/exporters/k8sexporter/problemclient/problem_client.go
      - https://github.com/kubernetes/node-problem-detector/blob/v1.36.0/pkg/exporters/k8sexporter/problemclient/problem_client.go
  - id: events
    reason: reports problems as events
    scope: namespace
    namespace: "${eventNamespace}"
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    when:
      - {setting: events, enabled: true}
      - {setting: eventNamespace, set: true}
      # The system stats monitor gives only metrics.
      - {any: [{setting: statsMonitors, set: false}, {setting: eventMonitors, set: true}]}
    sources:
      - https://github.com/kubernetes/node-problem-detector/blob/v0.8.2/pkg/exporters/k8sexporter/problemclient/problem_client.go
      - https://github.com/kubernetes/node-problem-detector/blob/v1.36.0/pkg/exporters/k8sexporter/problemclient/problem_client.go
      - https://github.com/kubernetes/node-problem-detector/blob/v1.36.0/pkg/systemstatsmonitor/system_stats_monitor.go
tests:
  - {tag: v0.8.2, clusterWide: [node, conditions], namespaces: {events: [default]}}
  - {tag: v0.8.18, args: [--event-namespace=a], namespaces: {events: [a]}}
  - {tag: v1.36.0, args: [--k8s-exporter-update-node-conditions=false, --k8s-exporter-write-events=false], fires: [node], quiet: [conditions, events]}
  - {tag: v1.36.0, args: [--enable-k8s-exporter=false], quiet: [node]}
  - {tag: v1.36.0, args: [--event-namespace=], quiet: [events]}
  - {tag: v1.36.0, args: [--config.system-stats-monitor=/config/stats.json], fires: [conditions], quiet: [events]}
  - {tag: v1.36.0, args: [--config.system-stats-monitor=/config/stats.json, --config.system-log-monitor=/config/kernel.json], fires: [events]}
