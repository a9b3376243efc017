apiVersion: rolefit/v1
kind: Component
name: flux-image-reflector-controller
images:
  - fluxcd/image-reflector-controller
title: Flux image-reflector-controller
repository: https://github.com/fluxcd/image-reflector-controller
programs: [image-reflector-controller]
checked: {from: 0.1.0, through: 1.2.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  shard: {flags: [watch-label-selector]}
  allNamespaces: {type: bool, flags: [watch-all-namespaces], default: "true"}
  runtimeNamespace: {env: [RUNTIME_NAMESPACE]}
when: [{setting: kubeconfig, set: false}]
watches:
  in: [{setting: runtimeNamespace, when: [{setting: allNamespaces, enabled: false}]}]
  like: imagerepositories.image.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [e189b2df.fluxcd.io], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.2.0 <0.8.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.2.0/main.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.2.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [image-reflector-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.8.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.8.0/main.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/main.go
  - id: patch-status
    reason: writes the status of its resources with a patch, in place of an update
    scope: watched
    rules:
      - {apiGroups: [image.toolkit.fluxcd.io], resources: [imagerepositories/status, imagepolicies/status], verbs: [patch]}
    versions: [{image: ">=0.9.0"}]
    sources:
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.9.0/controllers/imagerepository_controller.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.9.0/controllers/imagepolicy_controller.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/main.go
      - https://github.com/fluxcd/pkg/blob/1449666797ba6754a146dc2fbd64a2bc8ddfb59c/runtime/controller/watch.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: images
    reason: watches ImageRepositories and ImagePolicies, and adds their finalizer
    scope: watched
    rules:
      - {apiGroups: [image.toolkit.fluxcd.io], resources: [imagerepositories, imagepolicies], verbs: [list, watch, patch]}
    versions: [{image: ">=0.30.0"}]
    sources:
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.30.0/internal/controller/imagerepository_controller.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/internal/controller/imagerepository_controller.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.30.0/internal/controller/imagepolicy_controller.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/internal/controller/imagepolicy_controller.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.30.0"}]
    sources:
      - https://github.com/fluxcd/image-reflector-controller/blob/v0.30.0/main.go
      - https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/main.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/events/recorder.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
  - resources: [namespaces]
    reason: Read only for an ImagePolicy that refers to another namespace.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.1.0, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.2.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.2.0, quiet: [early-leader-lease]}
  - {tag: v0.7.1, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.8.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.8.0, quiet: [leader-lease, patch-status]}
  - {tag: v0.9.0, fires: [patch-status]}
  - {tag: v1.2.0, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.2.0, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.2.0, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [patch-status]}
  - {tag: v1.2.0, args: [--watch-all-namespaces=false], env: {RUNTIME_NAMESPACE: flux}, namespaces: {patch-status: [flux]}}
  - {tag: v1.2.0, args: [--watch-all-namespaces=false], clusterWide: [patch-status]}
  - {tag: v0.30.0, fires: [images, events]}
  - {tag: v0.29.1, quiet: [images, events]}
  - {tag: v1.2.0, clusterWide: [images, events]}
  - {tag: v1.2.0, args: [--watch-all-namespaces=false], env: {RUNTIME_NAMESPACE: shop}, namespaces: {images: [shop], events: [shop]}}
