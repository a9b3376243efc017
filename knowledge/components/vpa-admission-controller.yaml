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
when: [{setting: kubeconfig, set: false}]
needs:
  - id: status-lease-kube-system
    reason: renews a Lease that tells the updater it is running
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
    reason: renews a Lease that tells the updater it is running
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
    reason: registers its own webhook at start
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: [vpa-webhook-config], verbs: [get, delete]}
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [create]}
    triggers: [create]
    # Where the webhook is installed by other means, the remedy is --register-webhook=false.
    reportOnly: true
    when: [{setting: register, enabled: true}]
    sources:
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-0.9.0/vertical-pod-autoscaler/pkg/admission-controller/config.go
      - https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.7.1/vertical-pod-autoscaler/pkg/admission-controller/main.go
charts:
  - {repository: "https://github.com/kubernetes/autoscaler", path: vertical-pod-autoscaler/charts/vertical-pod-autoscaler}
tests:
  - {tag: 0.7.1, fires: [register-webhook], quiet: [status-lease-kube-system, status-lease]}
  - {tag: 0.8.0, fires: [status-lease-kube-system], quiet: [status-lease]}
  - {tag: 0.9.0, env: {NAMESPACE: vpa}, fires: [status-lease], quiet: [status-lease-kube-system]}
  - {tag: 1.7.1, args: [--register-webhook=false], fires: [status-lease], quiet: [register-webhook]}
  - {tag: 1.7.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [status-lease, register-webhook]}
