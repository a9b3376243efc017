apiVersion: rolefit/v1
kind: Component
name: cluster-autoscaler
images:
  - cluster-autoscaler
title: Cluster Autoscaler
repository: https://github.com/kubernetes/autoscaler
programs: [cluster-autoscaler]
checked: {from: 1.16.0, through: 1.36.1}
settings:
  otherServer: {flags: [kubeconfig, kubernetes]}
  namespace: {flags: [namespace], default: kube-system}
  leaderElect: {type: bool, flags: [leader-elect], default: "true"}
  lockType: {flags: [leader-elect-resource-lock], default: leases}
  lock: {flags: [leader-elect-resource-name, lease-resource-name], default: cluster-autoscaler}
  writeStatus: {type: bool, flags: [write-status-configmap], default: "true"}
  status: {flags: [status-config-map-name], default: cluster-autoscaler-status}
  expanders: {type: list, flags: [expander]}
  storageCapacity: {type: bool, flags: [feature-gates], entry: CSIStorageCapacity, default: "true"}
  namespaceSelector: {type: bool, flags: [feature-gates], entry: PodAffinityNamespaceSelector, default: "true"}
  dynamicResources:
    type: bool
    flags: [enable-dynamic-resource-allocation]
    defaults: [{image: ">=1.35.0", value: "true"}]
    default: "false"
  provisioningRequests: {type: bool, flags: [enable-provisioning-requests], default: "false"}
  bufferController: {type: bool, flags: [capacity-buffer-controller-enabled], default: "false"}
  bufferInjection: {type: bool, flags: [capacity-buffer-pod-injection-enabled], default: "false"}
  quotas: {type: bool, flags: [capacity-quotas-enabled], default: "false"}
  scaleDown: {type: bool, flags: [scale-down-enabled], default: "true"}
  parallelRemovals: {flags: [max-scale-down-parallelism], default: "10"}
  parallelDrains: {flags: [max-drain-parallelism], default: "1"}
  schedulerConfig: {flags: [scheduler-config-file]}
when: [{setting: otherServer, set: false}]
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.17.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: lockType, has: ["*leases"]}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.17.0/cluster-autoscaler/main.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/main.go
  - id: status-configmap
    reason: writes its status to a ConfigMap
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${status}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    triggers: [get, update]
    when: [{setting: writeStatus, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/clusterstate/utils/status.go
  - id: priority-expander
    reason: watches ConfigMaps for the priority expander
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when: [{setting: expanders, has: [priority]}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.17.0/cluster-autoscaler/expander/factory/expander_factory.go
  - id: storage-capacity
    reason: watches CSIDrivers and CSIStorageCapacities to simulate the scheduler
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csidrivers, csistoragecapacities], verbs: [list, watch]}
    versions: [{image: ">=1.21.0"}]
    when: [{setting: storageCapacity, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.21.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.21.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/features/kube_features.go
      - https://github.com/gardener/gardener/pull/6053
    upstreamFix: {lacking: 9.10.0, fixed: 9.10.01}
  - id: namespaces
    reason: watches Namespaces for the namespace selectors of pod affinity
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.22.0"}]
    when: [{setting: namespaceSelector, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.22.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/interpodaffinity/plugin.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.22.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/features/kube_features.go
  - id: volumeattachments
    reason: watches VolumeAttachments to simulate the scheduler
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.32.0"}]
    sources:
      - https://github.com/vitobotta/hetzner-k3s/issues/538
      - https://github.com/kubernetes/autoscaler/pull/7904
    upstreamFix: {lacking: 9.46.2, fixed: 9.46.3}
  - id: dynamic-resources
    reason: watches DeviceClasses, ResourceClaims and ResourceSlices for dynamic resource allocation
    scope: cluster
    rules:
      - {apiGroups: [resource.k8s.io], resources: [deviceclasses, resourceclaims, resourceslices], verbs: [list, watch]}
    versions: [{image: ">=1.32.0 <1.35.0", cluster: ">=1.34"}, {image: ">=1.35.0"}]
    when: [{setting: dynamicResources, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.32.0/cluster-autoscaler/core/autoscaler.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.35.0/cluster-autoscaler/config/flags/flags.go
      - https://github.com/kubernetes/autoscaler/pull/10278
  - id: provisioning-requests
    reason: watches ProvisioningRequests and PodTemplates, and updates the status of each request
    scope: cluster
    rules:
      - {apiGroups: [autoscaling.x-k8s.io], resources: [provisioningrequests], verbs: [list, watch]}
      - {apiGroups: [autoscaling.x-k8s.io], resources: [provisioningrequests/status], verbs: [update]}
      - {apiGroups: [""], resources: [podtemplates], verbs: [list, watch]}
    versions: [{image: ">=1.30.1"}]
    when: [{setting: provisioningRequests, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.30.1/cluster-autoscaler/provisioningrequest/provreqclient/client.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/builder/autoscaler.go
  - id: capacity-buffers
    reason: watches CapacityBuffers, and the PodTemplates and Deployments that they refer to
    scope: cluster
    rules:
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers], verbs: [list, watch]}
      - {apiGroups: [""], resources: [podtemplates], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    versions: [{image: ">=1.34.0"}]
    when: [{any: [{setting: bufferController, enabled: true}, {setting: bufferInjection, enabled: true}]}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.34.0/cluster-autoscaler/capacitybuffer/client/client.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.34.0/cluster-autoscaler/main.go
  - id: capacity-buffer-status
    reason: writes the status of CapacityBuffers
    scope: cluster
    rules:
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers/status], verbs: [update]}
    versions: [{image: ">=1.34.0"}]
    when: [{setting: bufferController, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.34.0/cluster-autoscaler/capacitybuffer/client/client.go
  - id: capacity-buffer-quotas
    reason: watches ResourceQuotas to limit CapacityBuffers
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [resourcequotas], verbs: [list, watch]}
    versions: [{image: ">=1.35.0"}]
    when: [{any: [{setting: bufferController, enabled: true}, {setting: bufferInjection, enabled: true}]}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.35.0/cluster-autoscaler/capacitybuffer/client/client.go
  - id: capacity-quotas
    reason: watches CapacityQuotas and patches their status
    scope: cluster
    rules:
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacityquotas], verbs: [list, watch]}
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacityquotas/status], verbs: [patch]}
    versions: [{image: ">=1.36.0"}]
    when: [{setting: quotas, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.0/cluster-autoscaler/resourcequotas/capacityquota/controller.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/builder/autoscaler.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: cluster-state
    reason: watches Nodes, Pods, the workloads that own them, and PodDisruptionBudgets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes, pods, replicationcontrollers], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [daemonsets, replicasets, statefulsets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=1.26.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/utils/kubernetes/listers.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/utils/kubernetes/listers.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/context/autoscaling_context.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/context/autoscaling_context.go
  - id: drain
    reason: taints and drains the nodes that it removes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, update]}
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    triggers: [update, create]
    versions: [{image: ">=1.26.0"}]
    when:
      - {setting: scaleDown, enabled: true}
      # With a limit of zero it drains no node.
      - {setting: parallelRemovals, matches: "^[1-9]"}
      - {setting: parallelDrains, matches: "^[1-9]"}
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/core/scaledown/budgets/budgets.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/utils/deletetaint/delete.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/utils/taints/taints.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/core/scaledown/actuation/drain.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/core/scaledown/actuation/drain.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/core/static_autoscaler.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/core/static_autoscaler.go
  - id: events
    reason: records Events on Pods and Nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.26.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/utils/kubernetes/factory.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/utils/kubernetes/factory.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/context/autoscaling_context.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/context/autoscaling_context.go
  # 1.36 has no copy of the plugins, so they were checked in a fork that has the same Kubernetes release.
  - id: scheduler-plugins
    reason: watches Services and the storage objects that the default scheduler plugins read
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes, persistentvolumeclaims, services], verbs: [list, watch]}
      - {apiGroups: [storage.k8s.io], resources: [storageclasses, csinodes], verbs: [list, watch]}
    versions: [{image: ">=1.26.0"}]
    when:
      - {setting: schedulerConfig, set: false}
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/simulator/predicatechecker/schedulerbased.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.36.1/cluster-autoscaler/simulator/framework/handle.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread/plugin.go
      - https://github.com/openshift/kubernetes-autoscaler/blob/70920d3c6f5ff55d0eb72368767a81aea1a62abb/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
      - https://github.com/openshift/kubernetes-autoscaler/blob/70920d3c6f5ff55d0eb72368767a81aea1a62abb/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/podtopologyspread/plugin.go
declined:
  - resources: ["*.cluster.x-k8s.io", nodepools.compute.coreweave.com, nodes]
    reason: Only some cloud providers make these calls, possibly to another cluster. They were not checked in the source.
  - resources: [pods]
    reason: From 1.36.0 the buffer controller creates pods as a dry run, but only for a CapacityBuffer that exists. The verb would allow real pods too.
charts:
  - {repository: "https://github.com/kubernetes/autoscaler", path: charts/cluster-autoscaler, set: [autoDiscovery.clusterName=example]}
  - {repository: "https://github.com/kubernetes/autoscaler", path: cluster-autoscaler/charts/cluster-autoscaler, set: [autoDiscovery.clusterName=example]}
tests:
  - {tag: v1.16.7, fires: [status-configmap], quiet: [leader-lease]}
  - {tag: v1.17.0, fires: [leader-lease], quiet: [priority-expander]}
  - {tag: v1.17.0, args: [--leader-elect-resource-lock=endpoints], quiet: [leader-lease]}
  - {tag: v1.20.3, quiet: [storage-capacity]}
  - {tag: v1.21.0, fires: [storage-capacity], quiet: [namespaces]}
  - {tag: v1.22.0, fires: [namespaces]}
  - {tag: v1.23.1, args: ["--feature-gates=CSIStorageCapacity=false,PodAffinityNamespaceSelector=false"], quiet: [storage-capacity, namespaces]}
  - {tag: v1.30.0, args: [--enable-provisioning-requests], quiet: [provisioning-requests]}
  - {tag: v1.30.1, args: [--enable-provisioning-requests, "--expander=priority,least-waste"], fires: [provisioning-requests, priority-expander]}
  - {tag: v1.31.5, args: [--enable-dynamic-resource-allocation], quiet: [volumeattachments, dynamic-resources]}
  - {tag: v1.32.0, fires: [volumeattachments]}
  - {tag: v1.33.6, args: [--capacity-buffer-controller-enabled], quiet: [capacity-buffers, capacity-buffer-status]}
  - {tag: v1.34.0, args: [--capacity-buffer-controller-enabled, --enable-dynamic-resource-allocation], fires: [capacity-buffers, capacity-buffer-status, dynamic-resources], quiet: [capacity-buffer-quotas]}
  - {tag: v1.34.5, quiet: [dynamic-resources]}
  - {tag: v1.35.0, args: [--capacity-buffer-pod-injection-enabled, --capacity-quotas-enabled], fires: [dynamic-resources, capacity-buffers, capacity-buffer-quotas], quiet: [capacity-buffer-status, capacity-quotas]}
  - {tag: v1.36.0, args: [--capacity-quotas-enabled], fires: [capacity-quotas], quiet: [provisioning-requests, capacity-buffers, capacity-buffer-quotas]}
  - {tag: v1.36.0, args: [--leader-elect=false, --write-status-configmap=false], quiet: [leader-lease, status-configmap, capacity-quotas]}
  - {tag: v1.36.0, args: [--kubeconfig=/etc/workload/value], quiet: [leader-lease, namespaces, storage-capacity, volumeattachments, dynamic-resources]}
  - {tag: v1.26.0, fires: [cluster-state, drain, events, scheduler-plugins]}
  - {tag: v1.25.3, quiet: [cluster-state, drain, events, scheduler-plugins]}
  - {tag: v1.36.1, clusterWide: [cluster-state, drain, events, scheduler-plugins]}
  - {tag: v1.36.1, args: [--scale-down-enabled=false], quiet: [drain]}
  - {tag: v1.36.1, args: [--scheduler-config-file=/etc/scheduler.yaml], quiet: [scheduler-plugins]}
  - {tag: v1.36.1, args: [--max-drain-parallelism=0], quiet: [drain]}
  - {tag: v1.36.1, args: [--max-scale-down-parallelism=0], quiet: [drain]}
  - {tag: v1.36.1, args: [--max-scale-down-parallelism=20, --max-drain-parallelism=10], fires: [drain]}
