apiVersion: rolefit/v1
kind: Component
name: reloader
images:
  - stakater/reloader
title: Reloader
repository: https://github.com/stakater/Reloader
programs: [manager, Reloader]
checked: {from: 0.0.50, through: 1.4.21}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  namespace: {env: [KUBERNETES_NAMESPACE]}
  namespaces: {type: list, flags: [namespaces]}
  # An older release exits if it is given --namespaces.
  takesNamespaces: {type: bool, defaults: [{image: ">=1.4.20", value: "true"}], default: "false"}
  namespaceSelector: {type: list, flags: [namespace-selector]}
  ignoredWorkloads: {type: list, flags: [ignored-workload-types]}
  webhook: {flags: [webhook-url]}
  highAvailability: {type: bool, flags: [enable-ha]}
  argoRollouts: {flags: [is-Argo-Rollouts]}
  csi: {type: bool, flags: [enable-csi-integration]}
  ignoredResources: {type: list, flags: [resources-to-ignore]}
when:
  - {setting: kubeconfig, set: false}
  - {any: [{setting: takesNamespaces, enabled: true}, {setting: namespaces, set: false, unknown: true}]}
watches:
  in:
    - {setting: namespaces, image: ">=1.4.20", when: [{setting: namespaces, set: true}]}
    - {setting: namespace, when: [{any: [{setting: takesNamespaces, enabled: false}, {setting: namespaces, set: false}]}]}
  like: deployments.apps
needs:
  - id: rollouts
    reason: lists Argo Rollouts when a ConfigMap or Secret changes, and restarts those that use it
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [rollouts], verbs: [list, update]}
    triggers: [list]
    versions: [{image: ">=0.0.86"}]
    when: [{setting: argoRollouts, has: ["true"]}, {setting: webhook, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.86/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v0.0.122/internal/pkg/callbacks/rolling_upgrade.go
  - id: events
    reason: records an event for each reload
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.0.122"}]
    when: [{setting: webhook, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.122/internal/pkg/controller/controller.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/handler/upgrade.go
  # 0.0.123 and 0.0.124 spell the name of the lock differently.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [stakater-reloader-lock], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.0.125"}]
    when: [{setting: highAvailability, enabled: true}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.125/internal/pkg/constants/constants.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/cmd/reloader.go
  - id: get-namespaces
    reason: reads each Namespace to match it against its selector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [get]}
    versions: [{image: ">=0.0.129 <1.0.22"}]
    when: [{setting: namespaceSelector, set: true}, {setting: namespace, set: false}, {setting: namespaces, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.129/internal/pkg/controller/controller.go
  - id: watch-namespaces
    reason: watches Namespaces to match them against its selector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.0.22"}]
    when: [{setting: namespaceSelector, set: true}, {setting: namespace, set: false}, {setting: namespaces, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v1.0.22/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/cmd/reloader.go
  - id: cronjobs
    reason: lists CronJobs when a ConfigMap or Secret changes
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [cronjobs], verbs: [list]}
    versions: [{image: ">=1.0.42", cluster: ">=1.21"}]
    when: [{not: {setting: ignoredWorkloads, has: [cronjobs]}}, {setting: webhook, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v1.0.42/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/callbacks/rolling_upgrade.go
    upstreamFix: {lacking: "1.0.42", fixed: "1.0.43"}
  - id: jobs
    reason: lists Jobs when a ConfigMap or Secret changes
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list]}
    versions: [{image: ">=1.3.0"}]
    when: [{not: {setting: ignoredWorkloads, has: [jobs]}}, {setting: webhook, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v1.3.0/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/callbacks/rolling_upgrade.go
  - id: patch-workloads
    reason: restarts workloads with a patch, in place of an update
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments, daemonsets, statefulsets], verbs: [patch]}
    versions: [{image: ">=1.4.3"}]
    when: [{setting: webhook, set: false}]
    sources:
      - https://github.com/stakater/Reloader/blob/v1.4.3/internal/pkg/handler/upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.3/internal/pkg/callbacks/rolling_upgrade.go
  - id: secret-provider-statuses
    reason: watches the pod statuses of the Secrets Store CSI driver
    scope: watched
    rules:
      - {apiGroups: [secrets-store.csi.x-k8s.io], resources: [secretproviderclasspodstatuses], verbs: [list, watch]}
    versions: [{image: ">=1.4.13"}]
    when:
      - {setting: csi, enabled: true}
      - {served: secretproviderclasspodstatuses.secrets-store.csi.x-k8s.io, unknown: true}
    sources:
      - https://github.com/stakater/Reloader/blob/v1.4.13/pkg/kube/client.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/cmd/reloader.go
  - id: configmaps
    reason: watches ConfigMaps
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when: [{not: {setting: ignoredResources, matches: "(?i)^configmaps$"}}]
    sources:
      - https://github.com/stakater/Reloader/blob/v1.4.20/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v0.0.50/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/controller/controller.go
  - id: secrets
    reason: watches Secrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    when: [{not: {setting: ignoredResources, matches: "(?i)^secrets$"}}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.50/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/cmd/reloader.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/controller/controller.go
  - id: workloads
    reason: lists workloads when a ConfigMap or Secret changes
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets, deployments, statefulsets], verbs: [list]}
    when:
      - {setting: webhook, set: false}
      # With a selector it uses workloads only in the namespaces that match, which manifests do not show.
      - &noSelector {any: [{setting: namespaceSelector, set: false}, {setting: namespace, set: true}, {setting: namespaces, set: true}]}
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.129/internal/pkg/controller/controller.go
      - https://github.com/stakater/Reloader/blob/v0.0.50/internal/pkg/callbacks/rolling_upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/callbacks/rolling_upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.21/internal/pkg/handler/upgrade.go
  - id: update-workloads
    reason: restarts workloads with an update
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets, deployments, statefulsets], verbs: [update]}
    versions: [{image: "<1.4.3"}]
    when: [{setting: webhook, set: false}, *noSelector]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.50/internal/pkg/callbacks/rolling_upgrade.go
      - https://github.com/stakater/Reloader/blob/v1.4.2/internal/pkg/callbacks/rolling_upgrade.go
unused:
  - id: extensions-workloads
    reason: uses workloads only in the apps group
    resources: [deployments.extensions, daemonsets.extensions]
    versions: [{image: ">=0.0.50"}]
    sources:
      - https://github.com/stakater/Reloader/blob/v0.0.50/internal/pkg/callbacks/rolling_upgrade.go
declined:
  - resources: [jobs.batch, cronjobs.batch]
    reason: Jobs are read by name, created and deleted only for a CronJob or Job that asks to be reloaded.
  - resources: [configmaps]
    reason: From 1.4.6 it writes a ConfigMap that describes itself. If that is denied, it logs one warning, and nothing else is affected.
  - resources: [secretproviderclasses.secrets-store.csi.x-k8s.io]
    reason: Read only when a mounted secret changes.
charts:
  - {repository: "https://github.com/stakater/Reloader", path: deployments/kubernetes/chart/reloader}
tests:
  - {tag: v0.0.82, args: [--is-Argo-Rollouts=true], quiet: [rollouts]}
  - {tag: v0.0.86, args: [--is-Argo-Rollouts=true], fires: [rollouts]}
  - {tag: v0.0.86, quiet: [rollouts]}
  - {tag: v0.0.121, quiet: [events]}
  - {tag: v0.0.122, fires: [events]}
  - {tag: v0.0.124, args: [--enable-ha=true], quiet: [leader-lease]}
  - {tag: v0.0.125, args: [--enable-ha=true], fires: [leader-lease]}
  - {tag: v0.0.125, quiet: [leader-lease]}
  - {tag: v0.0.128, args: ["--namespace-selector=a:b"], quiet: [get-namespaces]}
  - {tag: v0.0.129, args: ["--namespace-selector=a:b"], fires: [get-namespaces]}
  - {tag: v0.0.129, quiet: [get-namespaces]}
  - {tag: v1.0.21, args: ["--namespace-selector=a:b"], quiet: [watch-namespaces]}
  - {tag: v1.0.22, args: ["--namespace-selector=a:b"], fires: [watch-namespaces], quiet: [get-namespaces]}
  - {tag: v1.0.22, quiet: [watch-namespaces]}
  - {tag: v1.0.41, quiet: [cronjobs]}
  - {tag: v1.0.42, fires: [cronjobs]}
  - {tag: v1.0.42, cluster: "1.20", quiet: [cronjobs]}
  - {tag: v1.2.1, quiet: [jobs]}
  - {tag: v1.3.0, fires: [jobs]}
  - {tag: v1.4.2, quiet: [patch-workloads]}
  - {tag: v1.4.3, fires: [patch-workloads]}
  - {tag: v1.4.12, args: [--enable-csi-integration=true], quiet: [secret-provider-statuses]}
  - {tag: v1.4.13, args: [--enable-csi-integration=true], fires: [secret-provider-statuses]}
  - {tag: v1.4.13, quiet: [secret-provider-statuses]}
  - {tag: v1.4.21, args: ["--webhook-url=http://hooks"], quiet: [events, cronjobs, patch-workloads]}
  - {tag: v1.4.21, env: {KUBECONFIG: /etc/kubeconfig}, quiet: [events]}
  - {tag: v1.4.21, args: ["--namespace-selector=a:b"], env: {KUBERNETES_NAMESPACE: team}, quiet: [watch-namespaces]}
  - {tag: v1.4.21, args: ["--ignored-workload-types=jobs,cronjobs"], quiet: [cronjobs]}
  - {tag: v1.4.21, args: [--ignored-workload-types=jobs], fires: [cronjobs], quiet: [jobs]}
  - {tag: v1.4.21, clusterWide: [jobs, events]}
  - {tag: v1.4.21, args: [--enable-ha], env: {KUBERNETES_NAMESPACE: a}, namespaces: {jobs: [a], leader-lease: [test]}, names: {leader-lease: [stakater-reloader-lock]}}
  - {tag: v1.4.21, args: ["--namespaces=b,c"], env: {KUBERNETES_NAMESPACE: a}, namespaces: {jobs: [b, c], patch-workloads: [b, c]}}
  - {tag: v0.0.50, clusterWide: [configmaps, secrets, workloads, update-workloads]}
  - {tag: v0.0.50, args: [--resources-to-ignore=configMaps], fires: [secrets], quiet: [configmaps]}
  - {tag: v1.4.2, env: {KUBERNETES_NAMESPACE: a}, namespaces: {configmaps: [a], secrets: [a], workloads: [a], update-workloads: [a]}}
  - {tag: v1.4.2, args: ["--webhook-url=http://hooks"], fires: [configmaps, secrets], quiet: [workloads, update-workloads]}
  - {tag: v1.4.3, fires: [workloads], quiet: [update-workloads]}
  - {tag: v1.4.21, args: [--resources-to-ignore=configmaps], quiet: [configmaps]}
  - {tag: v1.4.21, args: [--resources-to-ignore=secrets], fires: [configmaps], quiet: [secrets]}
  - {tag: v0.0.42, used: [extensions-workloads]}
  - {tag: v0.0.50, unused: [extensions-workloads]}
  - {tag: v1.4.19, args: [--namespaces=b], quiet: [configmaps, secrets, workloads]}
  - {tag: v1.4.20, args: [--namespaces=b], namespaces: {configmaps: [b], secrets: [b], workloads: [b]}}
  - {tag: v1.4.21, env: {KUBERNETES_NAMESPACE: "a,b"}, unknown: [configmaps, secrets, workloads]}
  - {tag: v1.4.2, args: [--namespace-selector=a=b], clusterWide: [configmaps, secrets], quiet: [workloads, update-workloads]}
  - {tag: v1.4.2, args: [--namespace-selector=a=b], env: {KUBERNETES_NAMESPACE: a}, namespaces: {workloads: [a], update-workloads: [a]}}
