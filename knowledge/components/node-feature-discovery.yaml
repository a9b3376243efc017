apiVersion: rolefit/v1
kind: Component
name: node-feature-discovery
images:
  - node-feature-discovery
title: Node Feature Discovery
repository: https://github.com/kubernetes-sigs/node-feature-discovery
programs: [nfd-master, nfd-worker, nfd-gc, nfd-topology-updater]
checked: {from: 0.8.0, through: 0.19.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  prune: {type: bool, flags: [prune], default: "false"}
  controller: {type: bool, flags: [crd-controller, featurerules-controller], default: "true"}
  featureAPI:
    type: bool
    flags: [enable-nodefeature-api]
    defaults: [{image: "<0.14.0", value: "false"}]
    default: "true"
  featureGate: {type: bool, flags: [feature-gates], entry: NodeFeatureAPI, default: "true"}
  groupGate: {type: bool, flags: [feature-gates], entry: NodeFeatureGroupAPI, default: "false"}
  leaderElect: {type: bool, flags: [enable-leader-election], default: "false"}
  namespaceSelector:
    file: {flags: [config], paths: [/etc/kubernetes/node-feature-discovery/nfd-master.conf]}
    keys: [restrictions.nodeFeatureNamespaceSelector]
  options: {flags: [options]}
  noPublish:
    type: bool
    flags: [no-publish]
    file: {flags: [config], paths: [/etc/kubernetes/node-feature-discovery/nfd-worker.conf]}
    keys: [core.noPublish]
    default: "false"
  noOwnerRefs:
    type: bool
    flags: [no-owner-refs]
    file: {flags: [config], paths: [/etc/kubernetes/node-feature-discovery/nfd-worker.conf]}
    keys: [core.noOwnerRefs]
    default: "false"
  owners:
    type: list
    flags: [owner-refs]
    file: {flags: [config], paths: [/etc/kubernetes/node-feature-discovery/nfd-worker.conf]}
    keys: [core.ownerRefs]
    default: pod,ds
  podName: {env: [POD_NAME]}
  masterNoPublish:
    type: bool
    flags: [no-publish]
    file: {flags: [config], paths: [/etc/kubernetes/node-feature-discovery/nfd-master.conf]}
    keys: [noPublish]
    default: "false"
when: [{setting: kubeconfig, set: false}, {setting: prune, enabled: false}]
needs:
  - id: master-rules
    reason: watches NodeFeatureRules
    scope: cluster
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeaturerules], verbs: [list, watch]}
    versions: [{image: ">=0.10.0"}]
    when: [{argument: [nfd-master]}, {setting: controller, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.10.0/pkg/nfd-master/nfd-master.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.10.0/pkg/nfd-master/nodefeaturerule-controller.go
  - id: master-features
    reason: watches the NodeFeatures that its workers write
    scope: cluster
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeatures], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {argument: [nfd-master]}
      - {setting: controller, enabled: true}
      - {setting: featureAPI, enabled: true}
      - {setting: featureGate, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.12.0/pkg/nfd-master/nfd-api-controller.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.0/cmd/nfd-master/main.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.16.0/pkg/nfd-master/nfd-master.go
  - id: master-groups-ungated
    reason: watches NodeFeatureGroups, even if their feature gate is off
    scope: cluster
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeaturegroups], verbs: [list, watch]}
    versions: [{image: ">=0.16.0 <0.16.8"}, {image: ">=0.17.0 <0.17.3"}]
    when: [{argument: [nfd-master]}, {setting: controller, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.16.0/pkg/nfd-master/nfd-api-controller.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.16.0/pkg/nfd-master/nfd-master.go
  - id: master-groups
    reason: watches NodeFeatureGroups
    scope: cluster
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeaturegroups], verbs: [list, watch]}
    versions: [{image: ">=0.16.8 <0.17.0"}, {image: ">=0.17.3"}]
    when: [{argument: [nfd-master]}, {setting: controller, enabled: true}, {setting: groupGate, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.3/pkg/nfd-master/nfd-master.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-master/nfd-api-controller.go
  - id: master-group-status
    reason: writes the status of NodeFeatureGroups
    scope: own
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeaturegroups/status], verbs: [update]}
    versions: [{image: ">=0.16.0"}]
    when: [{argument: [nfd-master]}, {setting: controller, enabled: true}, {setting: groupGate, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.16.0/pkg/nfd-master/nfd-master.go
  - id: master-namespaces
    reason: watches Namespaces to limit which of them it accepts NodeFeatures from
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.17.0"}]
    when: [{argument: [nfd-master]}, {setting: namespaceSelector, set: true, unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-master/nfd-api-controller.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-master/namespace-lister.go
  - id: master-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [nfd-master.nfd.kubernetes.io], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.14.0"}]
    when: [{argument: [nfd-master]}, {setting: controller, enabled: true}, {setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.0/pkg/nfd-master/nfd-master.go
  - id: worker-features
    reason: writes its node's features to a NodeFeature
    scope: own
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeatures], verbs: [get, create, update]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {argument: [nfd-worker]}
      - {setting: featureAPI, enabled: true}
      - {setting: featureGate, enabled: true}
      - {setting: noPublish, enabled: false}
      - {not: {setting: options, matches: "(?i)noPublish"}}
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.12.0/pkg/nfd-client/worker/nfd-worker.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.0/cmd/nfd-worker/main.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.16.2/pkg/nfd-worker/nfd-worker.go
  - id: worker-pod
    reason: reads its own pod to make its DaemonSet the owner of the NodeFeature
    scope: own
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.15.6 <0.16.0"}, {image: ">=0.16.2"}]
    when:
      - {argument: [nfd-worker]}
      - {setting: podName, set: true, unknown: true}
      - {setting: noOwnerRefs, enabled: false}
      - {setting: owners, has: [ds]}
      - {not: {setting: options, matches: "(?i)ownerRefs"}}
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.15.6/pkg/nfd-worker/nfd-worker.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-worker/nfd-worker.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-worker/nfd-worker.go
  - id: worker-node
    reason: reads its node to make it the owner of the NodeFeature
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.19.0"}]
    when:
      - {argument: [nfd-worker]}
      - {setting: noOwnerRefs, enabled: false}
      - {setting: owners, has: [node], unknown: false}
      - {not: {setting: options, matches: "(?i)ownerRefs"}}
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-worker/nfd-worker.go
  - id: gc-features
    reason: deletes the NodeFeatures of nodes that are gone
    scope: cluster
    rules:
      - {apiGroups: [nfd.k8s-sigs.io], resources: [nodefeatures], verbs: [list, delete]}
    versions: [{image: ">=0.14.0"}]
    when: [{argument: [nfd-gc]}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.0/pkg/nfd-gc/nfd-gc.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-gc/nfd-gc.go
  - id: topology-objects
    reason: writes NodeResourceTopologies directly, and no longer through the master
    scope: cluster
    rules:
      - {apiGroups: [topology.node.k8s.io], resources: [noderesourcetopologies], verbs: [get, create, update]}
    versions: [{image: ">=0.12.0"}]
    when: [{argument: [nfd-topology-updater]}, {setting: noPublish, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.12.0/pkg/nfd-client/topology-updater/nfd-topology-updater.go
  - id: topology-pods
    reason: watches the pods of its node
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.19.0"}]
    when: [{argument: [nfd-topology-updater]}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-topology-updater/nfd-topology-updater.go
  - id: master-nodes
    reason: lists and reads Nodes to compute their labels
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, list]}
    versions: [{image: ">=0.17.0"}]
    when: [{argument: [nfd-master]}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-master/nfd-master.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-master/nfd-master.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-master/updater-pool.go
  - id: master-labels
    reason: patches the labels of Nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [patch]}
    versions: [{image: ">=0.17.0"}]
    when:
      - {argument: [nfd-master]}
      - {setting: masterNoPublish, enabled: false}
      - {not: {setting: options, matches: "(?i)noPublish"}}
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.17.0/pkg/nfd-master/nfd-master.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-master/nfd-master.go
  - id: gc-nodes
    reason: watches Nodes to find those that were deleted
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.14.0"}]
    when: [{argument: [nfd-gc]}]
    sources:
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.0/pkg/nfd-gc/nfd-gc.go
      - https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/pkg/nfd-gc/nfd-gc.go
declined:
  - resources: [nodes/status]
    reason: The master patches it only when a rule produces an extended resource.
  - resources: [customresourcedefinitions.apiextensions.k8s.io, namespaces]
    reason: The topology updater continues if they are denied.
  - resources: [nodes/proxy, nodes/configz]
    reason: Which of the two the kubelet checks depends on its own feature gates.
charts:
  - {repository: "https://github.com/kubernetes-sigs/node-feature-discovery", path: deployment/helm/node-feature-discovery}
tests:
  - {tag: v0.9.0, args: [nfd-master], quiet: [master-rules]}
  - {tag: v0.10.0, args: [nfd-master], fires: [master-rules]}
  - {tag: v0.10.0, args: [nfd-master, -featurerules-controller=false], quiet: [master-rules]}
  - {tag: v0.11.3, args: [nfd-master, -enable-nodefeature-api], quiet: [master-features]}
  - {tag: v0.12.0, args: [nfd-master, -enable-nodefeature-api], fires: [master-features]}
  - {tag: v0.13.6, args: [nfd-master, -enable-leader-election], quiet: [master-features, master-lease]}
  - {tag: v0.14.0, args: [nfd-master, -enable-leader-election], fires: [master-features, master-lease], quiet: [worker-features, gc-features]}
  - {tag: v0.15.7, args: [nfd-master, -feature-gates=NodeFeatureGroupAPI=true], quiet: [master-groups-ungated, master-groups, master-group-status]}
  - {tag: v0.16.0, args: [nfd-master, -feature-gates=NodeFeatureAPI=false], fires: [master-groups-ungated], quiet: [master-features, master-lease, master-group-status]}
  - {tag: v0.16.8, args: [nfd-master], quiet: [master-groups-ungated, master-groups]}
  - {tag: v0.17.2, args: [nfd-master], fires: [master-groups-ungated], quiet: [master-namespaces]}
  - {tag: v0.17.2, args: [nfd-master, -prune], quiet: [master-rules, master-features, master-groups-ungated]}
  - {tag: v0.17.3, args: [nfd-master, -feature-gates=NodeFeatureGroupAPI=true], fires: [master-groups, master-group-status], quiet: [master-groups-ungated]}
  - tag: v0.16.9
    args: [nfd-master]
    files: {/etc/kubernetes/node-feature-discovery/nfd-master.conf: "restrictions: {nodeFeatureNamespaceSelector: {matchLabels: {nfd: allowed}}}"}
    quiet: [master-namespaces]
  - tag: v0.17.0
    args: [nfd-master]
    files: {/etc/kubernetes/node-feature-discovery/nfd-master.conf: "restrictions: {nodeFeatureNamespaceSelector: {matchLabels: {nfd: allowed}}}"}
    fires: [master-namespaces]
  - {tag: v0.11.3, args: [nfd-worker, -enable-nodefeature-api], quiet: [worker-features]}
  - {tag: v0.13.6, args: [nfd-worker], quiet: [worker-features]}
  - {tag: v0.14.0, args: [nfd-worker], fires: [worker-features]}
  - {tag: v0.15.6, args: [nfd-worker], env: {POD_NAME: worker}, fires: [worker-pod]}
  - {tag: v0.16.1, args: [nfd-worker], env: {POD_NAME: worker}, quiet: [worker-pod]}
  - {tag: v0.16.2, args: [nfd-worker], env: {POD_NAME: worker}, fires: [worker-pod], quiet: [master-groups-ungated]}
  - {tag: v0.17.0, args: [nfd-worker, -no-owner-refs, -no-publish], env: {POD_NAME: worker}, quiet: [worker-pod, worker-features]}
  - {tag: v0.18.3, args: [nfd-worker, -owner-refs=node], quiet: [worker-node]}
  - {tag: v0.19.0, args: [nfd-worker, -owner-refs=node], env: {POD_NAME: worker}, fires: [worker-node], quiet: [worker-pod]}
  - {tag: v0.19.0, args: [nfd-worker], quiet: [worker-node, worker-pod, topology-pods, topology-objects]}
  - {tag: v0.13.6, args: [nfd-gc], quiet: [gc-features]}
  - {tag: v0.14.0, args: [nfd-gc], fires: [gc-features]}
  - {tag: v0.11.3, args: [nfd-topology-updater], quiet: [topology-objects]}
  - {tag: v0.12.0, args: [nfd-topology-updater], fires: [topology-objects]}
  - {tag: v0.18.3, args: [nfd-topology-updater], quiet: [topology-pods]}
  - {tag: v0.19.0, args: [nfd-topology-updater], fires: [topology-pods]}
  - {tag: v0.16.9, args: [nfd-master], quiet: [master-nodes, master-labels]}
  - {tag: v0.17.0, args: [nfd-master], clusterWide: [master-nodes, master-labels], quiet: [gc-nodes]}
  - {tag: v0.19.0, args: [nfd-master, -no-publish], fires: [master-nodes], quiet: [master-labels]}
  - {tag: v0.19.0, args: [nfd-master], files: {/etc/kubernetes/node-feature-discovery/nfd-master.conf: "noPublish: true"}, quiet: [master-labels]}
  - {tag: v0.13.6, args: [nfd-gc], quiet: [gc-nodes]}
  - {tag: v0.14.0, args: [nfd-gc], clusterWide: [gc-nodes]}
  - {tag: v0.19.0, args: [nfd-gc], fires: [gc-nodes], quiet: [master-nodes, master-labels]}
