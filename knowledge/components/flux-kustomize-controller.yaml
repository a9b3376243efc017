apiVersion: rolefit/v1
kind: Component
name: flux-kustomize-controller
images:
  - fluxcd/kustomize-controller
title: Flux kustomize-controller
repository: https://github.com/fluxcd/kustomize-controller
programs: [kustomize-controller]
checked: {from: 0.3.0, through: 1.9.4}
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
  like: kustomizations.kustomize.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["7593cc5d.fluxcd.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.6.0 <0.10.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v0.6.0/main.go
      - https://github.com/fluxcd/kustomize-controller/blob/v0.6.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kustomize-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.10.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v0.10.0/main.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/main.go
  - id: oci-repositories
    reason: watches OCIRepositories
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [ocirepositories], verbs: [list, watch]}
    versions: [{image: ">=0.27.0"}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v0.27.0/controllers/kustomization_controller.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_manager.go
  - id: config-watchers
    reason: watches ConfigMaps and Secrets to reconcile when one changes
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    when: [{setting: disableConfigWatchers, enabled: false}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v1.7.0/internal/controller/kustomization_manager.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.7.3/main.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/main.go
      - https://github.com/fluxcd/pkg/blob/1449666797ba6754a146dc2fbd64a2bc8ddfb59c/runtime/controller/watch.go
  - id: external-artifacts
    reason: watches ExternalArtifacts
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [externalartifacts], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    when: [{setting: externalArtifact, enabled: true}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v1.7.0/main.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.7.0/internal/controller/kustomization_manager.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: kustomizations
    reason: watches Kustomizations, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations], verbs: [list, watch, patch]}
      - {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations/status], verbs: [patch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v1.0.0/internal/controller/kustomization_controller.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_manager.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: sources
    reason: watches GitRepositories and Buckets
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories, buckets], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v1.0.0/internal/controller/kustomization_controller.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_manager.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/fluxcd/kustomize-controller/blob/v1.0.0/main.go
      - https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/main.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/events/recorder.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.5.3, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.6.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.6.0, quiet: [early-leader-lease]}
  - {tag: v0.9.3, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.10.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.10.0, quiet: [leader-lease]}
  - {tag: v0.26.3, quiet: [oci-repositories]}
  - {tag: v0.27.0, fires: [oci-repositories]}
  - {tag: v1.6.1, quiet: [config-watchers]}
  - {tag: v1.6.1, args: [--feature-gates=ExternalArtifact=true], quiet: [external-artifacts]}
  - {tag: v1.7.0, fires: [config-watchers], quiet: [external-artifacts]}
  - {tag: v1.7.0, args: [--feature-gates=ExternalArtifact=true], fires: [external-artifacts]}
  - {tag: v1.7.3, args: [--feature-gates=DisableConfigWatchers=true], quiet: [config-watchers]}
  - {tag: v1.9.4, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.9.4, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.9.4, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [oci-repositories, config-watchers]}
  - tag: v1.9.4
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: flux}
    namespaces: {oci-repositories: [flux], config-watchers: [flux]}
  - {tag: v1.9.4, args: [--watch-all-namespaces=false], clusterWide: [oci-repositories, config-watchers]}
  - {tag: v1.0.0, fires: [kustomizations, sources, events]}
  - {tag: v0.35.1, quiet: [kustomizations, sources, events]}
  - {tag: v1.9.4, clusterWide: [kustomizations, sources, events]}
  - tag: v1.9.4
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: shop}
    namespaces: {kustomizations: [shop], sources: [shop], events: [shop]}
