apiVersion: rolefit/v1
kind: Component
name: vpa-admission-controller
images:
  - vpa-admission-controller
title: Vertical Pod Autoscaler admission controller
repository: https://github.com/kubernetes/autoscaler
programs: [admission-controller]
checked: {from: 0.7.0, through: 1.7.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  statusNamespace: {env: [NAMESPACE], default: kube-system}
  register: {type: bool, flags: [register-webhook], default: "true"}
  namespace: {flags: [vpa-object-namespace]}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespace, like: verticalpodautoscalers.autoscaling.k8s.io}
needs:
  - id: status-lease-kube-system
    reason: renews a Lease to tell the updater that it is running
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [vpa-admission-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.8.0 <0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.8.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.8.0/vertical-pod-autoscaler/pkg/utils/status/status_object.go
  - id: status-lease
    reason: renews a Lease to tell the updater that it is running
    scope: namespace
    namespace: ${statusNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [vpa-admission-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/status/status_object.go
  - id: register-webhook
    reason: creates its own MutatingWebhookConfiguration at startup
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: [vpa-webhook-config], verbs: [get, delete]}
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [create]}
    triggers: [create]
    # If the webhook is installed in another way, the fix is --register-webhook=false.
    reportOnly: true
    when: [{setting: register, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/config.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/admission-controller/main.go
  - id: autoscalers
    reason: watches VerticalPodAutoscalers
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/admission-controller/main.go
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
    # Before 0.12.0 it reads CronJobs from v1beta1, which Kubernetes 1.25 removed.
    versions: [{image: ">=0.12.0"}, {image: ">=0.9.0 <0.12.0", cluster: "<1.25"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.12.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.6.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/target/fetcher.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/target/fetcher.go
  - id: limitranges
    reason: watches LimitRanges to keep resource requests within the allowed range
    scope: watched
    watches: *factoryWatches
    rules:
      - {apiGroups: [""], resources: [limitranges], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/admission-controller/main.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/utils/limitrange/limit_range_calculator.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/utils/limitrange/limit_range_calculator.go
unused:
  - id: poc-group
    reason: uses only the group autoscaling.k8s.io
    resources: [verticalpodautoscalers.poc.autoscaling.k8s.io]
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.7.0/vertical-pod-autoscaler/pkg/utils/vpa/api.go
charts:
  - {repository: "https://github.com/kubernetes/autoscaler", path: vertical-pod-autoscaler/charts/vertical-pod-autoscaler}
tests:
  - {tag: 0.7.1, fires: [register-webhook], quiet: [status-lease-kube-system, status-lease]}
  - {tag: 0.8.0, fires: [status-lease-kube-system], quiet: [status-lease]}
  - {tag: 0.9.0, env: {NAMESPACE: vpa}, fires: [status-lease], quiet: [status-lease-kube-system]}
  - {tag: 1.7.1, args: [--register-webhook=false], fires: [status-lease], quiet: [register-webhook]}
  - {tag: 1.7.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [status-lease, register-webhook]}
  - {tag: 0.8.1, quiet: [autoscalers, workloads, limitranges]}
  - {tag: 0.9.0, cluster: "1.24", clusterWide: [autoscalers, workloads, limitranges]}
  - {tag: 1.5.1, args: [--vpa-object-namespace=a], namespaces: {autoscalers: [a]}, clusterWide: [workloads, limitranges]}
  - {tag: 1.6.0, args: [--vpa-object-namespace=a], namespaces: {autoscalers: [a], workloads: [a], limitranges: [a]}}
  - {tag: 1.7.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [autoscalers, workloads, limitranges]}
  - {tag: 0.6.3, used: [poc-group]}
  - {tag: 0.7.0, unused: [poc-group]}
  - {tag: 0.11.0, cluster: "1.25", quiet: [workloads]}
  - {tag: 0.12.0, cluster: "1.25", clusterWide: [workloads]}
