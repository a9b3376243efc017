apiVersion: rolefit/v1
kind: Component
name: calico-apiserver
images:
  - calico/apiserver
title: Calico API server
repository: https://github.com/projectcalico/calico
programs: [apiserver]
checked: {from: 3.20.0, through: 3.32.1}
settings:
  datastore: {env: [CALICO_DATASTORE_TYPE, DATASTORE_TYPE]}
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG, CALICO_KUBECONFIG, K8S_API_ENDPOINT, CALICO_K8S_API_ENDPOINT]}
  # From 3.32 Calico can store its data in projectcalico.org instead. If no group is set, it checks which CRDs exist.
  oneGroup: {type: bool, defaults: [{image: "<3.32.0", value: "true"}], default: "false"}
  apiGroup: {env: [CALICO_API_GROUP]}
  admissionPolicies: {type: bool, flags: [enable-validating-admission-policy], default: "true"}
when: [{setting: kubeconfig, set: false, unknown: true}, {setting: datastore, has: [kubernetes], unknown: false}]
# It forwards each request to the CRD that stores the data. The cluster's own controllers list and watch every served kind, so
# those two verbs are always needed. The others depend on what users request.
needs:
  - id: node-statuses
    reason: reads CalicoNodeStatuses from the CRD that stores them, to serve them in its API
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
      - https://github.com/projectcalico/apiserver/blob/v3.21.0/pkg/registry/projectcalico/rest/storage_calico.go
  - id: reservations
    reason: reads IPReservations from the CRD that stores them, to serve them in its API
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [ipreservations], verbs: [list, watch]}
    versions: [{image: ">=3.21.0"}]
    when:
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/apiserver/blob/v3.21.0/pkg/registry/projectcalico/rest/storage_calico.go
  - id: bgp-filters
    reason: reads BGPFilters from the CRD that stores them, to serve them in its API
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
      - https://github.com/projectcalico/calico/blob/v3.26.0/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
  - id: tiers
    reason: reads Tiers from the CRD that stores them, to serve them in its API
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
      - https://github.com/projectcalico/calico/blob/v3.29.0/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
  - id: staged-policies
    reason: reads staged policies from the CRDs that store them, to serve them in its API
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
      - https://github.com/projectcalico/calico/blob/v3.30.0/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
  - id: admission-policies
    reason: watches ValidatingAdmissionPolicies to apply them to its own resources
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [list, watch]}
    versions: [{image: ">=3.29.2", cluster: ">=1.30"}]
    when:
      - {setting: admissionPolicies, enabled: true}
    sources:
      - https://github.com/projectcalico/calico/blob/v3.29.2/apiserver/cmd/apiserver/server/options.go
      - https://github.com/projectcalico/calico/blob/v3.29.2/apiserver/cmd/apiserver/server/run_server.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: policies
    reason: reads policies, network sets and host endpoints from the CRDs that store them, to serve them in its API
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
      - https://github.com/projectcalico/calico/blob/v3.22.0/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
  - id: configuration
    reason: reads its configuration, BGP peers and IP pools from the CRDs that store them, to serve them in its API
    scope: cluster
    rules:
      - {apiGroups: [crd.projectcalico.org], resources: [bgpconfigurations, bgppeers, clusterinformations, felixconfigurations, ippools, kubecontrollersconfigurations], verbs: [list, watch]}
    versions: [{image: ">=3.22.0"}]
    when:
      - any:
          - {setting: oneGroup, enabled: true}
          - {setting: apiGroup, has: [crd.projectcalico.org/v1]}
          - all: [{setting: apiGroup, set: false, unknown: true}, {served: felixconfigurations.crd.projectcalico.org}]
    sources:
      - https://github.com/projectcalico/calico/blob/v3.22.0/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
      - https://github.com/projectcalico/calico/blob/v3.32.1/apiserver/pkg/registry/projectcalico/rest/storage_calico.go
declined:
  - resources: [blockaffinities.crd.projectcalico.org, ipamconfigs.crd.projectcalico.org]
    reason: From 3.24 it serves them through the IPAM clients, whose calls were not checked in the source.
tests:
  - {tag: v3.20.6, env: {DATASTORE_TYPE: kubernetes}, quiet: [node-statuses, reservations]}
  - {tag: v3.21.0, env: {DATASTORE_TYPE: kubernetes}, fires: [node-statuses, reservations]}
  - {tag: v3.25.2, env: {DATASTORE_TYPE: kubernetes}, quiet: [bgp-filters]}
  - {tag: v3.26.0, env: {DATASTORE_TYPE: kubernetes}, fires: [bgp-filters]}
  - {tag: v3.28.5, env: {DATASTORE_TYPE: kubernetes}, quiet: [tiers]}
  - {tag: v3.29.1, env: {DATASTORE_TYPE: kubernetes}, fires: [tiers], quiet: [admission-policies, staged-policies]}
  - {tag: v3.29.2, env: {DATASTORE_TYPE: kubernetes}, fires: [admission-policies]}
  - {tag: v3.29.2, env: {DATASTORE_TYPE: kubernetes}, cluster: "1.29", quiet: [admission-policies]}
  - {tag: v3.30.0, env: {DATASTORE_TYPE: kubernetes}, args: [--enable-validating-admission-policy=false], fires: [staged-policies], quiet: [admission-policies]}
  - {tag: v3.32.0, env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, quiet: [node-statuses, reservations, bgp-filters, tiers, staged-policies]}
  - {tag: v3.30.0, env: {DATASTORE_TYPE: kubernetes}, boundIn: [test], clusterWide: [staged-policies]}
  - {tag: v3.21.6, env: {DATASTORE_TYPE: kubernetes}, quiet: [policies, configuration]}
  - {tag: v3.22.0, env: {DATASTORE_TYPE: kubernetes}, clusterWide: [policies, configuration]}
  - {tag: v3.32.1, env: {DATASTORE_TYPE: kubernetes}, crds: [felixconfigurations.crd.projectcalico.org], fires: [policies, configuration]}
  - {tag: v3.32.1, env: {DATASTORE_TYPE: kubernetes, CALICO_API_GROUP: projectcalico.org/v3}, quiet: [policies, configuration]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, CALICO_DATASTORE_TYPE: etcdv3}, quiet: [policies, configuration]}
  - {tag: v3.31.0, env: {DATASTORE_TYPE: kubernetes, K8S_API_ENDPOINT: "https://api.example.com"}, quiet: [policies, configuration]}
