apiVersion: rolefit/v1
kind: Component
name: volcano-controller-manager
images:
  - volcanosh/vc-controller-manager
title: Volcano controller manager
repository: https://github.com/volcano-sh/volcano
programs: [vc-controller-manager]
checked: {from: 1.7.0, through: 1.15.1}
settings:
  otherIdentity: {flags: [kubeconfig, master]}
  controllers: {flags: [controllers]}
  workloads: {type: bool, flags: [feature-gates], entry: WorkLoadSupport, default: "true"}
  cronJobs: {type: bool, flags: [feature-gates], entry: CronVolcanoJobSupport, default: "true"}
# An install that picks its controllers is left to evidence.
when: [{setting: otherIdentity, set: false}, {setting: controllers, set: false}]
needs:
  - id: jobflows
    reason: reconciles JobFlows and JobTemplates
    scope: cluster
    rules:
      - {apiGroups: [flow.volcano.sh], resources: [jobflows, jobtemplates], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/pkg/controllers/jobflow/jobflow_controller.go
      - https://github.com/volcano-sh/volcano/issues/2867
  - id: replicasets
    reason: watches ReplicaSets to keep their PodGroups
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when: [{setting: workloads, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/pkg/controllers/podgroup/pg_controller.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/controllers/podgroup/pg_controller.go
  - id: statefulsets
    reason: watches StatefulSets to keep their PodGroups
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when: [{setting: workloads, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.0/pkg/controllers/podgroup/pg_controller.go
  - id: hypernodes
    reason: reconciles HyperNodes
    scope: cluster
    rules:
      - {apiGroups: [topology.volcano.sh], resources: [hypernodes], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.0/pkg/controllers/hypernode/hypernode_controller.go
  - id: nodes
    reason: watches Nodes to group them into HyperNodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.13.0/pkg/controllers/hypernode/hypernode_controller.go
  - id: cronjobs
    reason: reconciles its own CronJobs
    scope: cluster
    rules:
      - {apiGroups: [batch.volcano.sh], resources: [cronjobs], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    when: [{setting: cronJobs, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.13.0/pkg/controllers/cronjob/cronjob_controller.go
charts:
  - {repository: "https://github.com/volcano-sh/volcano", path: installer/helm/chart/volcano}
tests:
  - {tag: v1.7.0, quiet: [jobflows, replicasets]}
  - {tag: v1.8.0, fires: [jobflows, replicasets]}
  - {tag: v1.11.2, quiet: [statefulsets, hypernodes]}
  - {tag: v1.12.0, fires: [statefulsets, hypernodes], quiet: [nodes, cronjobs]}
  - {tag: v1.13.0, fires: [nodes, cronjobs]}
  - {tag: v1.13.0, args: ["--feature-gates=WorkLoadSupport=false,CronVolcanoJobSupport=false"], quiet: [replicasets, statefulsets, cronjobs]}
  - {tag: v1.13.0, args: [--controllers=job-controller], quiet: [jobflows, hypernodes, nodes]}
