apiVersion: rolefit/v1
kind: Component
name: rook-ceph-operator
images:
  - rook/ceph
title: Rook Ceph operator
repository: https://github.com/rook/rook
programs: [rook]
checked: {from: 1.7.0, through: 1.20.6}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  noBucketClaims:
    env: [ROOK_DISABLE_OBJECT_BUCKET_CLAIM]
    file: {configMap: {name: rook-ceph-operator-config, key: ROOK_DISABLE_OBJECT_BUCKET_CLAIM}}
  # The ConfigMap overrides the variable.
  ownOnly: {file: {configMap: {name: rook-ceph-operator-config, key: ROOK_CURRENT_NAMESPACE_ONLY}}}
  ownOnlyVariable: {env: [ROOK_CURRENT_NAMESPACE_ONLY], default: "true"}
when:
  - {argument: [operator]}
  - {setting: kubeconfig, set: false}
watches:
  in:
    - {own: true, when: [{setting: ownOnly, has: ["true"]}]}
    - {own: true, when: [{setting: ownOnly, set: false}, {setting: ownOnlyVariable, has: ["true"]}]}
  like: cephclusters.ceph.rook.io
needs:
  - id: bucket-topics
    reason: watches CephBucketTopics
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephbuckettopics], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.8.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.8.0/pkg/operator/ceph/object/topic/controller.go
      - https://github.com/rook/rook/blob/v1.8.0/pkg/operator/ceph/operator.go
      - https://github.com/rook/rook/blob/v1.20.6/pkg/operator/k8sutil/configmap.go
  - id: bucket-notifications
    reason: watches CephBucketNotifications
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephbucketnotifications], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when: [{not: {setting: noBucketClaims, has: ["true"], unknown: false}}]
    sources:
      - https://github.com/rook/rook/blob/v1.8.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.8.0/pkg/operator/ceph/object/notification/controller.go
  - id: subvolume-groups
    reason: watches CephFilesystemSubVolumeGroups
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephfilesystemsubvolumegroups], verbs: [list, watch]}
    versions: [{image: ">=1.8.2"}]
    sources:
      - https://github.com/rook/rook/blob/v1.8.2/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.8.2/pkg/operator/ceph/file/subvolumegroup/controller.go
  - id: rados-namespaces
    reason: watches CephBlockPoolRadosNamespaces
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephblockpoolradosnamespaces], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.9.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.9.0/pkg/operator/ceph/pool/radosnamespace/controller.go
  - id: cosi-drivers
    reason: watches CephCOSIDrivers
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephcosidrivers], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.12.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.12.0/pkg/operator/ceph/object/cosi/controller.go
  - id: nvmeof-gateways
    reason: watches CephNVMeOFGateways
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephnvmeofgateways], verbs: [list, watch]}
    versions: [{image: ">=1.19.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.19.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.19.0/pkg/operator/ceph/nvmeof/controller.go
  - id: object-store-accounts
    reason: watches CephObjectStoreAccounts
    scope: watched
    rules:
      - {apiGroups: [ceph.rook.io], resources: [cephobjectstoreaccounts], verbs: [list, watch]}
    versions: [{image: ">=1.20.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.20.0/pkg/operator/ceph/cr_manager.go
      - https://github.com/rook/rook/blob/v1.20.0/pkg/operator/ceph/object/account/controller.go
  - id: monitor-endpointslices
    reason: writes the addresses of the Ceph monitors to EndpointSlices
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [create]}
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], resourceNames: [rook-ceph-active-mons-ipv4, rook-ceph-active-mons-ipv6], verbs: [update, delete]}
    versions: [{image: ">=1.17.0"}]
    sources:
      - https://github.com/rook/rook/blob/v1.17.0/pkg/operator/ceph/cluster/mon/mon.go
  - id: events
    reason: records an Event in events.k8s.io with the result of each reconcile
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.19.2"}]
    sources:
      - https://github.com/rook/rook/blob/v1.19.2/pkg/operator/ceph/cluster/controller.go
      - https://github.com/rook/rook/blob/v1.19.2/pkg/operator/ceph/reporting/reporting.go
declined:
  - resources: ["*.ceph.rook.io"]
    reason: Written only if an object of that kind exists.
  - resources: ["*.csi.ceph.io", "*.csiaddons.openshift.io", serviceexports.multicluster.x-k8s.io, network-attachment-definitions.k8s.cni.cncf.io, pods/exec]
    reason: Upstream's role has them for optional features. Their use in normal operation was not confirmed.
charts:
  - {repository: "https://github.com/rook/rook", path: deploy/charts/rook-ceph}
tests:
  - {tag: v1.7.11, args: [ceph, operator], quiet: [bucket-topics, bucket-notifications]}
  - {tag: v1.8.0, args: [ceph, operator], boundIn: [test], fires: [bucket-topics, bucket-notifications]}
  - {tag: v1.8.1, args: [ceph, operator], quiet: [subvolume-groups]}
  - {tag: v1.8.2, args: [ceph, operator], boundIn: [test], fires: [subvolume-groups]}
  - {tag: v1.8.10, args: [ceph, operator], quiet: [rados-namespaces]}
  - {tag: v1.9.0, args: [ceph, operator], boundIn: [test], fires: [rados-namespaces]}
  - {tag: v1.11.11, args: [ceph, operator], env: {ROOK_DISABLE_OBJECT_BUCKET_CLAIM: "true"}, quiet: [cosi-drivers, bucket-notifications]}
  - {tag: v1.12.0, args: [ceph, operator], boundIn: [test], fires: [cosi-drivers]}
  - {tag: v1.16.9, args: [ceph, operator], quiet: [monitor-endpointslices]}
  - {tag: v1.17.0, args: [ceph, operator], boundIn: [test], fires: [monitor-endpointslices]}
  - {tag: v1.18.11, args: [ceph, operator], quiet: [nvmeof-gateways]}
  - {tag: v1.19.0, args: [ceph, operator], boundIn: [test], fires: [nvmeof-gateways]}
  - {tag: v1.19.1, args: [ceph, operator], quiet: [events]}
  - {tag: v1.19.2, args: [ceph, operator], boundIn: [test], fires: [events]}
  - {tag: v1.19.10, args: [ceph, operator], quiet: [object-store-accounts]}
  - {tag: v1.20.0, args: [ceph, operator], boundIn: [test], fires: [object-store-accounts]}
  - tag: v1.20.6
    args: [ceph, operator]
    configMaps: {"rook-ceph-operator-config": {"ROOK_DISABLE_OBJECT_BUCKET_CLAIM": "true"}}
    quiet: [bucket-notifications]
  - tag: v1.20.6
    args: [ceph, clean, host]
    quiet: [bucket-topics, bucket-notifications, subvolume-groups, rados-namespaces, cosi-drivers, nvmeof-gateways, object-store-accounts, monitor-endpointslices, events]
  - {tag: v1.20.6, args: [ceph, operator], unknown: [bucket-topics]}
  - {tag: v1.20.6, args: [ceph, operator], configMaps: {rook-ceph-operator-config: {}}, namespaces: {bucket-topics: [test]}}
  - {tag: v1.20.6, args: [ceph, operator], env: {ROOK_CURRENT_NAMESPACE_ONLY: "false"}, configMaps: {rook-ceph-operator-config: {}}, clusterWide: [bucket-topics]}
  - tag: v1.20.6
    args: [ceph, operator]
    env: {ROOK_CURRENT_NAMESPACE_ONLY: "false"}
    configMaps: {rook-ceph-operator-config: {ROOK_CURRENT_NAMESPACE_ONLY: "true"}}
    namespaces: {bucket-topics: [test], monitor-endpointslices: [test]}
