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
    reason: reads each helper pod's log and copies it to its own log
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods/log], verbs: [get]}
    versions: [{image: ">=0.0.25"}]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.25/provisioner.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/provisioner.go
  - id: claims-and-volumes
    reason: watches PersistentVolumeClaims, PersistentVolumes and StorageClasses, and cannot provision volumes until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes], verbs: [list, watch]}
      - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v11/controller/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/main.go
  - id: create-volumes
    reason: creates a PersistentVolume for each claim, and deletes the volume when it is released
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [create, delete]}
    triggers: [create]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/volume_store.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v11/controller/volume_store.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v11/controller/controller.go
  - id: selected-node
    reason: reads the node that the scheduler chose for a claim
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v11/controller/controller.go
  - id: helper-pods
    reason: creates a helper pod to create or delete each volume's directory
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get, create, delete]}
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/provisioner.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/provisioner.go
  - id: events
    reason: records an Event on each PersistentVolumeClaim that it provisions
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    sources:
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.12/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/controller/controller.go
      - https://github.com/rancher/local-path-provisioner/blob/v0.0.37/vendor/sigs.k8s.io/sig-storage-lib-external-provisioner/v11/controller/controller.go
declined:
  - resources: [configmaps, pods]
    reason: From 0.0.37, listed only to answer a readiness probe.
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
  - {tag: v0.0.12, args: [start], clusterWide: [claims-and-volumes, create-volumes, selected-node, events], namespaces: {helper-pods: [local-path-storage]}}
  - {tag: v0.0.37, args: [start], env: {POD_NAMESPACE: a}, clusterWide: [claims-and-volumes, create-volumes, selected-node, events], namespaces: {helper-pods: [a]}}
  - {tag: v0.0.37, args: [start, "--kubeconfig=/etc/tenant/config"], quiet: [claims-and-volumes, create-volumes, selected-node, events, helper-pods]}
