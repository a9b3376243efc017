apiVersion: rolefit/v1
kind: Component
name: cilium-operator
images:
  - cilium/operator
  - cilium/operator-generic
  - cilium/operator-aws
  - cilium/operator-azure
  - cilium/operator-alibabacloud
title: Cilium operator
repository: https://github.com/cilium/cilium
programs: [cilium-operator, cilium-operator-generic, cilium-operator-aws, cilium-operator-azure, cilium-operator-alibabacloud]
# The sources were read in a fork, at the commits of the main branch where each minor release branched off, not at tags.
# Changes backported to a patch release are not covered.
checked: {from: 1.8.0, through: 1.19.0}
settings:
  kubeconfig:
    flags: [k8s-kubeconfig-path]
    env: [CILIUM_K8S_KUBECONFIG_PATH]
    file: {configMap: {name: cilium-config, key: k8s-kubeconfig-path}}
  namespace:
    flags: [k8s-namespace]
    env: [CILIUM_K8S_NAMESPACE]
    file: {configMap: {name: cilium-config, key: k8s-namespace}}
  skipCRDs:
    type: bool
    flags: [skip-crd-creation]
    env: [CILIUM_SKIP_CRD_CREATION]
    file: {configMap: {name: cilium-config, key: skip-crd-creation}}
    default: "false"
  lbIPAM:
    type: bool
    flags: [enable-lb-ipam]
    env: [CILIUM_ENABLE_LB_IPAM]
    file: {configMap: {name: cilium-config, key: enable-lb-ipam}}
    default: "true"
  ingress:
    type: bool
    flags: [enable-ingress-controller]
    env: [CILIUM_ENABLE_INGRESS_CONTROLLER]
    file: {configMap: {name: cilium-config, key: enable-ingress-controller}}
    default: "false"
  bgp:
    type: bool
    flags: [enable-bgp-control-plane]
    env: [CILIUM_ENABLE_BGP_CONTROL_PLANE]
    file: {configMap: {name: cilium-config, key: enable-bgp-control-plane}}
    default: "false"
  # Both are on by default, but the chart turns them off by leaving out the key and the rule. So only an explicit value counts.
  removeTaints:
    type: bool
    flags: [remove-cilium-node-taints]
    env: [CILIUM_REMOVE_CILIUM_NODE_TAINTS]
    file: {configMap: {name: cilium-config, key: remove-cilium-node-taints}}
    default: "false"
  nodeCondition:
    type: bool
    flags: [set-cilium-is-up-condition]
    env: [CILIUM_SET_CILIUM_IS_UP_CONDITION]
    file: {configMap: {name: cilium-config, key: set-cilium-is-up-condition}}
    default: "false"
  kubernetes:
    type: bool
    flags: [enable-k8s]
    env: [CILIUM_ENABLE_K8S]
    file: {configMap: {name: cilium-config, key: enable-k8s}}
    default: "true"
  ipam:
    flags: [ipam]
    env: [CILIUM_IPAM]
    file: {configMap: {name: cilium-config, key: ipam}}
  kvstore:
    flags: [kvstore]
    env: [CILIUM_KVSTORE]
    file: {configMap: {name: cilium-config, key: kvstore}}
  identityMode:
    flags: [identity-allocation-mode]
    env: [CILIUM_IDENTITY_ALLOCATION_MODE]
    file: {configMap: {name: cilium-config, key: identity-allocation-mode}}
    default: kvstore
  noEndpoints:
    type: bool
    flags: [disable-endpoint-crd]
    env: [CILIUM_DISABLE_ENDPOINT_CRD]
    file: {configMap: {name: cilium-config, key: disable-endpoint-crd}}
    default: "false"
  slices:
    type: bool
    flags: [enable-cilium-endpoint-slice]
    env: [CILIUM_ENABLE_CILIUM_ENDPOINT_SLICE]
    file: {configMap: {name: cilium-config, key: enable-cilium-endpoint-slice}}
    default: "false"
  policies:
    type: bool
    flags: [enable-cilium-network-policy]
    env: [CILIUM_ENABLE_CILIUM_NETWORK_POLICY]
    file: {configMap: {name: cilium-config, key: enable-cilium-network-policy}}
    default: "true"
  clusterPolicies:
    type: bool
    flags: [enable-cilium-clusterwide-network-policy]
    env: [CILIUM_ENABLE_CILIUM_CLUSTERWIDE_NETWORK_POLICY]
    file: {configMap: {name: cilium-config, key: enable-cilium-clusterwide-network-policy}}
    default: "true"
  validate:
    type: bool
    flags: [validate-network-policy]
    env: [CILIUM_VALIDATE_NETWORK_POLICY]
    file: {configMap: {name: cilium-config, key: validate-network-policy}}
    default: "true"
  policySecrets:
    type: bool
    flags: [enable-policy-secrets-sync]
    env: [CILIUM_ENABLE_POLICY_SECRETS_SYNC]
    file: {configMap: {name: cilium-config, key: enable-policy-secrets-sync}}
    default: "false"
  # An interval of zero turns its job off, so the conditions look for a digit other than 0.
  nodeInterval:
    flags: [nodes-gc-interval]
    env: [CILIUM_NODES_GC_INTERVAL]
    file: {configMap: {name: cilium-config, key: nodes-gc-interval}}
    default: "5m"
  endpointInterval:
    flags: [cilium-endpoint-gc-interval]
    env: [CILIUM_CILIUM_ENDPOINT_GC_INTERVAL]
    file: {configMap: {name: cilium-config, key: cilium-endpoint-gc-interval}}
    default: "5m"
  identityInterval:
    flags: [identity-gc-interval]
    env: [CILIUM_IDENTITY_GC_INTERVAL]
    file: {configMap: {name: cilium-config, key: identity-gc-interval}}
    default: "15m"
  unmanagedInterval:
    flags: [unmanaged-pod-watcher-interval]
    env: [CILIUM_UNMANAGED_POD_WATCHER_INTERVAL]
    file: {configMap: {name: cilium-config, key: unmanaged-pod-watcher-interval}}
    default: "15"
  # It sends the account's token only to an https address. The default scheme is http for apiServer, and https for apiServers.
  apiServer:
    flags: [k8s-api-server]
    env: [CILIUM_K8S_API_SERVER]
    file: {configMap: {name: cilium-config, key: k8s-api-server}}
  apiServers:
    type: list
    flags: [k8s-api-server-urls]
    env: [CILIUM_K8S_API_SERVER_URLS]
    file: {configMap: {name: cilium-config, key: k8s-api-server-urls}}
  # This file can hold any of the other settings, and the profile does not read it.
  configFile: {flags: [config], env: [CILIUM_CONFIG]}
when: [{setting: kubeconfig, set: false, unknown: true}]
needs:
  - id: crds
    reason: creates Cilium's CRDs and updates their schemas
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], resourceNames: [ciliumclusterwidenetworkpolicies.cilium.io, ciliumendpoints.cilium.io, ciliumidentities.cilium.io, ciliumnetworkpolicies.cilium.io, ciliumnodes.cilium.io], verbs: [get, update]}
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [create]}
    triggers: [update]
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: skipCRDs, enabled: false, unknown: true}
    sources:
      - https://github.com/devodev/cilium/blob/091e37a2b9d0671edb4a65569e8c50f9168c7528/operator/main.go
      - https://github.com/devodev/cilium/blob/091e37a2b9d0671edb4a65569e8c50f9168c7528/pkg/k8s/apis/cilium.io/v2/client/register.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/apis/crdhelpers/register.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [cilium-operator-resource-lock], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/devodev/cilium/blob/091e37a2b9d0671edb4a65569e8c50f9168c7528/operator/main.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/option/config.go
  - id: nodes
    reason: watches nodes to mark those where Cilium runs
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {any: [{setting: removeTaints, enabled: true, unknown: false}, {setting: nodeCondition, enabled: true, unknown: false}]}
    sources:
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/operator/watchers/node_taint.go
  - id: node-taints
    reason: removes Cilium's startup taint from nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [patch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: removeTaints, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/operator/watchers/node_taint.go
  - id: node-condition
    reason: sets the network condition of nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: nodeCondition, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/operator/watchers/node_taint.go
  - id: load-balancer-pools
    reason: watches CiliumLoadBalancerIPPools
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumloadbalancerippools], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    when:
      - {setting: lbIPAM, enabled: true, unknown: true}
    sources:
      - https://github.com/devodev/cilium/blob/fc7ae83692b16e3fe3b9b56f12afca37e649625a/operator/pkg/lbipam/lbipam.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/pkg/lbipam/cell.go
  - id: ingress-classes
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - {setting: ingress, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/operator/pkg/ingress/ingress_class.go
      - https://github.com/devodev/cilium/blob/9b016904f8aa7db90ab8fc3539933562d80c022f/operator/pkg/ingress/cell.go
  - id: ingresses
    reason: watches Ingresses and the CiliumEnvoyConfigs that it creates for them
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
      - {apiGroups: [cilium.io], resources: [ciliumenvoyconfigs], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    when:
      - {setting: ingress, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/9b016904f8aa7db90ab8fc3539933562d80c022f/operator/pkg/ingress/ingress.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/controller-runtime/cell.go
  - id: bgp
    reason: watches the BGP cluster and node configurations
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumbgpclusterconfigs, ciliumbgpnodeconfigs, ciliumbgpnodeconfigoverrides], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - {setting: bgp, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/operator/pkg/bgpv2/manager.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: cilium-nodes
    reason: watches CiliumNodes to assign IP addresses to them, or to delete those whose node is gone
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - &kubernetes
        all:
          - {setting: kubernetes, enabled: true, unknown: true}
          - {any: [{setting: apiServer, set: false}, {setting: apiServer, has: ["https://*"]}], unknown: true}
          - {not: {setting: apiServers, has: ["http://*"]}, unknown: true}
          - {setting: configFile, set: false}
      - any:
          - &allocates {setting: ipam, has: [cluster-pool, multi-pool, eni, azure, alibabacloud]}
          - {setting: nodeInterval, matches: "[1-9]"}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/watchers/cilium_node_gc.go
  - id: node-addresses
    reason: writes the addresses of each node to its CiliumNode
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes], verbs: [update]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - *allocates
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/cilium_node.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/cilium_node.go
  - id: node-address-status
    reason: writes the result of each allocation to the CiliumNode's status
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes/status], verbs: [update]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: ipam, has: [cluster-pool, eni, azure, alibabacloud]}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/ipam/allocator/podcidr/podcidr.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/ipam/allocator/podcidr/podcidr.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/ipam/node.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/cilium_node.go
  - id: pods
    reason: watches Pods to allocate addresses, or to find those that Cilium does not manage
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - any:
          - *allocates
          - all: [{setting: unmanagedInterval, matches: "[1-9]"}, {setting: noEndpoints, enabled: false}]
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/unmanagedpods/controller.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/watchers/pod.go
  - id: collect-endpoints
    reason: watches CiliumEndpoints, and deletes those whose Pod is gone
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumendpoints], verbs: [list, watch, delete]}
    triggers: [list, watch]
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: noEndpoints, enabled: false}
      - {setting: endpointInterval, matches: "[1-9]"}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/endpointgc/gc.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/endpointgc/gc.go
  # Without a key-value store, identities are CRDs in every mode.
  - id: collect-identities
    reason: watches CiliumIdentities, and marks and deletes those that nothing uses
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumidentities], verbs: [list, watch, update, delete]}
    triggers: [list, watch]
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {any: [{setting: kvstore, set: false}, {setting: identityMode, has: [crd]}]}
      - {setting: noEndpoints, enabled: false}
      - {setting: identityInterval, matches: "[1-9]"}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/identitygc/crd_gc.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/identitygc/crd_gc.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/identitygc/gc.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/option/config.go
  - id: endpoint-slices
    reason: groups CiliumEndpoints into CiliumEndpointSlices
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumendpointslices], verbs: [list, watch, create, update, delete]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: slices, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/pkg/ciliumendpointslice/endpointslice.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/ciliumendpointslice/endpointslice.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/ciliumendpointslice/controller.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/ciliumendpointslice/reconciler.go
  - id: policies
    reason: watches CiliumNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: policies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/policyderivative/controller.go
  - id: cluster-policies
    reason: watches CiliumClusterwideNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumclusterwidenetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: clusterPolicies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/cmd/root.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/policyderivative/controller.go
  - id: policy-status
    reason: updates the status of each CiliumNetworkPolicy to show whether it is valid
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnetworkpolicies/status], verbs: [update]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: policies, enabled: true}
      - {setting: validate, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/pkg/networkpolicy/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/networkpolicy/cell.go
  - id: cluster-policy-status
    reason: updates the status of each CiliumClusterwideNetworkPolicy to show whether it is valid
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumclusterwidenetworkpolicies/status], verbs: [update]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: clusterPolicies, enabled: true}
      - {setting: validate, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/pkg/networkpolicy/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/networkpolicy/cell.go
  - id: policy-secrets
    reason: watches Secrets to copy those that policies refer to
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *kubernetes
      - {setting: policySecrets, enabled: true, unknown: false}
      - {setting: policies, enabled: true}
      - {setting: clusterPolicies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/operator/pkg/networkpolicy/secretsync.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/networkpolicy/secretsync.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/secretsync/secretsync.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/operator/pkg/controller-runtime/cell.go
declined:
  - resources: ["*.gateway.networking.k8s.io", "*.multicluster.x-k8s.io", ciliumgatewayclassconfigs.cilium.io]
    reason: The Gateway API and multicluster controllers were not checked in the source.
  - resources: [services, services/status, ciliumloadbalancerippools/status.cilium.io]
    reason: Used for load balancer addresses. They are watched and written only after a pool exists.
  - resources: [secrets]
    reason: Which Secrets it writes, and where, depends on Ingresses, Gateways and policies.
charts:
  - {repository: "https://github.com/cilium/charts", path: "cilium-*.tgz"}
tests:
  - {tag: v1.8.0, args: [--k8s-namespace=kube-system], configMaps: {cilium-config: {}}, quiet: [crds, leader-lease]}
  - {tag: v1.9.0, args: [--k8s-namespace=kube-system], configMaps: {cilium-config: {}}, fires: [crds, leader-lease]}
  - {tag: v1.9.0, configMaps: {cilium-config: {skip-crd-creation: "true"}}, quiet: [crds, leader-lease]}
  - {tag: v1.9.0, fires: [crds]}
  - {tag: v1.11.0, configMaps: {cilium-config: {remove-cilium-node-taints: "true", set-cilium-is-up-condition: "true"}}, quiet: [nodes, node-taints, node-condition]}
  - {tag: v1.12.0, configMaps: {cilium-config: {remove-cilium-node-taints: "true", set-cilium-is-up-condition: "true"}}, fires: [nodes, node-taints, node-condition], quiet: [load-balancer-pools]}
  - {tag: v1.13.0, args: [--enable-ingress-controller], configMaps: {cilium-config: {}}, fires: [load-balancer-pools], quiet: [ingress-classes, nodes, node-taints, node-condition]}
  - {tag: v1.14.0, args: [--enable-ingress-controller], configMaps: {cilium-config: {}}, fires: [ingress-classes], quiet: [ingresses]}
  - {tag: v1.15.0, args: [--enable-ingress-controller, --enable-bgp-control-plane], configMaps: {cilium-config: {}}, fires: [ingresses], quiet: [bgp]}
  - {tag: v1.16.0, configMaps: {cilium-config: {enable-bgp-control-plane: "true"}}, fires: [bgp]}
  - {tag: v1.17.0, configMaps: {cilium-config: {enable-lb-ipam: "false"}}, quiet: [load-balancer-pools, bgp, ingress-classes, ingresses]}
  - tag: v1.19.0
    args: [--enable-ingress-controller, --cilium-pod-namespace=other]
    env: {CILIUM_K8S_NAMESPACE: net}
    configMaps: {cilium-config: {k8s-namespace: other}}
    namespaces: {leader-lease: [net]}
    names: {leader-lease: [cilium-operator-resource-lock]}
    clusterWide: [ingresses]
  - {tag: v1.19.0, configMaps: {cilium-config: {k8s-namespace: net}}, namespaces: {leader-lease: [net]}}
  - {tag: v1.16.0, configMaps: {cilium-config: {ipam: cluster-pool, enable-policy-secrets-sync: "true", enable-cilium-endpoint-slice: "true"}}, quiet: [cilium-nodes, node-addresses, node-address-status, pods, collect-endpoints, collect-identities, policies, cluster-policies, policy-status, cluster-policy-status, endpoint-slices, policy-secrets]}
  - {tag: v1.17.0, configMaps: {cilium-config: {ipam: cluster-pool, enable-policy-secrets-sync: "true", enable-cilium-endpoint-slice: "true"}}, clusterWide: [cilium-nodes, node-addresses, node-address-status, pods, collect-endpoints, collect-identities, policies, cluster-policies, policy-status, cluster-policy-status, endpoint-slices, policy-secrets]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: eni}}, fires: [cilium-nodes, node-addresses, node-address-status, pods, collect-endpoints, collect-identities, policies, cluster-policies, policy-status, cluster-policy-status], quiet: [endpoint-slices, policy-secrets]}
  - {tag: v1.19.0, args: [--enable-k8s=false], configMaps: {cilium-config: {ipam: cluster-pool, enable-policy-secrets-sync: "true", enable-cilium-endpoint-slice: "true"}}, quiet: [cilium-nodes, node-addresses, node-address-status, pods, collect-endpoints, collect-identities, policies, cluster-policies, policy-status, cluster-policy-status, endpoint-slices, policy-secrets]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: multi-pool}}, fires: [node-addresses], quiet: [node-address-status]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: kubernetes}}, fires: [cilium-nodes, pods], quiet: [node-addresses, node-address-status]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: kubernetes, nodes-gc-interval: 0s, unmanaged-pod-watcher-interval: "0"}}, quiet: [cilium-nodes, pods]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: cluster-pool, nodes-gc-interval: 0s, unmanaged-pod-watcher-interval: "0"}}, fires: [cilium-nodes, pods]}
  - {tag: v1.19.0, configMaps: {cilium-config: {ipam: kubernetes, disable-endpoint-crd: "true"}}, quiet: [pods, collect-endpoints, collect-identities]}
  - {tag: v1.19.0, configMaps: {cilium-config: {kvstore: etcd, cilium-endpoint-gc-interval: 0s}}, quiet: [collect-endpoints, collect-identities]}
  - {tag: v1.19.0, configMaps: {cilium-config: {kvstore: etcd, identity-allocation-mode: crd}}, fires: [collect-identities]}
  - {tag: v1.19.0, configMaps: {cilium-config: {identity-gc-interval: 0m0s}}, fires: [collect-endpoints], quiet: [collect-identities]}
  - {tag: v1.19.0, configMaps: {cilium-config: {enable-cilium-network-policy: "false", enable-policy-secrets-sync: "true"}}, fires: [cluster-policies, cluster-policy-status], quiet: [policies, policy-status, policy-secrets]}
  - {tag: v1.19.0, configMaps: {cilium-config: {enable-cilium-clusterwide-network-policy: "false"}}, fires: [policies, policy-status], quiet: [cluster-policies, cluster-policy-status]}
  - {tag: v1.19.0, args: [--validate-network-policy=false], configMaps: {cilium-config: {}}, fires: [policies, cluster-policies], quiet: [policy-status, cluster-policy-status]}
  - {tag: v1.17.0, args: ["--k8s-api-server=127.0.0.1:8080"], configMaps: {cilium-config: {}}, quiet: [cilium-nodes, pods, policies]}
  - {tag: v1.17.0, args: ["--k8s-api-server=https://192.0.2.1"], configMaps: {cilium-config: {}}, fires: [cilium-nodes, pods, policies]}
  - {tag: v1.19.0, args: ["--k8s-api-server-urls=http://127.0.0.1:8080"], configMaps: {cilium-config: {}}, quiet: [cilium-nodes, pods, policies]}
  - {tag: v1.19.0, args: ["--k8s-api-server-urls=https://192.0.2.1"], configMaps: {cilium-config: {}}, fires: [cilium-nodes, pods, policies]}
  - {tag: v1.19.0, args: [--config=/etc/cilium.yaml], configMaps: {cilium-config: {}}, quiet: [cilium-nodes, pods, policies]}
