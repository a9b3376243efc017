apiVersion: rolefit/v1
kind: Component
name: flux-notification-controller
images:
  - fluxcd/notification-controller
title: Flux notification-controller
repository: https://github.com/fluxcd/notification-controller
programs: [notification-controller]
checked: {from: 0.3.0, through: 1.9.3}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  shard: {flags: [watch-label-selector]}
  disableConfigWatchers: {type: bool, flags: [feature-gates], entry: DisableConfigWatchers}
  allNamespaces: {type: bool, flags: [watch-all-namespaces], default: "true"}
  runtimeNamespace: {env: [RUNTIME_NAMESPACE]}
when: [{setting: kubeconfig, set: false}]
watches:
  in: [{setting: runtimeNamespace, when: [{setting: allNamespaces, enabled: false}]}]
  like: alerts.notification.toolkit.fluxcd.io
needs:
  - id: early-leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["4ae6d3b3.fluxcd.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.6.0 <0.11.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v0.6.0/main.go
      - https://github.com/fluxcd/notification-controller/blob/v0.6.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # A shard's Lease has a name derived from its label selector.
  - id: leader-lease
    reason: uses a Lease, named after the controller, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [notification-controller-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.11.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: shard, set: false}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v0.11.0/main.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/main.go
  - id: alert-status
    reason: writes the status of each Alert with a patch, in place of an update
    scope: watched
    rules:
      - {apiGroups: [notification.toolkit.fluxcd.io], resources: [alerts/status], verbs: [patch]}
    versions: [{image: ">=0.12.0 <1.2.0"}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v0.12.0/controllers/alert_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/config/rbac/role.yaml
  - id: config-watchers
    reason: watches Secrets to reconcile when one changes
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    when: [{setting: disableConfigWatchers, enabled: false}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v1.7.0/internal/controller/receiver_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.7.5/main.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/main.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: receivers
    reason: watches Receivers, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [notification.toolkit.fluxcd.io], resources: [receivers], verbs: [list, watch, patch]}
      - {apiGroups: [notification.toolkit.fluxcd.io], resources: [receivers/status], verbs: [patch]}
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/internal/controller/receiver_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/internal/controller/receiver_controller.go
      - https://github.com/fluxcd/pkg/blob/runtime/v0.110.1/runtime/patch/patch.go
  - id: alerts
    reason: watches Alerts and Providers
    scope: watched
    rules:
      - {apiGroups: [notification.toolkit.fluxcd.io], resources: [alerts, providers], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/internal/controller/alert_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/internal/controller/alert_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/internal/controller/provider_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/internal/controller/provider_controller.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/main.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/main.go
      - https://github.com/fluxcd/notification-controller/blob/v1.2.0/internal/controller/receiver_controller.go
      - https://github.com/fluxcd/notification-controller/blob/v1.9.3/internal/controller/receiver_controller.go
declined:
  - resources: [serviceaccounts, serviceaccounts/token]
    reason: Used only for an object that names a ServiceAccount.
  - resources: ["*.source.toolkit.fluxcd.io", "*.image.toolkit.fluxcd.io"]
    reason: Read and annotated only for a Receiver that names them.
charts:
  - {repository: "https://github.com/fluxcd-community/helm-charts", path: charts/flux2}
tests:
  - {tag: v0.5.0, args: [--enable-leader-election], quiet: [early-leader-lease]}
  - {tag: v0.6.0, args: [--enable-leader-election], fires: [early-leader-lease]}
  - {tag: v0.6.0, quiet: [early-leader-lease]}
  - {tag: v0.10.0, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: v0.11.0, args: [--enable-leader-election], fires: [leader-lease], quiet: [early-leader-lease]}
  - {tag: v0.11.0, quiet: [leader-lease, alert-status]}
  - {tag: v0.12.0, fires: [alert-status]}
  - {tag: v1.2.0, quiet: [alert-status]}
  - {tag: v1.6.0, quiet: [config-watchers]}
  - {tag: v1.7.0, fires: [config-watchers]}
  - {tag: v1.7.5, args: [--feature-gates=DisableConfigWatchers=true], quiet: [config-watchers]}
  - {tag: v1.9.3, args: [--enable-leader-election, --watch-label-selector=shard=a], quiet: [leader-lease]}
  - {tag: v1.9.3, args: [--enable-leader-election, --kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.9.3, env: {RUNTIME_NAMESPACE: flux}, clusterWide: [config-watchers]}
  - {tag: v1.9.3, args: [--watch-all-namespaces=false], env: {RUNTIME_NAMESPACE: flux}, namespaces: {config-watchers: [flux]}}
  - {tag: v1.9.3, args: [--watch-all-namespaces=false], clusterWide: [config-watchers]}
  - {tag: v1.2.0, fires: [receivers, alerts, events]}
  - {tag: v1.1.0, quiet: [receivers, alerts, events]}
  - {tag: v1.9.3, clusterWide: [receivers, alerts, events]}
  - tag: v1.9.3
    args: [--watch-all-namespaces=false]
    env: {RUNTIME_NAMESPACE: shop}
    namespaces: {receivers: [shop], alerts: [shop], events: [shop]}
