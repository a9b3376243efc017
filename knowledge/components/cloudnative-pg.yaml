apiVersion: rolefit/v1
kind: Component
name: cloudnative-pg
images:
  - cloudnative-pg/cloudnative-pg
title: CloudNativePG operator
repository: https://github.com/cloudnative-pg/cloudnative-pg
programs: [manager]
checked: {from: 1.15.0, through: 1.30.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [leader-elect], default: "false"}
  watchNamespace: {type: list, env: [WATCH_NAMESPACE]}
  operatorNamespace: {env: [OPERATOR_NAMESPACE]}
  webhookCertDir: {env: [WEBHOOK_CERT_DIR]}
when:
  - {argument: [controller]}
  - {setting: kubeconfig, set: false}
watches: {setting: watchNamespace, like: clusters.postgresql.cnpg.io}
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [db9c8771.cnpg.io], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.15.0/internal/cmd/manager/controller/controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/cmd/manager/controller/controller.go
  - id: patch-webhooks
    reason: patches its webhook configurations to add its certificate
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: [cnpg-mutating-webhook-configuration], verbs: [patch]}
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], resourceNames: [cnpg-validating-webhook-configuration], verbs: [patch]}
    versions: [{image: ">=1.18.3 <1.30.0"}]
    when: [{setting: webhookCertDir, set: false}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.18.3/pkg/certs/k8s.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.18.3/internal/cmd/manager/controller/controller.go
  - id: volumesnapshots
    reason: watches VolumeSnapshots if the cluster serves their API
    scope: watched
    rules:
      - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots], verbs: [list, watch]}
    versions: [{image: ">=1.21.0"}]
    when: [{served: volumesnapshots.snapshot.storage.k8s.io, unknown: false}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.21.0/controllers/backup_controller.go
  - id: imagecatalogs
    reason: watches ImageCatalogs
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [imagecatalogs], verbs: [list, watch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
  - id: clusterimagecatalogs
    reason: watches ClusterImageCatalogs
    scope: cluster
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [clusterimagecatalogs], verbs: [list, watch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
  # The API server lets the operator write a Role only if the operator has every permission in that Role.
  - id: databases
    reason: gives each cluster's Role access to Databases, Publications and Subscriptions, so it needs that access itself
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [databases, publications, subscriptions], verbs: [get, list, watch, update]}
      - {apiGroups: [postgresql.cnpg.io], resources: [databases/status, publications/status, subscriptions/status], verbs: [get, update, patch]}
    versions: [{image: ">=1.25.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.25.0/pkg/specs/roles.go
  - id: failoverquorums
    reason: reads FailoverQuorums, and gives each cluster's Role access to them
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [failoverquorums], verbs: [get, list, watch]}
      - {apiGroups: [postgresql.cnpg.io], resources: [failoverquorums/status], verbs: [get, watch, update, patch]}
    versions: [{image: ">=1.27.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.27.0/pkg/specs/roles.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.27.0/internal/controller/replicas_quorum.go
  - id: endpointslices
    reason: watches the EndpointSlices of its plugins
    scope: namespace
    namespace: "${operatorNamespace}"
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.28.4 <1.29.0"}, {image: ">=1.29.2"}]
    when: [{setting: operatorNamespace, set: true, unknown: true}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.28.4/internal/controller/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.29.2/internal/controller/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/cmd/manager/controller/controller.go
  - id: primary-leases
    reason: creates and updates a Lease for each cluster's primary
    scope: watched
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, create, update]}
    versions: [{image: ">=1.30.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/primary_lease.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/pkg/specs/roles.go
  - id: databaseroles
    reason: watches DatabaseRoles, and gives each cluster's Role access to them
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [databaseroles], verbs: [get, list, watch, update]}
      - {apiGroups: [postgresql.cnpg.io], resources: [databaseroles/status], verbs: [get, update, patch]}
    versions: [{image: ">=1.30.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/pkg/specs/roles.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: clusters
    reason: watches Clusters and their Pods, Services, PersistentVolumeClaims, ConfigMaps, Secrets, Jobs and PodDisruptionBudgets
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [clusters], verbs: [list, watch]}
      - {apiGroups: [""], resources: [pods, services, persistentvolumeclaims, configmaps, secrets], verbs: [list, watch]}
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
  - id: nodes
    reason: watches Nodes to move primaries away from nodes that are being drained
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
  - id: backups
    reason: watches Backups and ScheduledBackups, and writes their status
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [backups, scheduledbackups], verbs: [list, watch]}
      - {apiGroups: [postgresql.cnpg.io], resources: [backups/status, scheduledbackups/status], verbs: [patch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/backup_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/backup_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/scheduledbackup_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/scheduledbackup_controller.go
  - id: poolers
    reason: watches Poolers and their Deployments, ServiceAccounts, Roles and RoleBindings
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [poolers], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
      - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [list, watch]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/pooler_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/pooler_controller.go
  - id: status
    reason: writes the status of Clusters and Poolers
    scope: watched
    rules:
      - {apiGroups: [postgresql.cnpg.io], resources: [clusters/status, poolers/status], verbs: [update]}
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_status.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_status.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/pooler_status.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/pooler_status.go
  - id: events
    reason: records Events on Clusters
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.23.0"}]
    sources:
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.23.0/controllers/cluster_controller.go
      - https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_controller.go
declined:
  - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
    reason: From 1.30.0, the operator's ConfigMap or Secret can rename them, or let another controller manage them.
  - resources: [failoverquorums.postgresql.cnpg.io]
    reason: Created and deleted only for a cluster that turns the failover quorum on.
  - resources: [volumesnapshots.snapshot.storage.k8s.io]
    reason: Written only for backups by snapshot.
  - resources: [databaseroles/finalizers.postgresql.cnpg.io]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/cloudnative-pg/charts", path: charts/cloudnative-pg}
tests:
  - {tag: "1.18.2", args: [controller, --leader-elect], fires: [leader-lease], quiet: [patch-webhooks]}
  - {tag: "1.18.3", args: [controller], fires: [patch-webhooks], quiet: [leader-lease]}
  - {tag: "1.29.2", args: [controller], env: {WEBHOOK_CERT_DIR: "/certs"}, quiet: [patch-webhooks, endpointslices]}
  - {tag: "1.20.6", args: [controller], crds: ["volumesnapshots.snapshot.storage.k8s.io"], quiet: [volumesnapshots]}
  - {tag: "1.21.0", args: [controller], crds: ["volumesnapshots.snapshot.storage.k8s.io"], fires: [volumesnapshots]}
  - {tag: "1.22.5", args: [controller], quiet: [volumesnapshots, imagecatalogs, clusterimagecatalogs]}
  - {tag: "1.23.0", args: [controller], fires: [imagecatalogs, clusterimagecatalogs]}
  - {tag: "1.24.4", args: [controller], quiet: [databases]}
  - {tag: "1.25.0", args: [controller], fires: [databases]}
  - {tag: "1.26.3", args: [controller], quiet: [failoverquorums]}
  - {tag: "1.27.0", args: [controller], fires: [failoverquorums]}
  - {tag: "1.28.3", args: [controller], env: {OPERATOR_NAMESPACE: "cnpg-system"}, quiet: [endpointslices]}
  - {tag: "1.28.4", args: [controller], env: {OPERATOR_NAMESPACE: "cnpg-system"}, fires: [endpointslices]}
  - {tag: "1.29.1", args: [controller], env: {OPERATOR_NAMESPACE: "cnpg-system"}, quiet: [endpointslices]}
  - tag: "1.29.2"
    args: [controller]
    env: {OPERATOR_NAMESPACE: "cnpg-system"}
    fires: [endpointslices]
    quiet: [primary-leases, databaseroles]
  - {tag: "1.30.0", args: [controller], fires: [primary-leases, databaseroles], quiet: [patch-webhooks]}
  - tag: "1.30.0"
    args: [bootstrap, /controller/manager]
    quiet: [imagecatalogs, clusterimagecatalogs, databases, failoverquorums, primary-leases, databaseroles]
  - {tag: "1.30.0", args: [controller], clusterWide: [imagecatalogs, databases, primary-leases]}
  - tag: "1.30.0"
    args: [controller]
    env: {WATCH_NAMESPACE: "a,b"}
    namespaces: {imagecatalogs: [a, b], databases: [a, b], primary-leases: [a, b]}
  - tag: "1.30.0"
    args: [controller]
    env: {WATCH_NAMESPACE: a, OPERATOR_NAMESPACE: cnpg}
    clusterWide: [clusterimagecatalogs]
    namespaces: {endpointslices: [cnpg]}
  - {tag: v1.23.0, args: [controller], fires: [clusters, nodes, backups, poolers, status, events]}
  - {tag: v1.22.2, args: [controller], quiet: [clusters, nodes, backups, poolers, status, events]}
  - {tag: v1.30.0, args: [controller], clusterWide: [clusters, nodes, backups, poolers, status, events]}
  - tag: v1.30.0
    args: [controller]
    env: {WATCH_NAMESPACE: shop}
    namespaces: {clusters: [shop], backups: [shop], poolers: [shop], status: [shop], events: [shop]}
