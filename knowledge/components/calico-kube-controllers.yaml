apiVersion: rolefit/v1
kind: Component
name: calico-kube-controllers
images:
  - calico/kube-controllers
title: calico-kube-controllers
repository: https://github.com/projectcalico/calico
programs: [kube-controllers]
checked: {from: 3.12.0, through: 3.32.1}
settings:
  datastore: {env: [CALICO_DATASTORE_TYPE, DATASTORE_TYPE]}
  kubeconfig: {env: [KUBECONFIG, CALICO_KUBECONFIG]}
  # From 3.32 Calico can store its data in projectcalico.org instead. If no group is set, it checks which CRDs exist.
  oneGroup: {type: bool, defaults: [{image: "<3.32.0", value: "true"}], default: "false"}
  apiGroup: {env: [CALICO_API_GROUP]}
  controllers: {type: list, env: [ENABLED_CONTROLLERS]}
when: [{setting: kubeconfig, set: false, unknown: true}, {not: {setting: controllers, has: [flannelmigration]}}]
needs:
  - id: configuration
    reason: stores its settings in a KubeControllersConfiguration
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [kubecontrollersconfigurations], resourceNames: [default], verbs: [get]}
      - {apiGroups: [crd.projectcalico.org], resources: [kubecontrollersconfigurations], verbs: [create, watch]}
    triggers: [get, watch]
    versions: [{image: ">=3.14.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/kube-controllers/blob/v3.14.0/pkg/config/runconfig.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/kube-controllers/pkg/config/runconfig.go
  - id: configuration-update
    reason: writes the settings that it is using to the KubeControllersConfiguration
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [kubecontrollersconfigurations], resourceNames: [default], verbs: [update]}
    versions: [{image: ">=3.14.0 <3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/kube-controllers/blob/v3.14.0/pkg/config/runconfig.go
  - id: configuration-list
    reason: reads its KubeControllersConfiguration with a list by name, in place of a get
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [kubecontrollersconfigurations], resourceNames: [default], verbs: [list]}
    versions: [{image: ">=3.28.3 <3.29.0"}, {image: ">=3.29.2"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.28.3/libcalico-go/lib/backend/k8s/resources/customresource.go
      - https://github.com/projectcalico/calico/blob/v3.28.3/kube-controllers/pkg/config/runconfig.go
  - id: configuration-status
    reason: writes the settings that it is using to the status of the KubeControllersConfiguration
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [kubecontrollersconfigurations/status], resourceNames: [default], verbs: [update]}
    versions: [{image: ">=3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/kube-controllers/pkg/config/runconfig.go
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/lib/backend/k8s/resources/customresource.go
  - id: blocks
    reason: watches IPAM blocks to release unused IP addresses
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [ipamblocks], verbs: [list, watch]}
    versions: [{image: ">=3.18.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - {setting: controllers, has: [node]}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/kube-controllers/blob/v3.18.0/pkg/controllers/node/node_syncer.go
  - id: pods
    reason: watches pods to find leaked IP addresses
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=3.20.0"}]
    when:
      - {setting: controllers, has: [node]}
    sources:
      - https://github.com/projectcalico/kube-controllers/blob/v3.20.0/cmd/kube-controllers/main.go
  - id: pools
    reason: watches IPPools and the ClusterInformation
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [clusterinformations, ippools], verbs: [list, watch]}
    versions: [{image: ">=3.23.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - {setting: controllers, has: [node]}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.23.0/kube-controllers/pkg/controllers/node/syncer.go
  - id: host-endpoints
    reason: watches HostEndpoints
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [hostendpoints], verbs: [list, watch]}
    versions: [{image: ">=3.30.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - {setting: controllers, has: [node, loadbalancer]}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/kube-controllers/pkg/controllers/utils/syncer.go
      - https://github.com/projectcalico/calico/blob/v3.30.0/kube-controllers/cmd/kube-controllers/main.go
  - id: services
    reason: watches Services to assign load balancer addresses
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=3.30.0"}]
    when:
      - {setting: controllers, has: [loadbalancer]}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/kube-controllers/cmd/kube-controllers/main.go
  - id: namespaces
    reason: watches Namespaces to choose pools for load balancers
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=3.31.0"}]
    when:
      - {setting: controllers, has: [loadbalancer]}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.31.0/kube-controllers/cmd/kube-controllers/main.go
  - id: policies
    reason: watches Calico policies to migrate their names
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [globalnetworkpolicies, networkpolicies, stagedglobalnetworkpolicies, stagednetworkpolicies], verbs: [list, watch]}
    versions: [{image: ">=3.32.0"}]
    when:
      - {setting: datastore, has: [kubernetes], unknown: false}
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/kube-controllers/pkg/controllers/utils/syncer.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/kube-controllers/cmd/kube-controllers/main.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: nodes
    reason: watches Nodes in its node controller
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - {setting: controllers, has: [node]}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/kube-controllers/cmd/kube-controllers/main.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/kube-controllers/cmd/kube-controllers/main.go
declined:
  - resources: [tiers.crd.projectcalico.org]
    reason: It creates the default tiers at startup. From 3.29.1 it continues if that is denied.
  - resources: [services/status, ipreservations.crd.projectcalico.org, ipamconfigs.crd.projectcalico.org]
    reason: Used only when it assigns an address.
  - resources: [apiservices.apiregistration.k8s.io, customresourcedefinitions.apiextensions.k8s.io, daemonsets.apps, deployments.apps]
    reason: They are for the migrations in 3.32, which were not checked in the source.
  - resources: ["*.kubevirt.io", "*.projectcalico.org"]
    reason: KubeVirt support and the projectcalico.org CRDs of 3.32 were not checked in the source.
tests:
  - {tag: v3.13.5, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, quiet: [configuration, configuration-update]}
  - {tag: v3.14.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [configuration, configuration-update]}
  - {tag: v3.17.6, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, quiet: [blocks]}
  - {tag: v3.18.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [blocks]}
  - {tag: v3.19.4, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, quiet: [pods]}
  - {tag: v3.20.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [pods]}
  - {tag: v3.22.5, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, quiet: [pools]}
  - {tag: v3.23.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [pools]}
  - {tag: v3.28.2, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, quiet: [configuration-list]}
  - {tag: v3.28.3, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [configuration-list]}
  - {tag: v3.29.1, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: "node,loadbalancer"}, quiet: [configuration-list, host-endpoints, services]}
  - {tag: v3.29.2, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, fires: [configuration-list]}
  - {tag: v3.30.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: "node,loadbalancer"}, fires: [host-endpoints, services], quiet: [namespaces]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: "node,loadbalancer"}, fires: [namespaces], quiet: [configuration-status, policies]}
  - {tag: v3.31.0, env: {ENABLED_CONTROLLERS: "policy,namespace"}, quiet: [configuration, configuration-update, configuration-list, blocks, pods, pools, host-endpoints, services, namespaces]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: flannelmigration}, quiet: [configuration]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: kubernetes, ENABLED_CONTROLLERS: node}, crds: [felixconfigurations.crd.projectcalico.org], fires: [configuration-status, policies], quiet: [configuration-update]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, quiet: [configuration-status, policies]}
  - {tag: v3.22.0, env: {ENABLED_CONTROLLERS: node}, fires: [nodes]}
  - {tag: v3.21.6, env: {ENABLED_CONTROLLERS: node}, quiet: [nodes]}
  - {tag: v3.32.1, env: {ENABLED_CONTROLLERS: policy}, quiet: [nodes]}
  - {tag: v3.32.1, env: {ENABLED_CONTROLLERS: node}, clusterWide: [nodes]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CALICO_DATASTORE_TYPE: etcdv3, ENABLED_CONTROLLERS: node}, fires: [nodes], quiet: [blocks]}
