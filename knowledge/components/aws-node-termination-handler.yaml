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
declined:
  - resources: [nodes]
    reason: From 1.9.0 it lists nodes by label, and falls back to a get when that is refused.
  - resources: [pods]
    reason: The chart gained get in 1.12.2. The program's own source has no such call, and the drain library was not traced.
charts:
  - {repository: "https://github.com/aws/aws-node-termination-handler", path: config/helm/aws-node-termination-handler, set: [emitKubernetesEvents=true]}
tests:
  - {tag: v1.13.0, env: {EMIT_KUBERNETES_EVENTS: "true"}, quiet: [events]}
  - {tag: v1.13.1, env: {EMIT_KUBERNETES_EVENTS: "true"}, fires: [events]}
  - {tag: v1.25.6, quiet: [events]}
