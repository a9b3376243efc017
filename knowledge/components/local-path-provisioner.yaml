apiVersion: rolefit/v1
kind: Component
name: local-path-provisioner
images:
  - rancher/local-path-provisioner
title: Local Path Provisioner
repository: https://github.com/rancher/local-path-provisioner
programs: [local-path-provisioner]
checked: {from: 0.0.12, through: 0.0.37}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespace: {flags: [namespace], env: [POD_NAMESPACE], default: local-path-storage}
  configMap: {flags: [configmap-name], default: local-path-config}
  configFile: {flags: [config]}
  helperPodFile: {flags: [helper-pod-file]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: config
    reason: reads its configuration from a ConfigMap when no file is given
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${configMap}"], verbs: [get]}
    versions: [{image: ">=0.0.15"}]
    when: [{setting: configFile, set: false}]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.15/main.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.18/main.go
  - id: helper-pod-template
    reason: reads the helper pod's template from a ConfigMap when no file is given
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${configMap}"], verbs: [get]}
    versions: [{image: ">=0.0.18"}]
    when: [{setting: helperPodFile, set: false}]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.18/main.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/main.go
  - id: helper-pod-logs
    reason: copies each helper pod's log into its own
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods/log], verbs: [get]}
    versions: [{image: ">=0.0.25"}]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.25/provisioner.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/provisioner.go
declined:
  - resources: [configmaps, pods]
    reason: listed from 0.0.37 only when a readiness probe asks
charts:
  - {repository: "https://github.com/rancher/local-path-provisioner", path: deploy/chart/local-path-provisioner}
tests:
  - {tag: v0.0.14, args: [start], quiet: [config]}
  - {tag: v0.0.15, args: [start], fires: [config]}
  - {tag: v0.0.17, args: [start, "--config=/etc/config/config.json"], quiet: [config, helper-pod-template]}
  - {tag: v0.0.18, args: [start, "--config=/etc/config/config.json"], fires: [helper-pod-template], quiet: [config]}
  - tag: v0.0.24
    args: [start, "--config=/etc/config/config.json", "--helper-pod-file=/etc/config/helperPod.yaml"]
    quiet: [helper-pod-template, helper-pod-logs]
  - {tag: v0.0.25, args: [start, "--config=/etc/config/config.json"], fires: [helper-pod-logs, helper-pod-template]}
  - tag: v0.0.37
    args: [start, "--config=/etc/config/config.json", "--kubeconfig=/etc/tenant/config"]
    quiet: [helper-pod-logs, helper-pod-template]
