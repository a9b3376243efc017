apiVersion: rolefit/v1
kind: Component
name: volcano-scheduler
images:
  - volcanosh/vc-scheduler
title: Volcano scheduler
repository: https://github.com/volcano-sh/volcano
programs: [vc-scheduler]
checked: {from: 1.3.0, through: 1.15.1}
settings:
  otherIdentity: {flags: [kubeconfig, master]}
  workloads: {type: bool, flags: [feature-gates], entry: WorkLoadSupport, default: "true"}
  topology: {type: bool, flags: [feature-gates], entry: ResourceTopology, default: "true"}
when: [{setting: otherIdentity, set: false}]
needs:
  - id: numatopologies
    reason: watches Numatopologies
    scope: cluster
    rules:
      - {apiGroups: [nodeinfo.volcano.sh], resources: [numatopologies], verbs: [list, watch]}
    versions: [{image: ">=1.4.0"}]
    when: [{setting: topology, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.4.0/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
  - id: csinodes
    reason: watches CSINodes to bind volumes
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [list, watch]}
    versions: [{image: ">=1.5.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.5.0/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/issues/1870
  - id: services
    reason: watches Namespaces and Services for pod affinity and spreading
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces, services], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.7.0/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
  - id: workloads
    reason: watches ReplicationControllers, ReplicaSets and StatefulSets to spread their pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [replicationcontrollers], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [replicasets, statefulsets], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    when: [{setting: workloads, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.7.0/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
  - id: hypernodes
    reason: watches HyperNodes for the network topology
    scope: cluster
    rules:
      - {apiGroups: [topology.volcano.sh], resources: [hypernodes], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.0/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
  - id: volumeattachments
    reason: watches VolumeAttachments for volume limits
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.12.3"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.3/pkg/scheduler/cache/cache.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/scheduler/cache/cache.go
declined:
  - resources: [csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io, "*.resource.k8s.io", nodeshards.shard.volcano.sh]
    reason: Their flags and feature gates changed between releases, and were not checked in the source.
charts:
  - {repository: "https://github.com/volcano-sh/volcano", path: installer/helm/chart/volcano}
tests:
  - {tag: v1.3.0, quiet: [numatopologies, csinodes]}
  - {tag: v1.4.0, fires: [numatopologies]}
  - {tag: v1.5.0, fires: [csinodes]}
  - {tag: v1.6.0, quiet: [services, workloads]}
  - {tag: v1.7.0, fires: [services, workloads]}
  - {tag: v1.11.2, quiet: [hypernodes]}
  - {tag: v1.12.2, fires: [hypernodes], quiet: [volumeattachments]}
  - {tag: v1.12.3, fires: [volumeattachments]}
  - {tag: v1.15.1, args: ["--feature-gates=WorkLoadSupport=false,ResourceTopology=false"], quiet: [workloads, numatopologies]}
  - {tag: v1.15.1, args: [--kubeconfig=/etc/kube/config], quiet: [csinodes, services, hypernodes, volumeattachments]}
