apiVersion: rolefit/v1
kind: Component
name: vpa-updater
images:
  - vpa-updater
title: Vertical Pod Autoscaler updater
repository: https://github.com/kubernetes/autoscaler
programs: [updater]
checked: {from: 0.7.0, through: 1.7.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  namespace: {flags: [vpa-object-namespace]}
  # With this it evicts pods in all other namespaces, which no binding can express.
  ignored: {flags: [ignored-vpa-object-namespaces]}
  leaderElect: {type: bool, flags: [leader-elect], default: "false"}
  lock: {flags: [leader-elect-resource-name], default: vpa-updater}
  lockNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
  useStatus: {type: bool, flags: [use-admission-controller-status], default: "true"}
  statusNamespace: {env: [NAMESPACE], default: kube-system}
  # The gate is on by default from 1.5.0, but then only the update mode of a VerticalPodAutoscaler shows that it is used.
  inPlaceAskedFor: {type: bool, flags: [feature-gates], entry: InPlaceOrRecreate, default: "false"}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespace, like: pods}
needs:
  - id: status-lease-kube-system
    reason: reads the admission controller's Lease before it evicts pods
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [vpa-admission-controller], verbs: [get]}
    versions: [{image: ">=0.8.0 <0.9.0"}]
    when: [{setting: useStatus, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.8.0/vertical-pod-autoscaler/pkg/utils/status/status_object.go
  - id: status-lease
    reason: reads the admission controller's Lease before it evicts pods
    scope: namespace
    namespace: ${statusNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [vpa-admission-controller], verbs: [get]}
    versions: [{image: ">=0.9.0"}]
    when: [{setting: useStatus, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/status/status_object.go
  - id: in-place
    reason: patches pods to resize them in place
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods, pods/resize], verbs: [patch]}
    versions: [{image: ">=1.4.0 <1.7.0", cluster: ">=1.33"}]
    when: [{setting: inPlaceAskedFor, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.4.0/vertical-pod-autoscaler/pkg/updater/restriction/pods_inplace_restriction.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.4.0/vertical-pod-autoscaler/pkg/updater/logic/updater.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.2.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.2.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.3.0/vertical-pod-autoscaler/pkg/updater/main.go
  - id: autoscalers
    reason: watches VerticalPodAutoscalers
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/vpa/api.go
  # Before 1.6.0 it watches these in every namespace, even with --vpa-object-namespace.
  - id: workloads
    reason: watches the workloads that a VerticalPodAutoscaler can target
    scope: watched
    watches: &factoryWatches {in: [{setting: namespace, image: ">=1.6.0"}], like: deployments.apps}
    rules:
      - {apiGroups: [apps], resources: [daemonsets, deployments, replicasets, statefulsets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [cronjobs, jobs], verbs: [list, watch]}
      - {apiGroups: [""], resources: [replicationcontrollers], verbs: [list, watch]}
    # Before 0.12.0 it waits at start for CronJobs in v1beta1, which Kubernetes 1.25 removed.
    versions: &starts [{image: ">=0.12.0"}, {image: ">=0.9.0 <0.12.0", cluster: "<1.25"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.12.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.6.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/target/fetcher.go
  - id: limitranges
    reason: watches LimitRanges to keep resource requests within the allowed range
    scope: watched
    watches: *factoryWatches
    rules:
      - {apiGroups: [""], resources: [limitranges], verbs: [list, watch]}
    versions: *starts
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/utils/limitrange/limit_range_calculator.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/limitrange/limit_range_calculator.go
  - id: pods
    reason: watches pods
    scope: watched
    watches: {in: [{setting: namespace, image: ">=0.13.0"}], like: pods}
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: *starts
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/logic/updater.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.13.0/vertical-pod-autoscaler/pkg/updater/logic/updater.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/logic/updater.go
  - id: evict
    reason: evicts the pods whose resource requests are out of date
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    versions: *starts
    when: [{setting: ignored, set: false}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/eviction/pods_eviction_restriction.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/restriction/pods_eviction_restriction.go
  - id: events
    reason: records an event for each pod that it evicts
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: *starts
    when: [{setting: ignored, set: false}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/logic/updater.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/logic/updater.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/updater/eviction/pods_eviction_restriction.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/updater/restriction/pods_eviction_restriction.go
unused:
  - id: poc-group
    reason: uses only the group autoscaling.k8s.io
    resources: [verticalpodautoscalers.poc.autoscaling.k8s.io]
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.7.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
declined:
  - resources: [events.events.k8s.io]
    reason: It writes core Events only.
charts:
  - {repository: "https://github.com/kubernetes/autoscaler", path: vertical-pod-autoscaler/charts/vertical-pod-autoscaler}
tests:
  - {tag: 0.7.1, quiet: [status-lease-kube-system, status-lease]}
  - {tag: 0.8.0, fires: [status-lease-kube-system], quiet: [status-lease]}
  - {tag: 0.8.1, args: [--use-admission-controller-status=false], quiet: [status-lease-kube-system]}
  - {tag: 0.9.0, env: {NAMESPACE: vpa}, fires: [status-lease], quiet: [status-lease-kube-system]}
  - {tag: 1.1.2, args: [--leader-elect], quiet: [leader-lease]}
  - {tag: 1.2.0, args: [--leader-elect], fires: [leader-lease]}
  - {tag: 1.3.1, args: [--feature-gates=InPlaceOrRecreate=true], quiet: [in-place]}
  - {tag: 1.4.0, args: [--feature-gates=InPlaceOrRecreate=true], fires: [in-place]}
  - {tag: 1.5.0, args: [--use-admission-controller-status=false], quiet: [in-place, status-lease, leader-lease]}
  - {tag: 1.4.0, args: [--feature-gates=InPlaceOrRecreate=true, --vpa-object-namespace=a], namespaces: {in-place: [a], status-lease: [kube-system]}}
  - {tag: 0.8.1, quiet: [autoscalers, workloads, limitranges, pods, evict, events]}
  - {tag: 0.9.0, cluster: "1.24", clusterWide: [autoscalers, workloads, limitranges, pods, evict, events]}
  - {tag: 1.5.1, args: [--vpa-object-namespace=a], namespaces: {autoscalers: [a]}, clusterWide: [workloads, limitranges]}
  - {tag: 1.6.0, args: [--vpa-object-namespace=a], namespaces: {autoscalers: [a], workloads: [a], limitranges: [a]}}
  - {tag: 1.7.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [autoscalers, workloads, limitranges, pods, evict, events]}
  - {tag: 0.12.0, args: [--vpa-object-namespace=a], clusterWide: [pods], namespaces: {evict: [a], events: [a]}}
  - {tag: 0.13.0, args: [--vpa-object-namespace=a], namespaces: {pods: [a]}}
  - {tag: 0.6.3, used: [poc-group]}
  - {tag: 0.7.0, unused: [poc-group]}
  - {tag: 0.11.0, cluster: "1.25", quiet: [workloads]}
  - {tag: 0.12.0, cluster: "1.25", clusterWide: [workloads]}
  - {tag: 0.11.0, cluster: "1.25", quiet: [limitranges, pods, evict, events]}
  - {tag: 1.2.0, args: [--ignored-vpa-object-namespaces=kube-system], clusterWide: [pods], quiet: [evict, events]}
