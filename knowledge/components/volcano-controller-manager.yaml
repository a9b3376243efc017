apiVersion: rolefit/v1
kind: Component
name: volcano-controller-manager
images:
  - volcanosh/vc-controller-manager
title: Volcano controller manager
repository: https://github.com/volcano-sh/volcano
programs: [vc-controller-manager]
checked: {from: 1.7.0, through: 1.15.1}
settings:
  otherIdentity: {flags: [kubeconfig, master]}
  controllers: {flags: [controllers]}
  workloads: {type: bool, flags: [feature-gates], entry: WorkLoadSupport, default: "true"}
  cronJobs: {type: bool, flags: [feature-gates], entry: CronVolcanoJobSupport, default: "true"}
  jobs: {type: bool, flags: [feature-gates], entry: VolcanoJobSupport, default: "true"}
  leaderElect: {type: bool, flags: [leader-elect], default: "true"}
  lockType: {flags: [leader-elect-resource-lock], default: leases}
  lock: {flags: [leader-elect-resource-name], default: vc-controller-manager}
  lockNamespace: {flags: [leader-elect-resource-namespace], default: volcano-system}
  # An older release exits if it is given one of these flags.
  takesLockFlags: {type: bool, defaults: [{image: ">=1.10.0", value: "true"}], default: "false"}
  lockFlags: {flags: ["leader-elect-*"]}
  # The older flag overrides the newer one, and until 1.11.0 it has a default.
  oldLockNamespace: {flags: [lock-object-namespace], defaults: [{image: "<1.11.0", value: volcano-system}]}
# An install that chooses its controllers gets a grant only for a denial in a log.
when: [{setting: otherIdentity, set: false}, {setting: controllers, set: false}]
needs:
  - id: jobflows
    reason: watches JobFlows and JobTemplates
    scope: cluster
    rules:
      - {apiGroups: [flow.volcano.sh], resources: [jobflows, jobtemplates], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/pkg/controllers/jobflow/jobflow_controller.go
      - https://github.com/volcano-sh/volcano/issues/2867
  - id: replicasets
    reason: watches ReplicaSets to manage their PodGroups
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when: [{setting: workloads, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/pkg/controllers/podgroup/pg_controller.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/controllers/podgroup/pg_controller.go
  - id: statefulsets
    reason: watches StatefulSets to manage their PodGroups
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when: [{setting: workloads, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.0/pkg/controllers/podgroup/pg_controller.go
  - id: hypernodes
    reason: watches HyperNodes
    scope: cluster
    rules:
      - {apiGroups: [topology.volcano.sh], resources: [hypernodes], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.12.0/pkg/controllers/hypernode/hypernode_controller.go
  - id: nodes
    reason: watches Nodes to group them into HyperNodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.13.0/pkg/controllers/hypernode/hypernode_controller.go
  - id: cronjobs
    reason: watches Volcano's own CronJobs
    scope: cluster
    rules:
      - {apiGroups: [batch.volcano.sh], resources: [cronjobs], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    when: [{setting: cronJobs, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.13.0/pkg/controllers/cronjob/cronjob_controller.go
  - id: lock-object-lease
    reason: uses a Lease for leader election, in the namespace that --lock-object-namespace names
    scope: namespace
    namespace: ${oldLockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {setting: leaderElect, enabled: true}
      - {setting: lockType, has: [leases]}
      - {setting: oldLockNamespace, set: true}
      - {any: [{setting: takesLockFlags, enabled: true}, {setting: lockFlags, set: false}]}
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.10.0/cmd/controller-manager/main.go
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/cmd/controller-manager/app/server.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/cmd/controller-manager/app/server.go
      - https://github.com/volcano-sh/volcano/blob/v1.8.0/cmd/controller-manager/app/options/options.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/cmd/controller-manager/app/options/options.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.11.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: lockType, has: [leases]}, {setting: oldLockNamespace, set: false}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/cmd/controller-manager/app/server.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/cmd/controller-manager/main.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/util/util.go
  - id: job-parts
    reason: watches Queues, and the Pods, PodGroups, PersistentVolumeClaims and Services of its Jobs
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods, persistentvolumeclaims, services], verbs: [list, watch]}
      - {apiGroups: [scheduling.volcano.sh], resources: [podgroups, queues], verbs: [list, watch]}
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.7.0/pkg/controllers/job/job_controller.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/controllers/job/job_controller.go
  - id: jobs
    reason: watches Volcano's own Jobs
    scope: cluster
    rules:
      - {apiGroups: [batch.volcano.sh], resources: [jobs], verbs: [list, watch]}
    when: [{setting: jobs, enabled: true}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.7.0/pkg/controllers/job/job_controller.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/pkg/controllers/job/job_controller.go
charts:
  - {repository: "https://github.com/volcano-sh/volcano", path: installer/helm/chart/volcano}
tests:
  - {tag: v1.7.0, quiet: [jobflows, replicasets]}
  - {tag: v1.8.0, fires: [jobflows, replicasets]}
  - {tag: v1.11.2, quiet: [statefulsets, hypernodes]}
  - {tag: v1.12.0, fires: [statefulsets, hypernodes], quiet: [nodes, cronjobs]}
  - {tag: v1.13.0, fires: [nodes, cronjobs]}
  - {tag: v1.13.0, args: ["--feature-gates=WorkLoadSupport=false,CronVolcanoJobSupport=false"], quiet: [replicasets, statefulsets, cronjobs]}
  - {tag: v1.13.0, args: [--controllers=job-controller], quiet: [jobflows, hypernodes, nodes]}
  - {tag: v1.7.0, fires: [job-parts, jobs], quiet: [lock-object-lease]}
  - {tag: v1.8.0, namespaces: {lock-object-lease: [volcano-system]}, names: {lock-object-lease: [vc-controller-manager]}}
  - {tag: v1.10.2, args: [--leader-elect-resource-namespace=a], namespaces: {lock-object-lease: [volcano-system]}, quiet: [leader-lease]}
  - {tag: v1.10.2, args: [--lock-object-namespace=], quiet: [leader-lease]}
  - {tag: v1.11.0, args: [--leader-elect-resource-namespace=a], namespaces: {leader-lease: [a]}, quiet: [lock-object-lease]}
  - {tag: v1.15.1, args: [--leader-elect=false, --feature-gates=VolcanoJobSupport=false], quiet: [leader-lease, jobs]}
  - {tag: v1.9.0, args: [--leader-elect-resource-name=a], quiet: [lock-object-lease]}
  - {tag: v1.9.0, args: [--leader-elect=true], names: {lock-object-lease: [vc-controller-manager]}}
  - {tag: v1.10.0, args: [--leader-elect-resource-name=a], names: {lock-object-lease: [a]}}
