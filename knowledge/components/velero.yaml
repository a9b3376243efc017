apiVersion: rolefit/v1
kind: Component
name: velero
images:
  - velero/velero
title: Velero
repository: https://github.com/vmware-tanzu/velero
programs: [velero]
checked: {from: 1.6.0, through: 1.18.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespace: {flags: [namespace, "n"], env: [VELERO_NAMESPACE], default: velero}
  disabled: {type: list, flags: [disable-controllers]}
  restoreOnly: {type: bool, flags: [restore-only], default: "false"}
when:
  - {argument: [server]}
  - {setting: kubeconfig, set: false}
needs:
  - id: backuprepositories
    reason: watches, creates and patches BackupRepositories in place of ResticRepositories
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [backuprepositories], verbs: [list, watch, create, patch]}
    triggers: [list, watch]
    versions: [{image: ">=1.10.0"}]
    when:
      - {not: {argument: [node-agent, restic]}}
      - {not: {setting: disabled, has: [backup-repo]}}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.10.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.10.0/pkg/controller/backup_repository_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.10.0/pkg/repository/ensurer.go
  # The node agent picks its namespace with a field selector, so the request is cluster-wide.
  - id: data-movement
    reason: watches DataUploads and DataDownloads on each node
    scope: cluster
    rules:
      - {apiGroups: [velero.io], resources: [datauploads, datadownloads], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when: [{argument: [node-agent]}]
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.12.0/pkg/cmd/cli/nodeagent/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/cli/nodeagent/server.go
  - id: storage-locations
    reason: watches BackupStorageLocations and records whether each is available
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [backupstoragelocations], verbs: [list, watch, patch]}
    triggers: [list, watch]
    versions: [{image: ">=1.14.0"}]
    when:
      - &mainServer {not: {argument: [node-agent, restic]}}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/backup_storage_location_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/backup_storage_location_controller.go
  - id: backups
    reason: watches Backups and records their progress
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [backups], verbs: [list, watch, patch]}
    triggers: [list, watch]
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [backup]}}
      - {setting: restoreOnly, enabled: false}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/backup_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/backup_controller.go
  - id: restores
    reason: watches Restores and records their progress
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [restores], verbs: [list, watch, patch]}
    triggers: [list, watch]
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [restore]}}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/restore_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/restore_controller.go
  - id: schedules
    reason: watches Schedules
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [schedules], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [schedule]}}
      - {setting: restoreOnly, enabled: false}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/schedule_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/schedule_controller.go
  - id: deletion-requests
    reason: watches DeleteBackupRequests
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [deletebackuprequests], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [backup-deletion]}}
      - {setting: restoreOnly, enabled: false}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/backup_deletion_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/backup_deletion_controller.go
  - id: download-requests
    reason: watches DownloadRequests
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [downloadrequests], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [download-request]}}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/download_request_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/download_request_controller.go
  - id: status-requests
    reason: watches ServerStatusRequests
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [velero.io], resources: [serverstatusrequests], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when:
      - *mainServer
      - {not: {setting: disabled, has: [server-status-request]}}
    sources:
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/cmd/server/server.go
      - https://github.com/vmware-tanzu/velero/blob/v1.14.0/pkg/controller/server_status_request_controller.go
      - https://github.com/vmware-tanzu/velero/blob/v1.18.1/pkg/controller/server_status_request_controller.go
declined:
  - resources: ["*.velero.io"]
    reason: The other calls depend on which backups and restores users request.
charts:
  - {repository: "https://github.com/vmware-tanzu/helm-charts", path: charts/velero}
tests:
  - {tag: v1.9.0, args: [server], quiet: [backuprepositories]}
  - {tag: v1.10.0, args: [server], fires: [backuprepositories]}
  - {tag: v1.18.1, args: [server, "--disable-controllers=schedule,backup-repo"], quiet: [backuprepositories, data-movement]}
  - {tag: v1.11.1, args: [node-agent, server], quiet: [data-movement, backuprepositories]}
  - {tag: v1.12.0, args: [node-agent, server], fires: [data-movement], quiet: [backuprepositories]}
  - {tag: v1.18.1, args: [install, --crds-only], quiet: [backuprepositories]}
  - {tag: v1.18.1, args: [server, --namespace=a], namespaces: {backuprepositories: [a]}}
  - {tag: v1.18.1, args: [node-agent, server, --namespace=a], clusterWide: [data-movement]}
  - {tag: v1.13.2, args: [server], quiet: [storage-locations, backups, restores, schedules, deletion-requests, download-requests, status-requests]}
  - {tag: v1.14.0, args: [server], fires: [storage-locations, backups, restores, schedules, deletion-requests, download-requests, status-requests]}
  - {tag: v1.18.1, args: [server, --namespace=a], namespaces: {storage-locations: [a], backups: [a], restores: [a], schedules: [a], deletion-requests: [a], download-requests: [a], status-requests: [a]}}
  - {tag: v1.18.1, args: [node-agent, server], quiet: [storage-locations, backups, restores, schedules, deletion-requests, download-requests, status-requests]}
  - {tag: v1.18.1, args: [server, --restore-only], fires: [restores], quiet: [backups, schedules, deletion-requests]}
  - {tag: v1.18.1, args: [server, "--disable-controllers=backup,restore,schedule,backup-deletion,download-request,server-status-request"], fires: [storage-locations], quiet: [backups, restores, schedules, deletion-requests, download-requests, status-requests]}
