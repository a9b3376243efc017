apiVersion: rolefit/v1
kind: Component
name: aws-node-termination-handler
images:
  - aws-node-termination-handler
title: AWS Node Termination Handler
repository: https://github.com/aws/aws-node-termination-handler
programs: [node-termination-handler]
checked: {from: 1.1.0, through: 1.25.6}
settings:
  emitEvents: {type: bool, flags: [emit-kubernetes-events], env: [EMIT_KUBERNETES_EVENTS], default: "false"}
  dryRun: {type: bool, flags: [dry-run], env: [DRY_RUN], default: "false"}
  cordonOnly: {type: bool, flags: [cordon-only], env: [CORDON_ONLY], default: "false"}
  spot: {type: bool, flags: [enable-spot-interruption-draining], env: [ENABLE_SPOT_INTERRUPTION_DRAINING], default: "true"}
  scheduled: {type: bool, flags: [enable-scheduled-event-draining], env: [ENABLE_SCHEDULED_EVENT_DRAINING], default: "true"}
  queue: {type: bool, flags: [enable-sqs-termination-draining], env: [ENABLE_SQS_TERMINATION_DRAINING], default: "false"}
  rebalance: {type: bool, flags: [enable-rebalance-draining], env: [ENABLE_REBALANCE_DRAINING], default: "false"}
  serverCache: {type: bool, flags: [use-apiserver-cache], env: [USE_APISERVER_CACHE], default: "false"}
  rebalanceMonitor: {type: bool, flags: [enable-rebalance-monitoring], env: [ENABLE_REBALANCE_MONITORING], default: "false"}
needs:
  - id: events
    reason: writes Events about nodes
    scope: namespace
    namespace: default
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.13.1"}]
    when: [{setting: emitEvents, enabled: true}]
    sources:
      - https://github.com/aws/aws-node-termination-handler/blob/v1.13.1/pkg/observability/k8s-events.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/observability/k8s-events.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls. A role with
  # list on nodes does not need get.
  - id: cordon
    reason: cordons a node that is about to stop
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, patch]}
    triggers: [patch]
    versions: [{image: ">=1.19.0"}]
    when:
      - {setting: dryRun, enabled: false}
      - any:
          - {setting: spot, enabled: true}
          - {setting: scheduled, enabled: true}
          - {setting: queue, enabled: true}
          - {setting: rebalance, enabled: true}
          - {setting: rebalanceMonitor, enabled: true}
    sources:
      - https://github.com/aws/aws-node-termination-handler/blob/v1.19.0/pkg/node/node.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/node/node.go
      - https://github.com/kubernetes/kubectl/blob/v0.21.1/pkg/drain/cordon.go
      - https://github.com/kubernetes/kubectl/blob/v0.30.4/pkg/drain/cordon.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/cmd/node-termination-handler.go
  - id: drain
    reason: evicts the pods of a node that is about to stop, and waits until they are gone
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get, list]}
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    versions: [{image: ">=1.19.0"}]
    when:
      - &drains
        all:
          - {setting: dryRun, enabled: false}
          - {setting: cordonOnly, enabled: false}
          - any:
              - {setting: spot, enabled: true}
              - {setting: scheduled, enabled: true}
              - {setting: queue, enabled: true}
              - {setting: rebalance, enabled: true}
      # With the API server's cache, it evicts only the pods that it listed for its Events. So if Events are off, it evicts none.
      - {any: [{setting: serverCache, enabled: false}, {setting: emitEvents, enabled: true}]}
    sources:
      - https://github.com/aws/aws-node-termination-handler/blob/v1.19.0/pkg/node/node.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/node/node.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.19.0/cmd/node-termination-handler.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/interruptionevent/draincordon/handler.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/config/config.go
      - https://github.com/kubernetes/kubectl/blob/v0.21.1/pkg/drain/drain.go
      - https://github.com/kubernetes/kubectl/blob/v0.30.4/pkg/drain/drain.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/observability/k8s-events.go
  - id: daemonsets
    reason: reads the DaemonSet that owns a pod before it drains the node
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [get]}
    versions: [{image: ">=1.19.0"}]
    when:
      - *drains
      - {setting: serverCache, enabled: false}
    sources:
      - https://github.com/aws/aws-node-termination-handler/blob/v1.19.0/pkg/node/node.go
      - https://github.com/aws/aws-node-termination-handler/blob/v1.25.6/pkg/node/node.go
      - https://github.com/kubernetes/kubectl/blob/v0.21.1/pkg/drain/filters.go
      - https://github.com/kubernetes/kubectl/blob/v0.30.4/pkg/drain/filters.go
declined:
  - resources: [nodes]
    reason: From 1.9.0 it lists nodes by label, and falls back to get if that is denied.
charts:
  - {repository: "https://github.com/aws/aws-node-termination-handler", path: config/helm/aws-node-termination-handler, set: [emitKubernetesEvents=true]}
tests:
  - {tag: v1.13.0, env: {EMIT_KUBERNETES_EVENTS: "true"}, quiet: [events]}
  - {tag: v1.13.1, env: {EMIT_KUBERNETES_EVENTS: "true"}, fires: [events]}
  - {tag: v1.25.6, quiet: [events]}
  - {tag: v1.18.2, quiet: [cordon, drain, daemonsets]}
  - {tag: v1.19.0, clusterWide: [cordon, drain, daemonsets]}
  - {tag: v1.25.6, env: {DRY_RUN: "true"}, quiet: [cordon, drain, daemonsets]}
  - {tag: v1.25.6, args: [--cordon-only], fires: [cordon], quiet: [drain, daemonsets]}
  - {tag: v1.25.6, env: {ENABLE_SPOT_INTERRUPTION_DRAINING: "false", ENABLE_SCHEDULED_EVENT_DRAINING: "false"}, quiet: [drain, daemonsets]}
  - {tag: v1.25.6, env: {ENABLE_SPOT_INTERRUPTION_DRAINING: "false", ENABLE_SCHEDULED_EVENT_DRAINING: "false", ENABLE_SQS_TERMINATION_DRAINING: "true"}, fires: [drain, daemonsets]}
  - {tag: v1.25.6, env: {ENABLE_SPOT_INTERRUPTION_DRAINING: "false", ENABLE_SCHEDULED_EVENT_DRAINING: "false", ENABLE_REBALANCE_DRAINING: "true"}, fires: [drain]}
  - {tag: v1.25.6, env: {USE_APISERVER_CACHE: "true", EMIT_KUBERNETES_EVENTS: "true"}, fires: [drain], quiet: [daemonsets]}
  - {tag: v1.25.6, env: {USE_APISERVER_CACHE: "true"}, fires: [cordon], quiet: [drain, daemonsets]}
  - {tag: v1.25.6, env: {ENABLE_SPOT_INTERRUPTION_DRAINING: "false", ENABLE_SCHEDULED_EVENT_DRAINING: "false"}, quiet: [cordon]}
  - {tag: v1.25.6, env: {ENABLE_SPOT_INTERRUPTION_DRAINING: "false", ENABLE_SCHEDULED_EVENT_DRAINING: "false", ENABLE_REBALANCE_MONITORING: "true"}, fires: [cordon], quiet: [drain]}
