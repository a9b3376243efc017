apiVersion: rolefit/v1
kind: Component
name: calico-node
images:
  - calico/node
title: calico-node
repository: https://github.com/projectcalico/calico
programs: [start_runit]
checked: {from: 3.14.0, through: 3.32.1}
settings:
  datastore: {env: [CALICO_DATASTORE_TYPE, DATASTORE_TYPE]}
  kubeconfig: {env: [KUBECONFIG, CALICO_KUBECONFIG, K8S_API_ENDPOINT, CALICO_K8S_API_ENDPOINT]}
  # From 3.32 Calico can store its data in projectcalico.org instead. If no group is set, it checks which CRDs exist.
  oneGroup: {type: bool, defaults: [{image: "<3.32.0", value: "true"}], default: "false"}
  apiGroup: {env: [CALICO_API_GROUP]}
  # Each of these can name a Typha, and "none" in one does not override another. Felix's names are case-insensitive.
  typhaService: {env: [FELIX_TYPHAK8SSERVICENAME, FELIX_TyphaK8sServiceName], default: none}
  typhaAddress: {env: [FELIX_TYPHAADDR, FELIX_TyphaAddr], default: none}
  sharedTyphaService: {env: [CALICO_TYPHAK8SSERVICENAME], default: none}
  sharedTyphaAddress: {env: [CALICO_TYPHAADDR], default: none}
  # Felix's own settings override the shared datastore. If the variant is not Calico, it watches only its configuration.
  felixDatastore: {env: [FELIX_DATASTORETYPE], default: kubernetes}
  felixEtcd: {env: [FELIX_ETCDENDPOINTS, FELIX_ETCDADDR]}
  felixVariant: {env: [FELIX_VARIANT], default: Calico}
  felixFile: {file: {paths: [/etc/calico/felix.cfg]}}
  noFelix: {env: [CALICO_DISABLE_FELIX]}
  backend: {env: [CALICO_NETWORKING_BACKEND], default: bird}
  manageCNI: {env: [CALICO_MANAGE_CNI], default: "true"}
  cniAccount:
    env: [CALICO_CNI_SERVICE_ACCOUNT]
    defaults: [{image: "<3.26.0", value: calico-node}]
    default: calico-cni-plugin
  podCIDR: {type: bool, env: [CALICO_USE_POD_CIDR, USE_POD_CIDR]}
  # The older setting. false is the same as the backend "none".
  networking: {env: [CALICO_NETWORKING]}
  confdTypha: {env: [CONFD_TYPHAK8SSERVICENAME, CONFD_TYPHAADDR]}
  ip: {env: [IP]}
  ip6: {env: [IP6], default: none}
when: [{setting: kubeconfig, set: false, unknown: true}]
needs:
  - id: cni-token
    reason: requests a ServiceAccount token for the CNI plugin
    scope: own
    rules:
      - {apiGroups: [""], resources: [serviceaccounts/token], resourceNames: ["${cniAccount}"], verbs: [create]}
    versions: [{image: ">=3.23.2"}]
    when:
      - {not: {setting: manageCNI, has: ["false"], unknown: false}}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.23.2/node/pkg/cni/token_watch.go
      - https://github.com/projectcalico/calico/blob/v3.26.0/node/pkg/cni/token_watch.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/nodeservices/nodeservices.go
  - id: endpointslices
    reason: watches EndpointSlices for policy rules that name Services
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=3.20.0", cluster: ">=1.21"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - &noKnownTypha
        all:
          - {setting: typhaService, has: [none], unknown: true}
          - {setting: typhaAddress, has: [none], unknown: true}
          - {setting: sharedTyphaService, has: [none], unknown: true}
          - {setting: sharedTyphaAddress, has: [none], unknown: true}
      - {setting: noFelix, set: false, unknown: true}
      - &felixWatches
        all:
          - {setting: felixDatastore, has: [kubernetes], unknown: true}
          - {setting: felixEtcd, set: false, unknown: true}
          - {setting: felixVariant, has: [Calico], unknown: true}
          - {not: {setting: felixFile, matches: '(?im)^\s*(Typha(Addr|K8sServiceName)|Etcd(Addr|Endpoints)|DatastoreType\s*[=:]\s*etcd)', unknown: false}}
    sources:
      - https://github.com/projectcalico/libcalico-go/blob/279457908a65b2b2b2285eb1e1f2f2814cee4efb/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: node-statuses
    reason: watches CalicoNodeStatuses
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [caliconodestatuses], verbs: [list, watch]}
    versions: [{image: ">=3.21.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/libcalico-go/blob/v3.21.0/lib/backend/syncersv1/nodestatussyncer/nodestatussyncer.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/node/pkg/status/nodestatus.go
  - id: services
    reason: watches Services for policy rules that name them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=3.23.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
    sources:
      - https://github.com/projectcalico/calico/blob/v3.23.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: bgp-filters
    reason: watches BGPFilters
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [bgpfilters], verbs: [list, watch]}
    versions: [{image: ">=3.26.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {not: {setting: backend, has: [none, vxlan]}}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.26.0/libcalico-go/lib/backend/syncersv1/bgpsyncer/bgpsyncer.go
      - https://github.com/projectcalico/calico/blob/v3.31.0/node/filesystem/etc/rc.local
  - id: tiers
    reason: watches Tiers
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [tiers], verbs: [list, watch]}
    versions: [{image: ">=3.29.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.29.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: admin-policies
    reason: watches AdminNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [policy.networking.k8s.io], resources: [adminnetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.29.0 <3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
    sources:
      - https://github.com/projectcalico/calico/blob/v3.29.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: baseline-policies
    reason: watches BaselineAdminNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [policy.networking.k8s.io], resources: [baselineadminnetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.30.0 <3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: staged-policies
    reason: watches staged policies
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [stagedglobalnetworkpolicies, stagedkubernetesnetworkpolicies, stagednetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.30.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: bgp-peers
    reason: watches BGPPeers, even if BGP is off
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [bgppeers], verbs: [list, watch]}
    versions: [{image: ">=3.30.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: cluster-policies
    reason: watches ClusterNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [policy.networking.k8s.io], resources: [clusternetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noKnownTypha
      - {setting: noFelix, set: false, unknown: true}
      - *felixWatches
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: workloads
    reason: watches Pods, Nodes, Namespaces, ServiceAccounts and NetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods, nodes, namespaces, serviceaccounts], verbs: [list, watch]}
      - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - &noTypha
        all:
          - {setting: typhaService, has: [none], unknown: false}
          - {setting: typhaAddress, has: [none], unknown: false}
          - {setting: sharedTyphaService, has: [none], unknown: false}
          - {setting: sharedTyphaAddress, has: [none], unknown: false}
      - {setting: noFelix, set: false, unknown: false}
      - *felixWatches
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/k8s/resources/workloadendpoint.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/workloadendpoint.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/k8s/resources/node.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/node.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/k8s/resources/profile.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/profile.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/k8s/resources/kubenetworkpolicy.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/kubenetworkpolicy.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/felix/config/config_params.go
  - id: configuration
    reason: watches its configuration and IP pools
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [clusterinformations, felixconfigurations, bgpconfigurations, ippools], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noTypha
      - {setting: noFelix, set: false, unknown: false}
      - *felixWatches
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: policies
    reason: watches its policies, network sets and host endpoints
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [globalnetworkpolicies, networkpolicies, globalnetworksets, networksets, hostendpoints], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noTypha
      - {setting: noFelix, set: false, unknown: false}
      - *felixWatches
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/felix/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: blocks
    reason: watches IPAM blocks
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [ipamblocks], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noTypha
      - {setting: noFelix, set: false, unknown: false}
      - *felixWatches
      - {setting: podCIDR, enabled: false, unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/apiconfig/apiconfig.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/apiconfig/apiconfig.go
  - id: own-node
    reason: reads its Node at startup
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/node.go
  - id: node-address
    reason: writes its node's address to the Node, through the status subresource
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/status], verbs: [update]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - {not: {setting: backend, has: [none]}}
      - {not: {setting: networking, has: ["false"]}, unknown: true}
      # From 3.26.2 it writes the address only if it changed, and "none" keeps the Node's current address.
      - {not: {all: [{setting: ip, has: [none]}, {setting: ip6, has: [none]}]}, unknown: true}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/k8s/resources/node.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/node.go
  - id: node-condition
    reason: patches its Node's status to mark the network as available
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - {not: {setting: backend, has: [none]}}
      - {not: {setting: networking, has: ["false"]}, unknown: true}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/lifecycle/startup/startup.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/node/pkg/lifecycle/utils/utils.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/lifecycle/utils/utils.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/pkg/nodeservices/nodeservices.go
  - id: block-affinities
    reason: watches BlockAffinities to announce its node's address blocks over BGP
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [blockaffinities], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - *noTypha
      - {setting: confdTypha, set: false, unknown: true}
      - {not: {setting: backend, has: [none, vxlan]}}
      - {not: {setting: networking, has: ["false"]}, unknown: true}
      - {setting: podCIDR, enabled: false, unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/bgpsyncer/bgpsyncer.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/bgpsyncer/bgpsyncer.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/confd/pkg/backends/calico/client.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/confd/pkg/backends/calico/client.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/node/filesystem/etc/rc.local
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/k8s/resources/ipam_affinity_v1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/typha/pkg/syncclientutils/config.go
declined:
  - resources: [configmaps]
    reason: It reads kubeadm's and Rancher's settings to guess the pod network. Current releases continue if that is denied.
  - resources: [ipreservations.crd.projectcalico.org, ipamconfigs.crd.projectcalico.org, ipamconfigurations.crd.projectcalico.org]
    reason: Used only if Calico's own IPAM assigns addresses. That depends on the CNI configuration and the IP pools.
  - resources: ["*.kubevirt.io", "*.projectcalico.org"]
    reason: KubeVirt support and the projectcalico.org CRDs of 3.32 were not checked in the source.
tests:
  - {tag: v3.19.4, env: {DATASTORE_TYPE: kubernetes}, quiet: [endpointslices]}
  - {tag: v3.20.0, env: {DATASTORE_TYPE: kubernetes}, fires: [endpointslices], quiet: [node-statuses]}
  - {tag: v3.21.0, env: {DATASTORE_TYPE: kubernetes}, fires: [node-statuses]}
  - {tag: v3.22.5, env: {DATASTORE_TYPE: kubernetes}, quiet: [services]}
  - {tag: v3.23.0, env: {DATASTORE_TYPE: kubernetes}, fires: [services]}
  - {tag: v3.25.2, env: {DATASTORE_TYPE: kubernetes}, quiet: [bgp-filters]}
  - {tag: v3.26.0, env: {DATASTORE_TYPE: kubernetes}, fires: [bgp-filters]}
  - {tag: v3.28.5, env: {DATASTORE_TYPE: kubernetes}, quiet: [tiers, admin-policies]}
  - {tag: v3.29.0, env: {DATASTORE_TYPE: kubernetes}, fires: [tiers, admin-policies], quiet: [baseline-policies, staged-policies, bgp-peers]}
  - {tag: v3.30.0, env: {DATASTORE_TYPE: kubernetes}, fires: [baseline-policies, staged-policies, bgp-peers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes}, quiet: [cluster-policies]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: etcdv3}, quiet: [endpointslices, services, admin-policies, baseline-policies, node-statuses, bgp-filters, tiers, staged-policies, bgp-peers]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: kubernetes}, crds: [felixconfigurations.crd.projectcalico.org], fires: [cluster-policies, tiers], quiet: [admin-policies, baseline-policies]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, fires: [cluster-policies], quiet: [node-statuses, bgp-filters, tiers, staged-policies, bgp-peers]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: etcdv3}, quiet: [cluster-policies]}
  - {tag: v3.23.1, env: {DATASTORE_TYPE: kubernetes}, quiet: [cni-token]}
  - {tag: v3.23.2, env: {DATASTORE_TYPE: kubernetes}, fires: [cni-token]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, CALICO_MANAGE_CNI: "false", CALICO_NETWORKING_BACKEND: vxlan}, quiet: [cni-token, bgp-filters]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: calico-typha}, fires: [cni-token], quiet: [endpointslices, services, admin-policies, baseline-policies, node-statuses, bgp-filters, tiers, staged-policies, bgp-peers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: none}, fires: [tiers]}
  - tag: v3.22.0
    env: {DATASTORE_TYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    fires: [workloads, configuration, policies, blocks]
  - tag: v3.21.6
    env: {DATASTORE_TYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    quiet: [workloads, configuration, policies, blocks]
  - tag: v3.32.1
    env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: calico-typha}
    crds: [felixconfigurations.crd.projectcalico.org]
    quiet: [workloads, configuration, policies]
  - tag: v3.32.1
    env: {DATASTORE_TYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    clusterWide: [workloads, configuration, policies, blocks]
  - tag: v3.32.1
    env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}
    crds: [felixconfigurations.crd.projectcalico.org]
    quiet: [configuration, policies]
  - {tag: v3.32.1, env: {DATASTORE_TYPE: kubernetes, USE_POD_CIDR: "true"}, crds: [felixconfigurations.crd.projectcalico.org], quiet: [blocks]}
  - {tag: v3.21.6, env: {DATASTORE_TYPE: kubernetes}, quiet: [own-node, node-address, node-condition, block-affinities]}
  - {tag: v3.22.0, env: {DATASTORE_TYPE: kubernetes}, clusterWide: [own-node, node-address, node-condition, block-affinities]}
  - {tag: v3.32.1, env: {DATASTORE_TYPE: kubernetes}, crds: [felixconfigurations.crd.projectcalico.org], fires: [own-node, node-address, node-condition, block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: etcdv3}, quiet: [own-node, node-address, node-condition, block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CALICO_NETWORKING_BACKEND: none}, fires: [own-node], quiet: [node-address, node-condition, block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CALICO_NETWORKING: "false"}, fires: [own-node], quiet: [node-address, node-condition, block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CALICO_NETWORKING_BACKEND: vxlan}, fires: [node-address, node-condition], quiet: [block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, USE_POD_CIDR: "true"}, fires: [node-address, node-condition], quiet: [block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: calico-typha}, fires: [node-address, node-condition], quiet: [block-affinities]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CONFD_TYPHAADDR: "typha:5473"}, fires: [node-address, node-condition], quiet: [block-affinities]}
  - {tag: v3.32.1, env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, quiet: [block-affinities]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: none, FELIX_TYPHAADDR: "typha:5473"}, quiet: [workloads, configuration, policies, blocks, block-affinities, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: none, CALICO_TYPHAK8SSERVICENAME: calico-typha}, quiet: [block-affinities, node-statuses]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAADDR: none, CALICO_TYPHAADDR: "typha:5473"}, quiet: [block-affinities, node-statuses]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TYPHAK8SSERVICENAME: none, FELIX_TYPHAADDR: none}, fires: [workloads, configuration, policies, blocks, block-affinities]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_TyphaAddr: "typha:5473"}, quiet: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_DATASTORETYPE: etcdv3}, fires: [block-affinities], quiet: [workloads, configuration, policies, blocks, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_ETCDENDPOINTS: "http://etcd:2379"}, fires: [block-affinities], quiet: [workloads, configuration, policies, blocks, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, FELIX_VARIANT: other}, quiet: [workloads, policies, blocks]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes}, files: {/etc/calico/felix.cfg: "[global]\nTyphaAddr = typha:5473"}, fires: [block-affinities], quiet: [workloads, configuration, policies, blocks, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes}, files: {/etc/calico/felix.cfg: "[global]\nLogFilePath = None"}, fires: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, CALICO_DATASTORE_TYPE: etcdv3}, quiet: [workloads, configuration, policies, blocks, block-affinities, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, K8S_API_ENDPOINT: "https://api.example.com"}, quiet: [workloads, configuration, policies, blocks, block-affinities, tiers]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, USE_POD_CIDR: "false", CALICO_USE_POD_CIDR: "true"}, quiet: [blocks, block-affinities]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, IP: none}, fires: [node-condition], quiet: [node-address]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes, IP: none, IP6: autodetect}, fires: [node-address]}
