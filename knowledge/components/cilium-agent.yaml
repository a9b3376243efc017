apiVersion: rolefit/v1
kind: Component
name: cilium-agent
images:
  - cilium/cilium
title: Cilium agent
repository: https://github.com/cilium/cilium
programs: [cilium-agent, cilium, cilium-dbg]
# The sources were read in a fork, at the commits of the main branch where each minor release branched off, not at tags.
# Changes backported to a patch release are not covered.
checked: {from: 1.11.0, through: 1.19.0}
settings:
  kubeconfig:
    flags: [k8s-kubeconfig-path]
    env: [CILIUM_K8S_KUBECONFIG_PATH]
    file: {configMap: {name: cilium-config, key: k8s-kubeconfig-path}}
  namespace:
    flags: [k8s-namespace]
    env: [CILIUM_K8S_NAMESPACE]
    file: {configMap: {name: cilium-config, key: k8s-namespace}}
  # build-config reads only the variable.
  configNamespace: {env: [CILIUM_K8S_NAMESPACE]}
  sources: {flags: [source]}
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
  redirects:
    type: bool
    flags: [enable-local-redirect-policy]
    env: [CILIUM_ENABLE_LOCAL_REDIRECT_POLICY]
    file: {configMap: {name: cilium-config, key: enable-local-redirect-policy}}
    default: "false"
  slices:
    type: bool
    flags: [enable-cilium-endpoint-slice]
    env: [CILIUM_ENABLE_CILIUM_ENDPOINT_SLICE]
    file: {configMap: {name: cilium-config, key: enable-cilium-endpoint-slice}}
    default: "false"
  noEndpoints:
    type: bool
    flags: [disable-endpoint-crd]
    env: [CILIUM_DISABLE_ENDPOINT_CRD]
    file: {configMap: {name: cilium-config, key: disable-endpoint-crd}}
    default: "false"
  egressIPv4:
    type: bool
    flags: [enable-ipv4-egress-gateway]
    env: [CILIUM_ENABLE_IPV4_EGRESS_GATEWAY]
    file: {configMap: {name: cilium-config, key: enable-ipv4-egress-gateway}}
    default: "false"
  egress:
    type: bool
    flags: [enable-egress-gateway]
    env: [CILIUM_ENABLE_EGRESS_GATEWAY]
    file: {configMap: {name: cilium-config, key: enable-egress-gateway}}
    default: "false"
  envoy:
    type: bool
    flags: [enable-envoy-config]
    env: [CILIUM_ENABLE_ENVOY_CONFIG]
    file: {configMap: {name: cilium-config, key: enable-envoy-config}}
    default: "false"
  proxy:
    type: bool
    flags: [enable-l7-proxy]
    env: [CILIUM_ENABLE_L7_PROXY]
    file: {configMap: {name: cilium-config, key: enable-l7-proxy}}
    default: "true"
  bgp:
    type: bool
    flags: [enable-bgp-control-plane]
    env: [CILIUM_ENABLE_BGP_CONTROL_PLANE]
    file: {configMap: {name: cilium-config, key: enable-bgp-control-plane}}
    default: "false"
  l2:
    type: bool
    flags: [enable-l2-announcements]
    env: [CILIUM_ENABLE_L2_ANNOUNCEMENTS]
    file: {configMap: {name: cilium-config, key: enable-l2-announcements}}
    default: "false"
  kubernetes:
    type: bool
    flags: [enable-k8s]
    env: [CILIUM_ENABLE_K8S]
    file: {configMap: {name: cilium-config, key: enable-k8s}}
    default: "true"
  kubernetesSlices:
    type: bool
    flags: [enable-k8s-endpoint-slice]
    env: [CILIUM_ENABLE_K8S_ENDPOINT_SLICE]
    file: {configMap: {name: cilium-config, key: enable-k8s-endpoint-slice}}
    default: "true"
  networkPolicies:
    type: bool
    flags: [enable-k8s-networkpolicy]
    env: [CILIUM_ENABLE_K8S_NETWORKPOLICY]
    file: {configMap: {name: cilium-config, key: enable-k8s-networkpolicy}}
    default: "true"
  nodeObjects:
    type: bool
    flags: [enable-ciliumnode-crd]
    env: [CILIUM_ENABLE_CILIUMNODE_CRD]
    file: {configMap: {name: cilium-config, key: enable-ciliumnode-crd}}
    default: "true"
  createNode:
    type: bool
    flags: [auto-create-cilium-node-resource]
    env: [CILIUM_AUTO_CREATE_CILIUM_NODE_RESOURCE]
    file: {configMap: {name: cilium-config, key: auto-create-cilium-node-resource}}
    default: "true"
  kvstore:
    flags: [kvstore]
    env: [CILIUM_KVSTORE]
    file: {configMap: {name: cilium-config, key: kvstore}}
  identityMode:
    flags: [identity-allocation-mode]
    env: [CILIUM_IDENTITY_ALLOCATION_MODE]
    file: {configMap: {name: cilium-config, key: identity-allocation-mode}}
    default: kvstore
  identityManager:
    flags: [identity-management-mode]
    env: [CILIUM_IDENTITY_MANAGEMENT_MODE]
    file: {configMap: {name: cilium-config, key: identity-management-mode}}
    default: agent
  # The setting in 1.17. identity-management-mode replaced it.
  operatorIdentities:
    type: bool
    flags: [operator-manages-identities]
    env: [CILIUM_OPERATOR_MANAGES_IDENTITIES]
    file: {configMap: {name: cilium-config, key: operator-manages-identities}}
    default: "false"
  ipam:
    flags: [ipam]
    env: [CILIUM_IPAM]
    file: {configMap: {name: cilium-config, key: ipam}}
    default: cluster-pool
  datapath:
    flags: [datapath-mode]
    env: [CILIUM_DATAPATH_MODE]
    file: {configMap: {name: cilium-config, key: datapath-mode}}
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
  - id: build-config
    reason: reads its configuration from a ConfigMap and CiliumNodeConfigs
    scope: namespace
    namespace: ${configNamespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: [cilium-config], verbs: [get]}
      - {apiGroups: [cilium.io], resources: [ciliumnodeconfigs], verbs: [list]}
    versions: [{image: ">=1.14.0"}]
    when:
      - {argument: [build-config]}
      - {setting: sources, set: false}
      - {setting: configNamespace, set: true}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/pkg/option/resolver/resolver.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/option/resolver/resolver.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/cilium-dbg/cmd/build-config.go
  - id: cidr-groups
    reason: watches CiliumCIDRGroups
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumcidrgroups], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - {argument: [cilium-agent]}
      - {any: [{setting: policies, enabled: true}, {setting: clusterPolicies, enabled: true}], unknown: true}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/pkg/k8s/watchers/cilium_network_policy.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/policy/k8s/watcher.go
  - id: redirect-policies
    reason: watches CiliumLocalRedirectPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumlocalredirectpolicies], verbs: [list, watch]}
    when:
      - {argument: [cilium-agent]}
      - {setting: redirects, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/cfd2f90c8a9caa09b4679c2353f8416037699521/pkg/k8s/synced/crd.go
      - https://github.com/devodev/cilium/blob/cfd2f90c8a9caa09b4679c2353f8416037699521/pkg/k8s/watchers/watcher.go
  - id: endpoint-slices
    reason: watches CiliumEndpointSlices
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumendpointslices], verbs: [list, watch]}
    when:
      - {argument: [cilium-agent]}
      - {setting: slices, enabled: true, unknown: false}
      - {setting: noEndpoints, enabled: false}
    sources:
      - https://github.com/devodev/cilium/blob/cfd2f90c8a9caa09b4679c2353f8416037699521/pkg/k8s/synced/crd.go
      - https://github.com/devodev/cilium/blob/cfd2f90c8a9caa09b4679c2353f8416037699521/pkg/k8s/watchers/watcher.go
  - id: egress-policies-ipv4
    reason: watches CiliumEgressGatewayPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumegressgatewaypolicies], verbs: [list, watch]}
    versions: [{image: ">=1.12.0 <1.19.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: egressIPv4, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/pkg/k8s/synced/crd.go
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/egressgateway/manager.go
  - id: egress-policies
    reason: watches CiliumEgressGatewayPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumegressgatewaypolicies], verbs: [list, watch]}
    versions: [{image: ">=1.18.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: egress, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/3abf4c111c23bfaaa82fb23e0f5dab112a530d0c/pkg/egressgateway/manager.go
  - id: envoy-configs
    reason: watches Cilium's Envoy configurations
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumclusterwideenvoyconfigs, ciliumenvoyconfigs], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: envoy, enabled: true, unknown: false}
      - {setting: proxy, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/pkg/k8s/synced/crd.go
      - https://github.com/devodev/cilium/blob/51961dd2599393b12744594101b247de1ebf6a5a/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/ciliumenvoyconfig/k8s_reflector.go
  - id: l2-policies
    reason: watches CiliumL2AnnouncementPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliuml2announcementpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: l2, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/pkg/l2announcer/l2announcer.go
  - id: l2-leases
    reason: uses a Lease for each Service that it announces
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, create, update, delete]}
    triggers: [get, create, update]
    versions: [{image: ">=1.14.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: l2, enabled: true, unknown: false}
      - {setting: namespace, set: true}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/pkg/l2announcer/l2announcer.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/l2announcer/l2announcer.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/option/config.go
  - id: bgp-policies
    reason: watches CiliumBGPPeeringPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumbgppeeringpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.14.0 <1.19.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: bgp, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/24143732b616bb6cd308564b0be33f13fc5613e6/pkg/bgpv1/cell.go
  - id: bgp-configs
    reason: watches the BGP node, peer and advertisement configurations
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumbgpadvertisements, ciliumbgpnodeconfigs, ciliumbgppeerconfigs], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - {argument: [cilium-agent]}
      - {setting: bgp, enabled: true, unknown: false}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/bgpv1/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/bgp/cell.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: definitions
    reason: watches CRDs at startup, and waits until Cilium's own exist
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - &agent
        all:
          - {argument: [cilium-agent]}
          - {setting: kubernetes, enabled: true, unknown: true}
          - {any: [{setting: apiServer, set: false}, {setting: apiServer, has: ["https://*"]}], unknown: true}
          - {not: {setting: apiServers, has: ["http://*"]}, unknown: true}
          - {setting: configFile, set: false}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/synced/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/synced/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/synced/crd.go
  - id: workloads
    reason: watches Namespaces, its Node and the Pods on that Node
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces, nodes, pods], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/daemon/cmd/local_node_sync.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/daemon/k8s/namespaces.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/daemon/k8s/pods.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/node/sync/local_node_sync.go
  - id: services
    reason: watches Services to load-balance their traffic
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/3abf4c111c23bfaaa82fb23e0f5dab112a530d0c/pkg/loadbalancer/reflectors/k8s.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/loadbalancer/reflectors/k8s.go
  - id: endpointslices
    reason: watches EndpointSlices to find the backends of Services
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.16.0", cluster: ">=1.21"}]
    when:
      - *agent
      - {setting: kubernetesSlices, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/resource_ctors.go
      - https://github.com/devodev/cilium/blob/3abf4c111c23bfaaa82fb23e0f5dab112a530d0c/pkg/k8s/resource_ctors.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/loadbalancer/reflectors/k8s.go
  - id: network-policies
    reason: watches NetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: networkPolicies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/policy/k8s/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/policy/k8s/watcher.go
  - id: cilium-policies
    reason: watches CiliumNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: policies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/policy/k8s/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/policy/k8s/watcher.go
  - id: cluster-policies
    reason: watches CiliumClusterwideNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumclusterwidenetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: clusterPolicies, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/policy/k8s/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/policy/k8s/watcher.go
  - id: cilium-nodes
    reason: watches CiliumNodes to reach the other nodes
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: kvstore, set: false}
      - {setting: nodeObjects, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/watchers/cilium_node.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/synced/crd.go
  - id: own-cilium-node
    reason: creates or updates the CiliumNode of its node at startup
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes], verbs: [get, create, update]}
    triggers: [create, update]
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: createNode, enabled: true}
      - {setting: nodeObjects, enabled: true}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/nodediscovery/nodediscovery.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/nodediscovery/nodediscovery.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/watchers/cilium_node.go
  - id: used-addresses
    reason: writes the addresses in use to the status of its CiliumNode
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumnodes/status], verbs: [update]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *agent
      - {setting: ipam, has: [crd, eni, azure, alibabacloud], unknown: false}
      # If it runs only as a load balancer, it does not set up Pod networking.
      - &servesPods {not: {setting: datapath, has: [lb-only]}}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/ipam/ipam.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/ipam/ipam.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/ipam/crd.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/ipam/crd.go
  - id: cilium-endpoints
    reason: watches CiliumEndpoints to learn the identity of each address
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumendpoints], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - {setting: kvstore, set: false}
      - {setting: noEndpoints, enabled: false}
      - {setting: slices, enabled: false}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/watchers/watcher.go
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/k8s/watchers/cilium_endpoint.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/watchers/cilium_endpoint.go
  - id: write-endpoints
    reason: creates, patches and deletes a CiliumEndpoint for each Pod on its node
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumendpoints], verbs: [get, create, patch, delete]}
    triggers: [get, create, patch]
    versions: [{image: ">=1.16.0"}]
    when:
      - *agent
      - *servesPods
      - {setting: noEndpoints, enabled: false}
    sources:
      - https://github.com/devodev/cilium/blob/da63c10eb3080a30196b6e41cbddd9ca20eb45e0/pkg/endpointmanager/endpointsynchronizer.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/endpointmanager/endpointsynchronizer.go
  # Without a key-value store, identities are CRDs in every mode. It can run without identities only if CiliumEndpoints and all
  # kinds of policy are off.
  - id: identities
    reason: watches CiliumIdentities
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumidentities], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *agent
      - &crdIdentities {any: [{setting: kvstore, set: false}, {setting: identityMode, has: [crd]}]}
      - {setting: noEndpoints, enabled: false}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/identity/cache/allocator.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/identity/cache/allocator.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/identity/cache/cell/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/identitybackend/identity.go
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/option/config.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/option/config.go
  - id: create-identities
    reason: creates a CiliumIdentity for each new set of labels
    scope: cluster
    rules:
      - {apiGroups: [cilium.io], resources: [ciliumidentities], verbs: [create]}
    versions: [{image: ">=1.17.0"}]
    when:
      - *agent
      - *servesPods
      - *crdIdentities
      - {setting: noEndpoints, enabled: false}
      - {setting: identityManager, has: [agent]}
      - {setting: operatorIdentities, enabled: false}
    sources:
      - https://github.com/devodev/cilium/blob/b833f3e00baa4e1deb5d47127c2bb6f149504f73/pkg/identity/cache/cell/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/identity/cache/cell/cell.go
      - https://github.com/devodev/cilium/blob/933785d62034acfeeb7f2fe83871a41fc511f659/pkg/k8s/identitybackend/identity.go
declined:
  - resources: [ciliumpodippools.cilium.io, ciliumloadbalancerippools.cilium.io]
    reason: Their informers start on first use. When that happens was not checked in the source.
  - resources: [secrets]
    reason: Which Secrets it reads depends on Ingresses, Gateways, policies and BGP peers.
  - resources: [configmaps]
    reason: The agent watches them only to detect changed settings, and build-config chooses its sources at run time.
  - resources: [ciliuml2announcementpolicies/status.cilium.io]
    reason: Written only to record or clear an error in a policy.
  - resources: [ciliumendpoints/status.cilium.io]
    reason: It patches the status through the CiliumEndpoint itself.
charts:
  - {repository: "https://github.com/cilium/charts", path: "cilium-*.tgz"}
tests:
  - {tag: v1.11.0, args: [cilium-agent], configMaps: {cilium-config: {enable-local-redirect-policy: "true", enable-cilium-endpoint-slice: "true", enable-ipv4-egress-gateway: "true", enable-envoy-config: "true"}}, fires: [redirect-policies, endpoint-slices], quiet: [egress-policies-ipv4, envoy-configs]}
  - {tag: v1.12.0, args: [cilium-agent], configMaps: {cilium-config: {enable-local-redirect-policy: "true", enable-cilium-endpoint-slice: "true", enable-ipv4-egress-gateway: "true", enable-envoy-config: "true"}}, fires: [egress-policies-ipv4, envoy-configs]}
  - {tag: v1.13.0, args: [cilium-agent, --k8s-namespace=kube-system], configMaps: {cilium-config: {enable-bgp-control-plane: "true", enable-l2-announcements: "true"}}, quiet: [cidr-groups, l2-policies, l2-leases, bgp-policies]}
  - {tag: v1.14.0, args: [cilium-agent, --k8s-namespace=kube-system], configMaps: {cilium-config: {enable-bgp-control-plane: "true", enable-l2-announcements: "true"}}, fires: [cidr-groups, l2-policies, l2-leases, bgp-policies], quiet: [build-config]}
  - {tag: v1.13.0, args: [build-config], env: {CILIUM_K8S_NAMESPACE: kube-system}, configMaps: {cilium-config: {}}, quiet: [build-config]}
  - {tag: v1.14.0, args: [build-config], env: {CILIUM_K8S_NAMESPACE: kube-system}, configMaps: {cilium-config: {}}, fires: [build-config], quiet: [cidr-groups]}
  - {tag: v1.15.0, args: [cilium-agent], configMaps: {cilium-config: {enable-bgp-control-plane: "true", enable-l2-announcements: "true"}}, quiet: [bgp-configs]}
  - {tag: v1.16.0, args: [cilium-agent], configMaps: {cilium-config: {enable-bgp-control-plane: "true", enable-l2-announcements: "true"}}, fires: [bgp-configs]}
  - {tag: v1.17.0, args: [cilium-agent], configMaps: {cilium-config: {enable-cilium-network-policy: "false", enable-cilium-clusterwide-network-policy: "false", enable-egress-gateway: "true"}}, quiet: [cidr-groups, egress-policies]}
  - {tag: v1.18.0, args: [cilium-agent], configMaps: {cilium-config: {enable-egress-gateway: "true"}}, fires: [egress-policies]}
  - {tag: v1.18.0, args: [cilium-agent, --k8s-namespace=kube-system], configMaps: {cilium-config: {}}, fires: [cidr-groups], quiet: [redirect-policies, endpoint-slices, egress-policies-ipv4, egress-policies, envoy-configs, l2-policies, l2-leases, bgp-policies, bgp-configs]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-bgp-control-plane: "true", enable-l2-announcements: "true"}}, fires: [bgp-configs], quiet: [bgp-policies]}
  - tag: v1.19.0
    args: [build-config]
    env: {CILIUM_K8S_NAMESPACE: net}
    namespaces: {build-config: [net]}
    names: {build-config: [cilium-config]}
  - {tag: v1.19.0, args: [build-config, --k8s-namespace=net], configMaps: {cilium-config: {k8s-namespace: net}}, quiet: [build-config]}
  - tag: v1.19.0
    args: [cilium-agent, --enable-l2-announcements, --enable-local-redirect-policy, --enable-envoy-config]
    env: {CILIUM_K8S_NAMESPACE: net}
    configMaps: {cilium-config: {k8s-namespace: other}}
    namespaces: {l2-leases: [net]}
    clusterWide: [redirect-policies, envoy-configs]
  - {tag: v1.19.0, args: [cilium-agent, --enable-l2-announcements], configMaps: {cilium-config: {k8s-namespace: net}}, namespaces: {l2-leases: [net]}}
  - {tag: v1.15.0, args: [cilium-agent], configMaps: {cilium-config: {}}, quiet: [definitions, workloads, services, endpointslices, network-policies, cilium-policies, cluster-policies, cilium-nodes, own-cilium-node, cilium-endpoints, write-endpoints]}
  - {tag: v1.16.0, args: [cilium-agent], configMaps: {cilium-config: {ipam: eni}}, clusterWide: [definitions, workloads, services, endpointslices, network-policies, cilium-policies, cluster-policies, cilium-nodes, own-cilium-node, cilium-endpoints, write-endpoints], quiet: [used-addresses, identities, create-identities]}
  - {tag: v1.17.0, args: [cilium-agent], configMaps: {cilium-config: {ipam: eni}}, clusterWide: [used-addresses, identities, create-identities]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {}}, fires: [definitions, workloads, services, endpointslices, network-policies, cilium-policies, cluster-policies, cilium-nodes, own-cilium-node, cilium-endpoints, write-endpoints, identities, create-identities], quiet: [used-addresses]}
  - {tag: v1.19.0, args: [build-config], configMaps: {cilium-config: {ipam: eni}}, quiet: [definitions, workloads, services, endpointslices, network-policies, cilium-policies, cluster-policies, cilium-nodes, own-cilium-node, cilium-endpoints, write-endpoints, used-addresses, identities, create-identities]}
  - {tag: v1.19.0, args: [cilium-agent, --enable-k8s=false], configMaps: {cilium-config: {}}, quiet: [definitions, workloads, services, endpointslices, network-policies, cilium-policies, cluster-policies, cilium-nodes, own-cilium-node, cilium-endpoints, write-endpoints, identities, create-identities]}
  - {tag: v1.16.0, cluster: "1.20", args: [cilium-agent], configMaps: {cilium-config: {}}, quiet: [endpointslices]}
  - {tag: v1.16.0, cluster: "1.21", args: [cilium-agent], configMaps: {cilium-config: {}}, fires: [endpointslices]}
  - {tag: v1.18.0, args: [cilium-agent], configMaps: {cilium-config: {enable-k8s-endpoint-slice: "false"}}, fires: [services], quiet: [endpointslices]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-k8s-networkpolicy: "false"}}, fires: [cilium-policies, cluster-policies], quiet: [network-policies]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-cilium-network-policy: "false"}}, fires: [cluster-policies], quiet: [cilium-policies]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-cilium-clusterwide-network-policy: "false"}}, fires: [cilium-policies], quiet: [cluster-policies]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {kvstore: etcd}}, fires: [own-cilium-node, write-endpoints], quiet: [cilium-nodes, cilium-endpoints, identities, create-identities]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {kvstore: etcd, identity-allocation-mode: crd}}, fires: [identities, create-identities]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-ciliumnode-crd: "false"}}, quiet: [cilium-nodes, own-cilium-node]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {auto-create-cilium-node-resource: "false"}}, fires: [cilium-nodes], quiet: [own-cilium-node]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {enable-cilium-endpoint-slice: "true"}}, fires: [write-endpoints], quiet: [cilium-endpoints]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {disable-endpoint-crd: "true"}}, quiet: [cilium-endpoints, write-endpoints, identities, create-identities]}
  - {tag: v1.19.0, args: [cilium-agent], configMaps: {cilium-config: {identity-management-mode: operator}}, fires: [identities], quiet: [create-identities]}
  - {tag: v1.17.0, args: [cilium-agent], configMaps: {cilium-config: {operator-manages-identities: "true"}}, fires: [identities], quiet: [create-identities]}
  - {tag: v1.19.0, args: [cilium-agent], fires: [definitions, workloads, services], unknown: [network-policies, cilium-nodes, identities]}
  - {tag: v1.17.0, args: [cilium-agent, "--k8s-api-server=127.0.0.1:8080"], configMaps: {cilium-config: {}}, quiet: [definitions, workloads, identities]}
  - {tag: v1.17.0, args: [cilium-agent, "--k8s-api-server=https://192.0.2.1"], configMaps: {cilium-config: {}}, fires: [definitions, workloads, identities]}
  - {tag: v1.19.0, args: [cilium-agent, "--k8s-api-server-urls=http://127.0.0.1:8080"], configMaps: {cilium-config: {}}, quiet: [definitions, workloads, identities]}
  - {tag: v1.19.0, args: [cilium-agent, "--k8s-api-server-urls=https://192.0.2.1"], configMaps: {cilium-config: {}}, fires: [definitions, workloads, identities]}
  - {tag: v1.19.0, args: [cilium-agent, --config=/etc/cilium.yaml], configMaps: {cilium-config: {}}, quiet: [definitions, workloads, identities]}
  - {tag: v1.17.0, args: [cilium-agent], configMaps: {cilium-config: {datapath-mode: lb-only, ipam: eni}}, fires: [services], quiet: [used-addresses, write-endpoints, create-identities]}
