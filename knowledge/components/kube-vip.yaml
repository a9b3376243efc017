apiVersion: rolefit/v1
kind: Component
name: kube-vip
images:
  - kube-vip
  - kube-vip-iptables
title: kube-vip
repository: https://github.com/kube-vip/kube-vip
programs: [kube-vip]
checked: {from: 0.4.0, through: 1.2.3}
settings:
  # It prefers a kubeconfig at this path to its ServiceAccount.
  adminConf: {file: {paths: [/etc/kubernetes/admin.conf]}}
  otherConfig: {flags: [k8sConfigPath, config-file], env: [k8s_config_file, config_file]}
  services: {type: bool, flags: [services], env: [svc_enable]}
  namespace: {env: [svc_namespace]}
  arp: {type: bool, flags: [arp], env: [vip_arp]}
  bgp: {type: bool, flags: [bgp], env: [bgp_enable]}
  routingTable: {type: bool, flags: [table], env: [vip_routingtable]}
  election: {type: bool, flags: [leaderElection], env: [vip_leaderelection]}
  serviceElection: {type: bool, flags: [servicesElection], env: [svc_election]}
  slices: {type: bool, flags: [enableEndpointSlices], env: [enable_endpointslices], defaults: [{image: ">=1.0.0", value: "true"}]}
  endpoints: {type: bool, flags: [enableEndpoints], env: [enable_endpoints]}
  nodeLabels: {type: bool, flags: [enableNodeLabeling], env: [enable_node_labeling]}
when:
  - {argument: [manager]}
  - {setting: services, enabled: true}
  - {setting: adminConf, set: false}
  - {setting: otherConfig, set: false}
watches: {setting: namespace, like: services}
needs:
  - id: service-leases
    reason: uses a Lease for each Service, in that Service's namespace
    scope: watched
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    versions: [{image: ">=0.5.5"}]
    when:
      - {setting: arp, enabled: true}
      - {setting: serviceElection, enabled: true}
    sources:
      - https://github.com/kube-vip/kube-vip/blob/v0.5.5/pkg/manager/servicesLeader.go
      - https://github.com/kube-vip/kube-vip/blob/v1.2.3/pkg/lease/lease.go
      - https://github.com/kube-vip/kube-vip/blob/v1.2.3/pkg/manager/worker/arp.go
  - id: node-labels
    reason: labels the Node that holds the address
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, patch]}
    versions: [{image: ">=0.6.3 <1.0.1"}]
    when:
      - {setting: nodeLabels, enabled: true}
      - {setting: arp, enabled: true}
      - {setting: serviceElection, enabled: false}
    sources:
      - https://github.com/kube-vip/kube-vip/blob/v0.6.3/pkg/manager/node_labeling.go
      - https://github.com/kube-vip/kube-vip/blob/v0.6.3/pkg/manager/manager_arp.go
  - id: service-node-labels
    reason: labels its Node with each Service that it announces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, patch]}
    versions: [{image: ">=1.0.1"}]
    when:
      - {setting: nodeLabels, enabled: true}
    sources:
      - https://github.com/kube-vip/kube-vip/blob/v1.0.1/pkg/services/services.go
      - https://github.com/kube-vip/kube-vip/blob/v1.2.3/pkg/node/labeler/label_manager.go
  # In the other modes, before 1.2.0, each Service's traffic policy decides.
  - id: routed-endpointslices
    reason: watches the EndpointSlices of each Service that it routes
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [watch]}
    versions: [{image: ">=0.7.0 <1.2.0"}]
    when:
      - {setting: slices, enabled: true}
      - {setting: endpoints, enabled: false}
      - {any: [{setting: bgp, enabled: true}, {setting: routingTable, enabled: true}]}
      - {setting: election, enabled: false}
      - {setting: serviceElection, enabled: false}
    sources:
      - https://github.com/kube-vip/kube-vip/blob/v0.7.0/pkg/manager/watch_services.go
      - https://github.com/kube-vip/kube-vip/blob/v1.0.0/pkg/services/processor.go
  - id: endpointslices
    reason: watches the EndpointSlices of each Service
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: endpoints, enabled: false}
    sources:
      - https://github.com/kube-vip/kube-vip/blob/v1.2.0/pkg/services/processor.go
      - https://github.com/kube-vip/kube-vip/blob/v1.2.3/pkg/services/processor.go
declined:
  - resources: [pods, secrets]
    reason: The egress and WireGuard features read them. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/kube-vip/helm-charts
    path: charts/kube-vip
tests:
  - {tag: v0.5.0, args: [manager], env: {svc_enable: "true", vip_arp: "true", svc_election: "true"}, quiet: [service-leases]}
  - {tag: v0.5.5, args: [manager], env: {svc_enable: "true", vip_arp: "true", svc_election: "true"}, fires: [service-leases]}
  - {tag: v0.5.5, args: [manager], env: {svc_enable: "true", vip_arp: "true"}, quiet: [service-leases]}
  - {tag: v0.6.2, args: [manager], env: {svc_enable: "true", vip_arp: "true", enable_node_labeling: "true"}, quiet: [node-labels]}
  - {tag: v0.6.3, args: [manager], env: {svc_enable: "true", vip_arp: "true", enable_node_labeling: "true"}, fires: [node-labels]}
  - {tag: v0.6.3, args: [manager], env: {svc_enable: "true", vip_arp: "true"}, quiet: [node-labels]}
  - tag: v0.6.4
    args: [manager]
    env: {svc_enable: "true", bgp_enable: "true", enable_endpointslices: "true"}
    quiet: [routed-endpointslices]
  - tag: v0.7.0
    args: [manager]
    env: {svc_enable: "true", bgp_enable: "true", enable_endpointslices: "true"}
    fires: [routed-endpointslices]
  - {tag: v0.7.0, args: [manager], env: {svc_enable: "true", bgp_enable: "true"}, quiet: [routed-endpointslices]}
  - tag: v0.7.0
    args: [manager]
    env: {svc_enable: "true", vip_arp: "true", enable_endpointslices: "true"}
    quiet: [routed-endpointslices]
  - {tag: v1.0.0, args: [manager], env: {svc_enable: "true", vip_arp: "true", enable_node_labeling: "true"}, fires: [node-labels]}
  - {tag: v1.0.0, args: [manager], env: {svc_enable: "true", enable_node_labeling: "true"}, quiet: [service-node-labels]}
  - {tag: v1.0.0, args: [manager], env: {svc_enable: "true", bgp_enable: "true"}, fires: [routed-endpointslices]}
  - {tag: v1.0.1, args: [manager], env: {svc_enable: "true", vip_arp: "true", enable_node_labeling: "true"}, quiet: [node-labels]}
  - {tag: v1.0.1, args: [manager], env: {svc_enable: "true", enable_node_labeling: "true"}, fires: [service-node-labels]}
  - {tag: v1.0.1, args: [manager], env: {svc_enable: "true"}, quiet: [service-node-labels]}
  - tag: v1.1.2
    args: [manager]
    env: {svc_enable: "true", bgp_enable: "true", enable_endpointslices: "true"}
    fires: [routed-endpointslices]
  - {tag: v1.1.2, args: [manager], env: {svc_enable: "true"}, quiet: [endpointslices]}
  - tag: v1.2.0
    args: [manager]
    env: {svc_enable: "true", bgp_enable: "true", enable_endpointslices: "true"}
    quiet: [routed-endpointslices]
  - {tag: v1.2.0, args: [manager], env: {svc_enable: "true"}, fires: [endpointslices]}
  - {tag: v1.2.0, args: [manager], env: {svc_enable: "true", enable_endpoints: "true"}, quiet: [endpointslices]}
  - tag: v1.2.3
    args: [manager]
    env: {svc_enable: "true"}
    files: {/etc/kubernetes/admin.conf: "kind: Config\n"}
    quiet: [endpointslices]
  - {tag: v1.2.3, args: [manager], env: {cp_enable: "true"}, quiet: [endpointslices]}
  - tag: v1.2.3
    args: [manager]
    env: {svc_enable: "true", vip_arp: "true", svc_election: "true"}
    clusterWide: [service-leases, endpointslices]
  - tag: v1.2.3
    args: [manager]
    env: {svc_enable: "true", vip_arp: "true", svc_election: "true", svc_namespace: shop}
    namespaces: {service-leases: [shop], endpointslices: [shop]}
