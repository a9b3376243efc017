apiVersion: rolefit/v1
kind: Component
name: flux-source-controller
images:
  - fluxcd/source-controller
title: Flux source-controller
repository: https://github.com/fluxcd/source-controller
programs: [source-controller]
checked: {from: 0.3.0, through: 1.9.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  shard: {flags: [watch-label-selector]}
  allNamespaces: {type: bool, flags: [watch-all-namespaces], default: "true"}
  runtimeNamespace: {env: [RUNTIME_NAMESPACE]}
when: [{setting: kubeconfig, set: false}]
watches:
  in: [{setting: runtimeNamespace, when: [{setting: allNamespaces, enabled: false}]}]
  like: gitrepositories.source.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["305740c0.fluxcd.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.6.0 <0.10.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v0.6.0/main.go
      - https://github.com/fluxcd/source-controller/blob/v0.6.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [source-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.10.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v0.10.0/main.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/main.go
  - id: oci-repositories
    reason: watches and patches OCIRepositories, and writes their status
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [ocirepositories], verbs: [list, watch, patch]}
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [ocirepositories/status], verbs: [patch]}
    triggers: [list, watch]
    versions: [{image: ">=0.26.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v0.26.0/main.go
      - https://github.com/fluxcd/source-controller/blob/v0.26.0/controllers/ocirepository_controller.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/main.go
      - https://github.com/fluxcd/pkg/blob/1449666797ba6754a146dc2fbd64a2bc8ddfb59c/runtime/controller/watch.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: git-repositories
    reason: watches GitRepositories, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories], verbs: [list, watch, patch]}
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v1.0.0/internal/controller/gitrepository_controller.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/gitrepository_controller.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: helm-repositories
    reason: watches HelmRepositories, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [helmrepositories], verbs: [list, watch, patch]}
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [helmrepositories/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v1.0.0/internal/controller/helmrepository_controller.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/helmrepository_controller.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: helm-charts
    reason: watches HelmCharts, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [helmcharts], verbs: [list, watch, patch]}
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [helmcharts/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v1.0.0/internal/controller/helmchart_controller.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/helmchart_controller.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: buckets
    reason: watches Buckets, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [buckets], verbs: [list, watch, patch]}
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [buckets/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v1.0.0/internal/controller/bucket_controller.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/controller/bucket_controller.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/source-controller/blob/v1.0.0/main.go
      - https://github.com/fluxcd/source-controller/blob/v1.9.1/main.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/events/recorder.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.5.6, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.6.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.6.0, quiet: [early-leader-lease]}
  - {tag: v0.9.1, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.10.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.10.0, quiet: [leader-lease]}
  - {tag: v0.25.11, quiet: [oci-repositories]}
  - {tag: v0.26.0, fires: [oci-repositories]}
  - {tag: v1.9.1, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.9.1, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.9.1, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [oci-repositories]}
  - {tag: v1.9.1, args: [--watch-all-namespaces=false], env: {RUNTIME_NAMESPACE: flux}, namespaces: {oci-repositories: [flux]}}
  - {tag: v1.9.1, args: [--watch-all-namespaces=false], clusterWide: [oci-repositories]}
  - {tag: v1.0.0, fires: [git-repositories, helm-repositories, helm-charts, buckets, events]}
  - {tag: v0.36.1, quiet: [git-repositories, helm-repositories, helm-charts, buckets, events]}
  - {tag: v1.9.1, clusterWide: [git-repositories, helm-repositories, helm-charts, buckets, events]}
  - tag: v1.9.1
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: shop}
    namespaces: {git-repositories: [shop], helm-repositories: [shop], helm-charts: [shop], buckets: [shop], events: [shop]}
