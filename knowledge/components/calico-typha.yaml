apiVersion: rolefit/v1
kind: Component
name: calico-typha
images:
  - calico/typha
title: Calico Typha
repository: https://github.com/projectcalico/calico
programs: [calico-typha]
checked: {from: 3.19.0, through: 3.32.1}
settings:
  # Typha uses etcd unless its own variable says otherwise. Only then does it read the client library's variables.
  datastore: {env: [TYPHA_DATASTORETYPE]}
  clientDatastore: {env: [CALICO_DATASTORE_TYPE, DATASTORE_TYPE]}
  etcd: {env: [CALICO_ETCD_ENDPOINTS, ETCD_ENDPOINTS]}
  kubeconfig: {env: [KUBECONFIG, CALICO_KUBECONFIG, K8S_API_ENDPOINT, CALICO_K8S_API_ENDPOINT]}
  # From 3.32 Calico can store its data in projectcalico.org instead. If no group is set, it checks which CRDs exist.
  oneGroup: {type: bool, defaults: [{image: "<3.32.0", value: "true"}], default: "false"}
  apiGroup: {env: [CALICO_API_GROUP]}
  podCIDR: {type: bool, env: [CALICO_USE_POD_CIDR, USE_POD_CIDR]}
when:
  - {setting: kubeconfig, set: false, unknown: true}
  - {setting: datastore, has: [kubernetes], unknown: false}
  - any:
      - {setting: clientDatastore, has: [kubernetes]}
      - all: [{setting: clientDatastore, set: false}, {setting: etcd, set: false}]
    unknown: true
needs:
  - id: endpointslices
    reason: watches EndpointSlices for policy rules that name Services
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=3.20.0", cluster: ">=1.21"}]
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
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/libcalico-go/blob/v3.21.0/lib/backend/syncersv1/nodestatussyncer/nodestatussyncer.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/typha/pkg/daemon/daemon.go
  - id: services
    reason: watches Services for policy rules that name them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=3.23.0"}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.23.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: bgp-filters
    reason: watches BGPFilters
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [bgpfilters], verbs: [list, watch]}
    versions: [{image: ">=3.26.0"}]
    when:
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.26.0/libcalico-go/lib/backend/syncersv1/bgpsyncer/bgpsyncer.go
  - id: tiers
    reason: watches Tiers
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [tiers], verbs: [list, watch]}
    versions: [{image: ">=3.29.0"}]
    when:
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
    sources:
      - https://github.com/projectcalico/calico/blob/v3.29.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: baseline-policies
    reason: watches BaselineAdminNetworkPolicies
    scope: cluster
    rules:
      - {apiGroups: [policy.networking.k8s.io], resources: [baselineadminnetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.30.0 <3.32.0"}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: staged-policies
    reason: watches staged policies
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [stagedglobalnetworkpolicies, stagedkubernetesnetworkpolicies, stagednetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.30.0"}]
    when:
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
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/typha/pkg/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/typha/pkg/daemon/daemon.go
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
      - https://github.com/projectcalico/calico/blob/v3.32.1/typha/pkg/config/config_params.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/apiconfig/load.go
  - id: configuration
    reason: watches its configuration and IP pools
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [clusterinformations, felixconfigurations, bgpconfigurations, ippools], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/typha/pkg/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/typha/pkg/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: policies
    reason: watches its policies, network sets and host endpoints
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [globalnetworkpolicies, networkpolicies, globalnetworksets, networksets, hostendpoints], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/typha/pkg/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/typha/pkg/daemon/daemon.go
      - https://github.com/projectcalico/calico/blob/v3.22.0/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/libcalico-go/lib/backend/syncersv1/felixsyncer/felixsyncerv1.go
  - id: blocks
    reason: watches IPAM blocks
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [ipamblocks], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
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
declined:
  - resources: ["*.kubevirt.io", "*.projectcalico.org"]
    reason: KubeVirt support and the projectcalico.org CRDs of 3.32 were not checked in the source.
tests:
  - {tag: v3.19.4, env: {TYPHA_DATASTORETYPE: kubernetes}, quiet: [endpointslices]}
  - {tag: v3.20.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [endpointslices], quiet: [node-statuses]}
  - {tag: v3.21.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [node-statuses]}
  - {tag: v3.22.5, env: {TYPHA_DATASTORETYPE: kubernetes}, quiet: [services]}
  - {tag: v3.23.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [services]}
  - {tag: v3.25.2, env: {TYPHA_DATASTORETYPE: kubernetes}, quiet: [bgp-filters]}
  - {tag: v3.26.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [bgp-filters]}
  - {tag: v3.28.5, env: {TYPHA_DATASTORETYPE: kubernetes}, quiet: [tiers, admin-policies]}
  - {tag: v3.29.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [tiers, admin-policies], quiet: [baseline-policies, staged-policies, bgp-peers]}
  - {tag: v3.30.0, env: {TYPHA_DATASTORETYPE: kubernetes}, fires: [baseline-policies, staged-policies, bgp-peers]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes}, quiet: [cluster-policies]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: etcdv3}, quiet: [endpointslices, services, admin-policies, baseline-policies, node-statuses, bgp-filters, tiers, staged-policies, bgp-peers]}
  - {tag: v3.32.0, env: {TYPHA_DATASTORETYPE: kubernetes}, crds: [felixconfigurations.crd.projectcalico.org], fires: [cluster-policies, tiers], quiet: [admin-policies, baseline-policies]}
  - {tag: v3.32.0, env: {TYPHA_DATASTORETYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, fires: [cluster-policies], quiet: [node-statuses, bgp-filters, tiers, staged-policies, bgp-peers]}
  - {tag: v3.32.0, env: {TYPHA_DATASTORETYPE: etcdv3}, quiet: [cluster-policies]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes, TYPHA_K8SNAMESPACE: net}, clusterWide: [endpointslices, services, staged-policies]}
  - tag: v3.22.0
    env: {TYPHA_DATASTORETYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    fires: [workloads, configuration, policies, blocks]
  - tag: v3.21.6
    env: {TYPHA_DATASTORETYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    quiet: [workloads, configuration, policies, blocks]
  - tag: v3.32.1
    env: {TYPHA_DATASTORETYPE: kubernetes}
    crds: [felixconfigurations.crd.projectcalico.org]
    clusterWide: [workloads, configuration, policies, blocks]
  - tag: v3.32.1
    env: {TYPHA_DATASTORETYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}
    crds: [felixconfigurations.crd.projectcalico.org]
    quiet: [configuration, policies]
  - {tag: v3.32.1, env: {TYPHA_DATASTORETYPE: kubernetes, USE_POD_CIDR: "true"}, crds: [felixconfigurations.crd.projectcalico.org], quiet: [blocks]}
  - {tag: v3.32.1, env: {TYPHA_DATASTORETYPE: kubernetes, K8S_API_ENDPOINT: "https://api.example.com"}, crds: [felixconfigurations.crd.projectcalico.org], quiet: [workloads]}
  - {tag: v3.31.7, env: {DATASTORE_TYPE: kubernetes}, quiet: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes, DATASTORE_TYPE: etcdv3}, quiet: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes, ETCD_ENDPOINTS: "http://etcd:2379"}, quiet: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes, DATASTORE_TYPE: kubernetes, ETCD_ENDPOINTS: "http://etcd:2379"}, fires: [workloads, configuration, policies, blocks]}
  - {tag: v3.31.7, env: {TYPHA_DATASTORETYPE: kubernetes, USE_POD_CIDR: "false", CALICO_USE_POD_CIDR: "true"}, quiet: [blocks]}
