apiVersion: rolefit/v1
kind: Component
name: widget
images:
  - acme/widget
title: Widget
repository: https://example.com/widget
programs: [widget]
checked: {from: 1.0.0, through: 1.9.0}
settings:
  lock: {flags: [lock]}
  lockNamespace: {flags: [lock-in]}
  namespaces: {type: list, flags: [watch], env: [WATCH]}
  features: {type: list, flags: [feature], env: [FEATURES], file: {flags: [config]}, keys: [features]}
watches: {setting: namespaces, like: services}
needs:
  - id: slices
    reason: watches EndpointSlices
    scope: watched
    rules: [{apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}]
    versions: [{image: ">=1.2.0"}]
    sources: [https://example.com/widget]
  - id: lock
    reason: takes a Lease
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{setting: lock, set: true}]
    sources: [https://example.com/widget]
  - id: secrets
    reason: reads Secrets
    scope: own
    rules: [{apiGroups: [""], resources: [secrets], verbs: [get]}]
    when: [{setting: features, has: [secrets]}]
    sources: [https://example.com/widget]
  - id: nodes
    reason: lists Nodes
    scope: cluster
    rules: [{apiGroups: [""], resources: [nodes], verbs: [list]}]
    when: [{setting: features, has: [nodes]}]
    sources: [https://example.com/widget]
  - id: roles
    reason: writes Roles
    scope: own
    rules: [{apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [create]}]
    when: [{setting: features, has: [roles]}]
    sources: [https://example.com/widget]
tests:
  - {tag: 1.1.0, quiet: [slices, lock, secrets, nodes, roles]}
  - {tag: 1.2.0, args: [--lock=a, "--feature=secrets,nodes,roles"], fires: [slices, lock, secrets, nodes, roles]}
