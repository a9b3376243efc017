apiVersion: rolefit/v1
kind: Component
name: keda-admission-webhooks
images:
  - keda-admission-webhooks
title: KEDA admission webhooks
repository: https://github.com/kedacore/keda
programs: [keda-admission-webhooks]
checked: {from: 2.10.0, through: 2.20.2}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
when: [{setting: kubeconfig, set: false}]
needs:
  # Its cache is for the whole cluster, no matter which namespaces the operator watches.
  - id: conflicts
    reason: watches ScaledObjects and HorizontalPodAutoscalers to check each ScaledObject for conflicts
    scope: cluster
    rules:
      - {apiGroups: [keda.sh], resources: [scaledobjects], verbs: [list, watch]}
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/apis/keda/v1alpha1/scaledobject_webhook.go
      - https://github.com/kedacore/keda/blob/v2.20.2/apis/keda/v1alpha1/scaledobject_webhook.go
      - https://github.com/kedacore/keda/blob/v2.20.2/cmd/webhooks/main.go
declined:
  - resources: [deployments.apps, statefulsets.apps, limitranges]
    reason: It reads them only for a ScaledObject with a CPU or memory trigger.
charts:
  - {repository: "https://github.com/kedacore/charts", path: keda}
tests:
  - {tag: 2.10.0, clusterWide: [conflicts]}
  - {tag: 2.20.2, args: [--kubeconfig=/etc/other], quiet: [conflicts]}
