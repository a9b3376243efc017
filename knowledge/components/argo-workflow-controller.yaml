apiVersion: rolefit/v1
kind: Component
name: argo-workflow-controller
images:
  - argoproj/workflow-controller
  - bitnami/argo-workflow-controller
  - bitnamilegacy/argo-workflow-controller
title: Argo Workflows controller
repository: https://github.com/argoproj/argo-workflows
programs: [workflow-controller]
checked: {from: 2.5.0, through: 4.1.2}
settings:
  kubeconfig: {flags: [kubeconfig, server, token], env: [KUBECONFIG]}
  namespace: {flags: [namespace, "n"], env: [POD_NAMESPACE]}
  managedNamespace: {flags: [managed-namespace], env: [ARGO_MANAGED_NAMESPACE]}
  noLeaderElection: {env: [LEADER_ELECTION_DISABLE]}
  namespaced: {type: bool, flags: [namespaced], env: [ARGO_NAMESPACED]}
  configMap: {flags: [configmap], env: [ARGO_CONFIGMAP], default: workflow-controller-configmap}
  # The ConfigMap holds either one key for each option, or all options under the key config.
  namespaceKey: {file: {configMap: {name: workflow-controller-configmap, key: namespace}}}
  namespaceInConfig: {file: {configMap: {name: workflow-controller-configmap, key: config}}, keys: [namespace]}
  eventsKey: {file: {configMap: {name: workflow-controller-configmap, key: workflowEvents}}, keys: [enabled]}
  eventsInConfig: {file: {configMap: {name: workflow-controller-configmap, key: config}}, keys: [workflowEvents.enabled]}
when: [{setting: kubeconfig, set: false}]
# --managed-namespace has no effect without --namespaced.
watches:
  in:
    - {setting: managedNamespace, when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: true}]}
    - setting: namespace
      when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: false}, {setting: namespace, set: true}]
    - own: true
      when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: false}, {setting: namespace, set: false}]
    - setting: namespaceKey
      when:
        - {setting: namespaced, enabled: false}
        - {setting: configMap, has: [workflow-controller-configmap]}
        - {setting: namespaceKey, set: true, unknown: false}
    - setting: namespaceInConfig
      when:
        - {setting: namespaced, enabled: false}
        - {setting: configMap, has: [workflow-controller-configmap]}
        - {setting: namespaceInConfig, set: true, unknown: false}
  like: workflows.argoproj.io
needs:
  # The name of the Lease ends with the instance ID. That ID is in a ConfigMap, which can have any name.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: ">=3.0.0"}]
    when: [{not: {setting: noLeaderElection, has: ["true"]}}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.0.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/cmd/workflow-controller/main.go
  - id: task-sets
    reason: watches WorkflowTaskSets
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowtasksets], verbs: [list, watch]}
    versions: [{image: ">=3.2.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.2.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/cmd/workflow-controller/main.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/config/controller.go
    upstreamFix: {lacking: "0.9.1", fixed: "0.9.2"}
  - id: task-results
    reason: watches WorkflowTaskResults, and deletes them when their workflow ends
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowtaskresults], verbs: [list, watch, deletecollection]}
    versions: [{image: ">=3.3.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/workflow/controller/operator.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/operator.go
  - id: artifact-gc-tasks
    reason: watches WorkflowArtifactGCTasks
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowartifactgctasks], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: workflows
    reason: watches Workflows and updates them with their progress
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflows], verbs: [list, watch, update]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/operator.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/operator.go
  - id: cron-workflows
    reason: watches CronWorkflows
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [cronworkflows], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/cron/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/cron/controller.go
  # The namespace that is set in the ConfigMap does not limit this watch.
  - id: templates
    reason: watches WorkflowTemplates
    scope: watched
    watches:
      in:
        - {setting: managedNamespace, when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: true}]}
        - setting: namespace
          when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: false}, {setting: namespace, set: true}]
        - own: true
          when: [{setting: namespaced, enabled: true}, {setting: managedNamespace, set: false}, {setting: namespace, set: false}]
      like: workflowtemplates.argoproj.io
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowtemplates], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
  - id: pods
    reason: creates and watches each workflow's Pods
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch, create]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/workflowpod.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/workflowpod_deps.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/pod/controller.go
  - id: configmaps
    reason: watches the ConfigMaps that hold parameters and plugins
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/controller.go
  - id: own-config
    reason: reads its ConfigMap at startup
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${configMap}"], verbs: [get]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/config/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/config/controller.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/cmd/workflow-controller/main.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/cmd/workflow-controller/main.go
  - id: events
    reason: records Events on Workflows
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=3.4.0"}]
    when:
      - {setting: configMap, has: [workflow-controller-configmap]}
      - {not: {setting: eventsKey, has: ["false"], unknown: true}}
      - {not: {setting: eventsInConfig, has: ["false"], unknown: true}}
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/events/event_recorder_manager.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/events/event_recorder_manager.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/workflow/controller/operator.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/controller/operator.go
declined:
  - resources: [clusterworkflowtemplates.argoproj.io, namespaces]
    reason: It first checks whether it has the permission, and runs without them.
  - resources: [workflowtasksets.argoproj.io, workflowtasksets/status.argoproj.io, workflowartifactgctasks.argoproj.io]
    reason: Written only for workflows with HTTP or plugin templates, or with artifact garbage collection.
  - resources: [persistentvolumeclaims, persistentvolumeclaims/finalizers, poddisruptionbudgets.policy, secrets]
    reason: Used only for workflows that ask for them.
  - resources: [workflowtasksets/finalizers.argoproj.io, workflowtaskresults/finalizers.argoproj.io]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/argoproj/argo-helm", path: charts/argo-workflows}
tests:
  - {tag: v2.12.13, quiet: [leader-lease]}
  - {tag: v3.0.0, fires: [leader-lease]}
  - {tag: v3.0.3, env: {LEADER_ELECTION_DISABLE: "true"}, quiet: [leader-lease]}
  - {tag: v3.1.15, quiet: [task-sets]}
  - {tag: v3.2.0, fires: [task-sets]}
  - {tag: v3.2.11, quiet: [task-results]}
  - {tag: v3.3.0, fires: [task-results]}
  - {tag: v3.3.10, quiet: [artifact-gc-tasks]}
  - {tag: v3.4.0, fires: [artifact-gc-tasks]}
  - {tag: v4.1.2, args: [--kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v4.1.2, fires: [artifact-gc-tasks]}
  - {tag: v4.1.2, clusterWide: [task-sets, task-results, artifact-gc-tasks]}
  - {tag: v4.1.2, args: [--namespaced], namespaces: {task-sets: [test], task-results: [test], artifact-gc-tasks: [test]}}
  - {tag: v4.1.2, args: [--managed-namespace=jobs], clusterWide: [task-sets, task-results, artifact-gc-tasks]}
  - tag: v4.1.2
    args: [--namespaced, --managed-namespace=jobs]
    namespaces: {task-sets: [jobs], task-results: [jobs], artifact-gc-tasks: [jobs]}
  - {tag: v4.1.2, args: [--namespaced, --namespace=argo], namespaces: {task-sets: [argo], leader-lease: [argo]}}
  - {tag: v4.1.2, configMaps: {workflow-controller-configmap: {namespace: jobs}}, namespaces: {task-sets: [jobs]}}
  - {tag: v4.1.2, configMaps: {workflow-controller-configmap: {config: "namespace: jobs"}}, namespaces: {task-sets: [jobs]}}
  - {tag: v4.1.2, args: [--configmap=other], configMaps: {workflow-controller-configmap: {namespace: jobs}}, clusterWide: [task-sets]}
  - {tag: v3.4.0, fires: [workflows, cron-workflows, templates, pods, configmaps, own-config]}
  - {tag: v3.3.10, quiet: [workflows, cron-workflows, templates, pods, configmaps, own-config]}
  - {tag: v4.1.2, clusterWide: [workflows, cron-workflows, templates, pods, configmaps], namespaces: {own-config: [test]}}
  - tag: v4.1.2
    args: [--namespaced, --managed-namespace=shop]
    namespaces: {workflows: [shop], cron-workflows: [shop], templates: [shop], pods: [shop], configmaps: [shop]}
  - {tag: v3.4.0, configMaps: {workflow-controller-configmap: {config: "parallelism: 5"}}, fires: [events]}
  - {tag: v3.3.10, configMaps: {workflow-controller-configmap: {config: "parallelism: 5"}}, quiet: [events]}
  - {tag: v4.1.2, configMaps: {workflow-controller-configmap: {config: "workflowEvents: {enabled: false}"}}, quiet: [events]}
  - {tag: v4.1.2, configMaps: {workflow-controller-configmap: {workflowEvents: "enabled: false"}}, quiet: [events]}
  - {tag: v4.1.2, configMaps: {workflow-controller-configmap: {config: "parallelism: 5"}}, clusterWide: [events]}
  - {tag: v4.1.2, args: [--token=other], quiet: [leader-lease, templates]}
  - {tag: v4.1.2, args: [--namespaced], env: {POD_NAMESPACE: argo}, namespaces: {own-config: [argo], workflows: [argo], templates: [argo]}}
