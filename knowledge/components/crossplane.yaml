apiVersion: rolefit/v1
kind: Component
name: crossplane
images:
  - crossplane/crossplane
title: Crossplane
repository: https://github.com/crossplane/crossplane
programs: [crossplane]
checked: {from: 1.2.0, through: 2.3.4}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [leader-election, l], env: [LEADER_ELECTION]}
  webhooks: {type: bool, flags: [enable-webhooks, webhook-enabled], env: [ENABLE_WEBHOOKS, WEBHOOK_ENABLED], default: "true"}
  usages: {type: bool, flags: [enable-usages], default: "true"}
  operations: {type: bool, flags: [enable-operations]}
  namespacedCache: {type: bool, flags: [watch-cache-namespaced]}
  namespace: {flags: [namespace, "n"], env: [POD_NAMESPACE], default: crossplane-system}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [crossplane-leader-election-core], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{argument: [start]}, {not: {argument: [rbac]}}, {setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/crossplane/crossplane/blob/v1.2.0/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v1.6.0/cmd/crossplane/core/core.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  - id: rbac-manager-lease
    reason: uses a Lease for leader election in its RBAC manager
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [crossplane-leader-election-rbac], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{argument: [start]}, {argument: [rbac]}, {setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/crossplane/crossplane/blob/v1.2.0/cmd/crossplane/rbac/rbac.go
      - https://github.com/crossplane/crossplane/blob/v1.6.0/cmd/crossplane/rbac/rbac.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  - id: usages
    reason: watches Usages and ClusterUsages in protection.crossplane.io
    scope: cluster
    rules:
      - {apiGroups: [protection.crossplane.io], resources: [usages, clusterusages], verbs: [list, watch]}
    versions: [{image: ">=2.0.0"}]
    when:
      - {argument: [start]}
      - {not: {argument: [rbac]}}
      - {setting: usages, enabled: true}
      - {setting: webhooks, enabled: true}
      - {setting: namespacedCache, enabled: false}
    sources:
      - https://github.com/crossplane/crossplane/blob/v2.0.0/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/cmd/crossplane/core/core.go
  # --watch-cache-namespaced limits the cache to one namespace. Cluster-scoped kinds are still listed cluster-wide.
  - id: namespaced-usages
    reason: watches the Usages of one namespace in protection.crossplane.io
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [protection.crossplane.io], resources: [usages], verbs: [list, watch]}
    versions: [{image: ">=2.2.0"}]
    when:
      - {argument: [start]}
      - {not: {argument: [rbac]}}
      - {setting: usages, enabled: true}
      - {setting: webhooks, enabled: true}
      - {setting: namespacedCache, enabled: true}
    sources:
      - https://github.com/crossplane/crossplane/blob/v2.2.0/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/internal/protection/usage/finder.go
  - id: cluster-usages
    reason: watches ClusterUsages in protection.crossplane.io, even if its cache is limited to one namespace
    scope: cluster
    rules:
      - {apiGroups: [protection.crossplane.io], resources: [clusterusages], verbs: [list, watch]}
    versions: [{image: ">=2.2.0"}]
    when:
      - {argument: [start]}
      - {not: {argument: [rbac]}}
      - {setting: usages, enabled: true}
      - {setting: webhooks, enabled: true}
      - {setting: namespacedCache, enabled: true}
    sources:
      - https://github.com/crossplane/crossplane/blob/v2.2.0/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/internal/protection/usage/finder.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.23.1/pkg/cache/multi_namespace_cache.go
  - id: operations
    reason: watches Operations, CronOperations and WatchOperations
    scope: cluster
    rules:
      - {apiGroups: [ops.crossplane.io], resources: [operations, cronoperations, watchoperations], verbs: [list, watch]}
    versions: [{image: ">=2.0.0"}]
    when: [{argument: [start]}, {not: {argument: [rbac]}}, {setting: operations, enabled: true}]
    sources:
      - https://github.com/crossplane/crossplane/blob/v2.0.0/cmd/crossplane/core/core.go
      - https://github.com/crossplane/crossplane/blob/v2.3.4/cmd/crossplane/core/core.go
declined:
  - resources: [customresourcedefinitions/status.apiextensions.k8s.io]
    reason: Patched only if a CRD still lists an old stored version.
  - resources: [compositeresourcedefinitions/finalizers.apiextensions.crossplane.io, providerrevisions/finalizers.pkg.crossplane.io, namespaces/finalizers]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/crossplane/crossplane", path: cluster/charts/crossplane}
tests:
  - {tag: v1.2.0, args: [core, start], env: {LEADER_ELECTION: "true"}, fires: [leader-lease], quiet: [rbac-manager-lease]}
  - {tag: v1.2.0, args: [core, start], quiet: [leader-lease]}
  - {tag: v1.2.0, args: [core, init], env: {LEADER_ELECTION: "true"}, quiet: [leader-lease]}
  - {tag: v1.2.0, args: [rbac, start], env: {LEADER_ELECTION: "true"}, fires: [rbac-manager-lease], quiet: [leader-lease]}
  - {tag: v1.20.0, args: [core, start], quiet: [usages]}
  - {tag: v1.20.0, args: [core, start, --enable-operations], quiet: [operations]}
  - {tag: v2.0.0, args: [core, start], fires: [usages], quiet: [operations]}
  - {tag: v2.0.0, args: [core, start, --enable-usages=false], quiet: [usages]}
  - {tag: v2.0.0, args: [core, start, --enable-operations], fires: [operations]}
  - {tag: v2.3.4, args: [core, start], clusterWide: [usages], quiet: [namespaced-usages, cluster-usages]}
  - {tag: v2.1.8, args: [core, start, --watch-cache-namespaced], quiet: [namespaced-usages, cluster-usages]}
  - tag: v2.2.0
    args: [core, start, --watch-cache-namespaced]
    namespaces: {namespaced-usages: [crossplane-system]}
    clusterWide: [cluster-usages]
    quiet: [usages]
  - {tag: v2.3.4, args: [core, start, --watch-cache-namespaced], env: {POD_NAMESPACE: a}, namespaces: {namespaced-usages: [a]}}
  - {tag: v2.3.4, args: [core, start, --watch-cache-namespaced, -n, b], env: {POD_NAMESPACE: a}, namespaces: {namespaced-usages: [b]}}
  - {tag: v2.3.4, args: [core, start, --watch-cache-namespaced, --enable-usages=false], quiet: [namespaced-usages, cluster-usages]}
