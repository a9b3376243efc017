apiVersion: rolefit/v1
kind: Component
name: flux-helm-controller
images:
  - fluxcd/helm-controller
title: Flux helm-controller
repository: https://github.com/fluxcd/helm-controller
programs: [helm-controller]
checked: {from: 0.3.0, through: 1.6.3}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  shard: {flags: [watch-label-selector]}
  externalArtifact: {type: bool, flags: [feature-gates], entry: ExternalArtifact}
  disableConfigWatchers: {type: bool, flags: [feature-gates], entry: DisableConfigWatchers}
  allNamespaces: {type: bool, flags: [watch-all-namespaces], default: "true"}
  runtimeNamespace: {env: [RUNTIME_NAMESPACE]}
when: [{setting: kubeconfig, set: false}]
watches:
  in: [{setting: runtimeNamespace, when: [{setting: allNamespaces, enabled: false}]}]
  like: helmreleases.helm.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["5b6ca942.fluxcd.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.5.0 <0.9.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v0.5.0/main.go
      - https://github.com/fluxcd/helm-controller/blob/v0.5.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [helm-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.9.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v0.9.0/main.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/main.go
  - id: oci-repositories
    reason: watches OCIRepositories
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [ocirepositories], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.0.0/internal/controller/helmrelease_controller.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_manager.go
  - id: config-watchers
    reason: watches ConfigMaps and Secrets to reconcile when one changes
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
    versions: [{image: ">=1.4.0"}]
    when: [{setting: disableConfigWatchers, enabled: false}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.4.0/internal/controller/helmrelease_manager.go
      - https://github.com/fluxcd/helm-controller/blob/v1.4.4/main.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/main.go
      - https://github.com/fluxcd/pkg/blob/1449666797ba6754a146dc2fbd64a2bc8ddfb59c/runtime/controller/watch.go
  - id: external-artifacts
    reason: watches ExternalArtifacts
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [externalartifacts], verbs: [list, watch]}
    versions: [{image: ">=1.4.0"}]
    when: [{setting: externalArtifact, enabled: true}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.4.0/main.go
      - https://github.com/fluxcd/helm-controller/blob/v1.4.0/internal/controller/helmrelease_manager.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: helm-releases
    reason: watches HelmReleases, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [list, watch, patch]}
      - {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.0.0/internal/controller/helmrelease_controller.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_manager.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: helm-charts
    reason: watches HelmCharts
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [helmcharts], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.0.0/internal/controller/helmrelease_controller.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_manager.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/helm-controller/blob/v1.0.0/main.go
      - https://github.com/fluxcd/helm-controller/blob/v1.6.3/main.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/events/recorder.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.4.4, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.5.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.5.0, quiet: [early-leader-lease]}
  - {tag: v0.8.2, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.9.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.9.0, quiet: [leader-lease]}
  - {tag: v0.37.4, quiet: [oci-repositories]}
  - {tag: v1.0.0, fires: [oci-repositories]}
  - {tag: v1.3.0, quiet: [config-watchers]}
  - {tag: v1.3.0, args: [--feature-gates=ExternalArtifact=true], quiet: [external-artifacts]}
  - {tag: v1.4.0, fires: [config-watchers], quiet: [external-artifacts]}
  - {tag: v1.4.0, args: [--feature-gates=ExternalArtifact=true], fires: [external-artifacts]}
  - {tag: v1.4.4, args: [--feature-gates=DisableConfigWatchers=true], quiet: [config-watchers]}
  - {tag: v1.6.3, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.6.3, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.6.3, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [oci-repositories, config-watchers]}
  - tag: v1.6.3
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: flux}
    namespaces: {oci-repositories: [flux], config-watchers: [flux]}
  - {tag: v1.6.3, args: [--watch-all-namespaces=false], clusterWide: [oci-repositories, config-watchers]}
  - {tag: v1.0.0, fires: [helm-releases, helm-charts, events]}
  - {tag: v0.37.4, quiet: [helm-releases, helm-charts, events]}
  - {tag: v1.6.3, clusterWide: [helm-releases, helm-charts, events]}
  - tag: v1.6.3
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: shop}
    namespaces: {helm-releases: [shop], helm-charts: [shop], events: [shop]}
