apiVersion: rolefit/v1
kind: Component
name: vpa-recommender
images:
  - vpa-recommender
title: Vertical Pod Autoscaler recommender
repository: https://github.com/kubernetes/autoscaler
programs: [recommender]
checked: {from: 0.7.0, through: 1.7.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  namespace: {flags: [vpa-object-namespace]}
  leaderElect: {type: bool, flags: [leader-elect], default: "false"}
  lock:
    flags: [leader-elect-resource-name]
    defaults: [{image: "<1.3.0", value: vpa-recommender}]
    default: vpa-recommender-lease
  lockNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
  storage: {flags: [storage]}
  externalMetrics: {type: bool, flags: [use-external-metrics], default: "false"}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespace, like: pods}
needs:
  - id: status
    reason: writes recommendations through the status subresource
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.0.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
  - id: checkpoints
    reason: watches VerticalPodAutoscalerCheckpoints in every storage mode
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalercheckpoints], verbs: [list, watch]}
    versions: [{image: ">=1.5.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.5.0/vertical-pod-autoscaler/pkg/recommender/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.5.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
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
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.2.0/vertical-pod-autoscaler/pkg/recommender/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.3.0/vertical-pod-autoscaler/pkg/recommender/main.go
  - id: autoscalers-and-pods
    reason: watches VerticalPodAutoscalers and pods
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [list, watch]}
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/routines/recommender_controller.go
  - id: workloads
    reason: watches the workloads that a VerticalPodAutoscaler can target
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets, deployments, replicasets, statefulsets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [cronjobs, jobs], verbs: [list, watch]}
      - {apiGroups: [""], resources: [replicationcontrollers], verbs: [list, watch]}
    # Before 0.12.0 it reads CronJobs from v1beta1, which Kubernetes 1.25 removed.
    versions: [{image: ">=0.12.0"}, {image: ">=0.9.0 <0.12.0", cluster: "<1.25"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.12.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/target/fetcher.go
  - id: eviction-events
    reason: watches Events to find pods that were evicted for their memory use
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [watch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
  - id: pod-metrics
    reason: reads the resource usage of pods from the metrics API
    scope: watched
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [pods], verbs: [list]}
    versions: [{image: ">=0.9.0"}]
    when: [{setting: externalMetrics, enabled: false}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/recommender/input/metrics/metrics_client.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/input/metrics/metrics_source.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/routines/recommender_controller.go
  - id: write-checkpoints
    reason: saves its history in VerticalPodAutoscalerCheckpoints
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalercheckpoints], verbs: [create, patch]}
    versions: [{image: ">=0.9.0"}]
    when: [{not: {setting: storage, has: [prometheus]}}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/vpa/api.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/recommender/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/recommender/routines/recommender_controller.go
unused:
  - id: poc-group
    reason: uses only the group autoscaling.k8s.io
    resources: [verticalpodautoscalers.poc.autoscaling.k8s.io, verticalpodautoscalercheckpoints.poc.autoscaling.k8s.io]
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.7.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.7.0/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go
declined:
  - resources: ["*.external.metrics.k8s.io"]
    reason: With --use-external-metrics the resource is the name of a metric.
  - resources: [events.events.k8s.io]
    reason: It reads core Events only.
charts:
  - {repository: "https://github.com/kubernetes/autoscaler", path: vertical-pod-autoscaler/charts/vertical-pod-autoscaler}
tests:
  - {tag: 0.14.0, quiet: [status]}
  - {tag: 1.0.0, fires: [status]}
  - {tag: 1.1.2, args: [--leader-elect], quiet: [leader-lease]}
  - {tag: 1.2.0, args: [--leader-elect], fires: [leader-lease]}
  - {tag: 1.4.2, quiet: [checkpoints, leader-lease]}
  - {tag: 1.5.0, args: [--storage=prometheus], fires: [checkpoints]}
  - {tag: 1.7.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [status, checkpoints]}
  - {tag: 1.7.1, args: [--leader-elect], clusterWide: [status], namespaces: {leader-lease: [kube-system]}, names: {leader-lease: [vpa-recommender-lease]}}
  - {tag: 1.7.1, args: [--vpa-object-namespace=a], namespaces: {status: [a], checkpoints: [a]}}
  - {tag: 0.8.1, quiet: [autoscalers-and-pods, workloads, eviction-events, pod-metrics, write-checkpoints]}
  - {tag: 0.9.0, cluster: "1.24", clusterWide: [autoscalers-and-pods, workloads, eviction-events, pod-metrics, write-checkpoints]}
  - {tag: 1.7.1, args: [--vpa-object-namespace=a], namespaces: {autoscalers-and-pods: [a], workloads: [a], eviction-events: [a], pod-metrics: [a], write-checkpoints: [a]}}
  - {tag: 1.7.1, args: [--storage=prometheus, --use-external-metrics], fires: [workloads], quiet: [pod-metrics, write-checkpoints]}
  - {tag: 0.6.3, used: [poc-group]}
  - {tag: 0.7.0, unused: [poc-group]}
  - {tag: 0.11.0, cluster: "1.25", quiet: [workloads]}
  - {tag: 0.12.0, cluster: "1.25", clusterWide: [workloads]}
