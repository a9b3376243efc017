apiVersion: rolefit/v1
kind: Component
name: whereabouts
images:
  - whereabouts
title: Whereabouts
repository: https://github.com/k8snetworkplumbingwg/whereabouts
programs: [ip-control-loop]
checked: {from: 0.5.0, through: 0.9.4}
when: [{argument: [ip-control-loop]}]
needs:
  - id: control-loop
    reason: watches Pods and NetworkAttachmentDefinitions to free the addresses of deleted pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
      - {apiGroups: [k8s.cni.cncf.io], resources: [network-attachment-definitions], verbs: [list, watch]}
    versions: [{image: ">=0.5.3"}]
    sources:
      - https://github.com/k8snetworkplumbingwg/whereabouts/blob/v0.5.3/pkg/reconciler/controlloop/pod.go
      - https://github.com/k8snetworkplumbingwg/whereabouts/blob/v0.9.4/pkg/controlloop/pod.go
  - id: own-node
    reason: reads its Node at startup
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.6.2"}]
    sources:
      - https://github.com/k8snetworkplumbingwg/whereabouts/blob/v0.6.2/pkg/controlloop/pod.go
declined:
  - resources: [leases.coordination.k8s.io, nodeslicepools.whereabouts.cni.cncf.io]
    reason: The plugin on the host uses them. Each network's configuration sets the kubeconfig and the lock name.
charts:
  - {repository: "https://github.com/k8snetworkplumbingwg/whereabouts", path: deployment/whereabouts-chart}
tests:
  - {tag: v0.5.2, args: [/ip-control-loop], quiet: [control-loop]}
  - {tag: v0.5.3, args: [/ip-control-loop], fires: [control-loop]}
  - {tag: v0.6.1, args: [/ip-control-loop], quiet: [own-node]}
  - {tag: v0.6.2, args: [/ip-control-loop], fires: [own-node]}
  - {tag: v0.6.2, quiet: [control-loop, own-node]}
