apiVersion: rolefit/v1
kind: Component
name: kube-scheduler
images:
  - kube-scheduler
title: kube-scheduler
repository: https://github.com/kubernetes/kubernetes
programs: [kube-scheduler]
checked: {from: 1.15.0, through: 1.36.0}
settings:
  otherIdentity: {flags: [kubeconfig, master], file: {flags: [config]}, keys: [clientConnection.kubeconfig]}
  config: {flags: [config]}
  lockFlags: {flags: [leader-elect, leader-elect-resource-*]}
  olderLockFlags: {flags: [lock-object-*]}
  leaderElect: {type: bool, flags: [leader-elect], file: {flags: [config]}, keys: [leaderElection.leaderElect], default: "true"}
  lockType: {flags: [leader-elect-resource-lock], file: {flags: [config]}, keys: [leaderElection.resourceLock], default: leases}
  lock: {flags: [leader-elect-resource-name], file: {flags: [config]}, keys: [leaderElection.resourceName], default: kube-scheduler}
  lockNamespace: {flags: [leader-elect-resource-namespace], file: {flags: [config]}, keys: [leaderElection.resourceNamespace], default: kube-system}
  disabled:
    type: list
    file: {flags: [config]}
    keys: [profiles.*.plugins.multiPoint.disabled.*.name, profiles.*.plugins.filter.disabled.*.name]
  storageCapacity: {type: bool, flags: [feature-gates], entry: CSIStorageCapacity, default: "true"}
  namespaceSelector: {type: bool, flags: [feature-gates], entry: PodAffinityNamespaceSelector, default: "true"}
  dynamicResources: {type: bool, flags: [feature-gates], entry: DynamicResourceAllocation, default: "true"}
  emulated: {flags: [emulated-version]}
# The control plane's own scheduler has a kubeconfig. This is for a second one, run under a ServiceAccount.
when: [{setting: otherIdentity, set: false}]
needs:
  - id: csinodes
    reason: watches CSINodes for volume limits
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when: [{not: {setting: disabled, matches: "^(\\*|VolumeBinding)$"}}]
    sources:
      - https://github.com/storageos/cluster-operator/pull/203
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.17.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/scheduler.go
  - id: events
    reason: records its events in events.k8s.io
    scope: cluster
    triggers: [create]
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    versions: [{image: ">=1.16.0 <1.19.0", cluster: "<1.25"}, {image: ">=1.19.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/storageos/cluster-operator/pull/203
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.17.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/scheduler.go
      - https://github.com/kubernetes/client-go/blob/v0.19.0/tools/events/event_broadcaster.go
  # If both flags and a file set the lock, it is granted only for a denial in a log.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.19.0"}]
    when:
      - {setting: leaderElect, enabled: true}
      - {setting: lockType, has: ["*leases"]}
      - {setting: olderLockFlags, set: false}
      - {any: [{setting: config, set: false}, {setting: lockFlags, set: false}]}
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.19.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/apis/config/v1beta1/defaults.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.30.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/apis/config/v1/defaults.go
      - https://github.com/kubernetes/component-base/blob/v0.19.0/config/options/leaderelectionconfig.go
  - id: storage-capacity
    reason: watches CSIDrivers and CSIStorageCapacities to schedule pods with volumes
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csidrivers, csistoragecapacities], verbs: [list, watch]}
    versions: [{image: ">=1.21.0"}]
    when:
      - {setting: storageCapacity, enabled: true}
      - {not: {setting: disabled, matches: "^(\\*|VolumeBinding)$"}}
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.21.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.21.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/features/kube_features.go
      - https://github.com/kvaps/kube-linstor/issues/34
  - id: namespaces
    reason: watches Namespaces for the namespace selectors of pod affinity
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.22.0"}]
    when:
      - {setting: namespaceSelector, enabled: true}
      - {not: {setting: disabled, matches: "^(\\*|InterPodAffinity)$"}}
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.22.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity/plugin.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.22.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/features/kube_features.go
  - id: volumeattachments
    reason: watches VolumeAttachments for volume limits
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.32.0"}]
    when: [{not: {setting: disabled, matches: "^(\\*|NodeVolumeLimits)$"}}]
    sources:
      - https://github.com/aws-samples/custom-scheduler-eks/pull/5
      - https://github.com/kubernetes-sigs/scheduler-plugins/issues/922
  - id: dynamic-resources
    reason: watches DeviceClasses, ResourceClaims and ResourceSlices for dynamic resource allocation
    scope: cluster
    rules:
      - {apiGroups: [resource.k8s.io], resources: [deviceclasses, resourceclaims, resourceslices], verbs: [list, watch]}
    versions: [{image: ">=1.34.0"}]
    when:
      - {setting: dynamicResources, enabled: true}
      - {setting: emulated, set: false}
      - {not: {setting: disabled, matches: "^(\\*|DynamicResources)$"}}
    sources:
      - https://github.com/kubernetes/kubernetes/blob/008b3652959ca58af8be3fb5b6ecfe9ae7638282/pkg/scheduler/scheduler.go
      - https://github.com/kubernetes-sigs/scheduler-plugins/pull/963
declined:
  - resources: [pods/finalizers, resourceclaims/status.resource.k8s.io, resourceclaims/binding.resource.k8s.io]
    reason: They are written only for a pod that claims devices.
tests:
  - {tag: v1.15.12, cluster: "1.16", quiet: [csinodes, events]}
  - {tag: v1.16.0, cluster: "1.16", fires: [csinodes, events]}
  - {tag: v1.18.20, cluster: "1.18", quiet: [leader-lease]}
  - {tag: v1.19.0, cluster: "1.18", fires: [leader-lease], quiet: [events]}
  - {tag: v1.20.10, fires: [leader-lease], quiet: [storage-capacity]}
  - {tag: v1.21.6, fires: [storage-capacity], quiet: [namespaces]}
  - {tag: v1.21.6, args: [--feature-gates=CSIStorageCapacity=false, --lock-object-name=second], quiet: [storage-capacity, leader-lease]}
  - {tag: v1.22.6, fires: [namespaces]}
  - {tag: v1.31.8, args: [--leader-elect=false], quiet: [volumeattachments, leader-lease]}
  - {tag: v1.32.7, fires: [volumeattachments]}
  - {tag: v1.33.5, quiet: [dynamic-resources]}
  - {tag: v1.34.7, args: [--kubeconfig=/etc/kubernetes/scheduler.conf], quiet: [dynamic-resources, leader-lease, namespaces, events]}
  - tag: v1.34.7
    args: [--config=/etc/scheduler/config.yaml]
    files:
      /etc/scheduler/config.yaml: |
        leaderElection: {resourceName: second, resourceNamespace: batch}
    namespaces: {leader-lease: [batch]}
    names: {leader-lease: [second]}
    clusterWide: [dynamic-resources, storage-capacity, events]
  - tag: v1.34.7
    args: [--config=/etc/scheduler/config.yaml]
    files:
      /etc/scheduler/config.yaml: |
        leaderElection: {leaderElect: false}
    quiet: [leader-lease]
  - tag: v1.34.7
    args: [--config=/etc/scheduler/config.yaml]
    files:
      /etc/scheduler/config.yaml: |
        clientConnection: {kubeconfig: /etc/kubernetes/scheduler.conf}
    quiet: [leader-lease, namespaces]
  - tag: v1.34.7
    args: [--config=/etc/scheduler/config.yaml]
    files:
      /etc/scheduler/config.yaml: |
        profiles: [{plugins: {multiPoint: {disabled: [{name: "*"}]}}}]
    quiet: [csinodes, storage-capacity, namespaces, volumeattachments, dynamic-resources]
  - {tag: v1.34.7, namespaces: {leader-lease: [kube-system]}, names: {leader-lease: [kube-scheduler]}}
  - tag: v1.34.7
    args: [--leader-elect-resource-namespace=locks, --leader-elect-resource-name=second]
    namespaces: {leader-lease: [locks]}
    names: {leader-lease: [second]}
