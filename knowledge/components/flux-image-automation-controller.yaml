apiVersion: rolefit/v1
kind: Component
name: flux-image-automation-controller
images:
  - fluxcd/image-automation-controller
title: Flux image-automation-controller
repository: https://github.com/fluxcd/image-automation-controller
programs: [image-automation-controller]
checked: {from: 0.1.0, through: 1.2.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  shard: {flags: [watch-label-selector]}
  allNamespaces: {type: bool, flags: [watch-all-namespaces], default: "true"}
  runtimeNamespace: {env: [RUNTIME_NAMESPACE]}
when: [{setting: kubeconfig, set: false}]
watches:
  in: [{setting: runtimeNamespace, when: [{setting: allNamespaces, enabled: false}]}]
  like: imageupdateautomations.image.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["79628f79.fluxcd.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.3.0 <0.8.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.3.0/main.go
      - https://github.com/fluxcd/image-automation-controller/blob/v0.3.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [image-automation-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.8.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.8.0/main.go
      - https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/main.go
  - id: image-policies
    reason: watches ImagePolicies
    scope: watched
    rules:
      - {apiGroups: [image.toolkit.fluxcd.io], resources: [imagepolicies], verbs: [list, watch]}
    versions: [{image: ">=0.8.0"}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.8.0/controllers/imageupdateautomation_controller.go
  - id: patch-status
    reason: writes the status of its resources with a patch, in place of an update
    scope: watched
    rules:
      - {apiGroups: [image.toolkit.fluxcd.io], resources: [imageupdateautomations/status], verbs: [patch]}
    versions: [{image: ">=0.8.0"}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.8.0/controllers/imageupdateautomation_controller.go
      - https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/main.go
      - https://github.com/fluxcd/pkg/blob/1449666797ba6754a146dc2fbd64a2bc8ddfb59c/runtime/controller/watch.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: automations
    reason: watches ImageUpdateAutomations, and adds their finalizer
    scope: watched
    rules:
      - {apiGroups: [image.toolkit.fluxcd.io], resources: [imageupdateautomations], verbs: [list, watch, patch]}
    versions: [{image: ">=0.38.0"}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.38.0/internal/controller/imageupdateautomation_controller.go
      - https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/internal/controller/imageupdateautomation_controller.go
  - id: git-repositories
    reason: watches GitRepositories
    scope: watched
    rules:
      - {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories], verbs: [list, watch]}
    versions: [{image: ">=0.38.0"}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.38.0/internal/controller/imageupdateautomation_controller.go
      - https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/internal/controller/imageupdateautomation_controller.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.38.0"}]
    sources:
      - https://github.com/fluxcd/image-automation-controller/blob/v0.38.0/main.go
      - https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/main.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/events/recorder.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
  - resources: [secrets]
    reason: Read only for a repository or signing key that names one.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.2.0, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.3.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.3.0, quiet: [early-leader-lease]}
  - {tag: v0.7.0, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.7.0, quiet: [image-policies, patch-status]}
  - {tag: v0.8.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.8.0, fires: [image-policies, patch-status], quiet: [leader-lease]}
  - {tag: v1.2.1, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.2.1, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.2.1, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [image-policies, patch-status]}
  - tag: v1.2.1
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: flux}
    namespaces: {image-policies: [flux], patch-status: [flux]}
  - {tag: v1.2.1, args: [--watch-all-namespaces=false], clusterWide: [image-policies, patch-status]}
  - {tag: v0.38.0, fires: [automations, git-repositories, events]}
  - {tag: v0.37.1, quiet: [automations, git-repositories, events]}
  - {tag: v1.2.1, clusterWide: [automations, git-repositories, events]}
  - tag: v1.2.1
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: shop}
    namespaces: {automations: [shop], git-repositories: [shop], events: [shop]}
