apiVersion: rolefit/v1
kind: Component
name: longhorn-manager
images:
  - longhornio/longhorn-manager
title: Longhorn manager
repository: https://github.com/longhorn/longhorn-manager
programs: [longhorn-manager]
checked: {from: 1.1.1, through: 1.12.1}
settings:
  kubeconfig: {flags: [kube-config]}
when:
  - {argument: [daemon]}
  - {setting: kubeconfig, set: false}
needs:
  - id: backups
    reason: watches Backups, BackupTargets, BackupVolumes, BackingImageDataSources and RecurringJobs
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [backups, backuptargets, backupvolumes, backingimagedatasources, recurringjobs], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.2.0/controller/controller_manager.go
  - id: snapshots
    reason: watches Snapshots and Orphans
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [snapshots, orphans], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.3.0/datastore/datastore.go
  - id: system-backups
    reason: watches SystemBackups, SystemRestores and SupportBundles
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [systembackups, systemrestores, supportbundles], verbs: [list, watch]}
    versions: [{image: ">=1.4.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.4.0/datastore/datastore.go
  - id: attachments
    reason: watches Longhorn's own VolumeAttachments
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.5.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.5.0/datastore/datastore.go
  - id: write-attachments
    reason: creates, updates and deletes a Longhorn VolumeAttachment for each volume
    scope: own
    rules:
      - {apiGroups: [longhorn.io], resources: [volumeattachments], verbs: [create, update, delete]}
      - {apiGroups: [longhorn.io], resources: [volumeattachments/status], verbs: [update]}
    versions: [{image: ">=1.5.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.5.0/datastore/longhorn.go
      - https://github.com/longhorn/longhorn-manager/blob/v1.5.0/controller/volume_attachment_controller.go
  - id: backing-image-backups
    reason: watches BackupBackingImages
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [backupbackingimages], verbs: [list, watch]}
    versions: [{image: ">=1.6.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.6.0/datastore/datastore.go
  - id: leases
    reason: watches Leases
    scope: cluster
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.7.0/datastore/datastore.go
      - https://github.com/longhorn/longhorn-manager/blob/v1.12.1/util/informer_factory.go
  - id: endpoints
    reason: watches the Endpoints in its namespace
    scope: own
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.7.0/datastore/datastore.go
      - https://github.com/longhorn/longhorn-manager/blob/v1.12.1/util/informer_factory.go
  - id: setting-status
    reason: updates the status of each Setting to show whether it is applied
    scope: own
    rules:
      - {apiGroups: [longhorn.io], resources: [settings/status], verbs: [update]}
    versions: [{image: ">=1.7.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.7.0/datastore/longhorn.go
      - https://github.com/longhorn/longhorn-manager/blob/v1.7.0/controller/setting_controller.go
  - id: engine-frontends
    reason: watches EngineFrontends
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [enginefrontends], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.12.0/datastore/datastore.go
  - id: shards
    reason: watches Shards and ShardGroups
    scope: cluster
    rules:
      - {apiGroups: [longhorn.io], resources: [shards, shardgroups], verbs: [list, watch]}
    versions: [{image: ">=1.12.1"}]
    sources:
      - https://github.com/longhorn/longhorn-manager/blob/v1.12.1/datastore/datastore.go
declined:
  - resources: ["*.longhorn.io"]
    reason: The other writes depend on which backups, snapshots and images users request.
  - resources: [csistoragecapacities.storage.k8s.io, volumeattributesclasses.storage.k8s.io, endpointslices.discovery.k8s.io]
    reason: The manager starts no informer for them.
charts:
  - {repository: "https://github.com/longhorn/longhorn", path: chart}
tests:
  - {tag: v1.1.3, args: [daemon], quiet: [backups]}
  - {tag: v1.2.0, args: [daemon], fires: [backups]}
  - {tag: v1.2.6, args: [daemon], quiet: [snapshots]}
  - {tag: v1.3.0, args: [daemon], fires: [snapshots]}
  - {tag: v1.3.3, args: [daemon], quiet: [system-backups]}
  - {tag: v1.4.0, args: [daemon], fires: [system-backups]}
  - {tag: v1.4.4, args: [daemon], quiet: [attachments, write-attachments]}
  - {tag: v1.5.0, args: [daemon], fires: [attachments, write-attachments]}
  - {tag: v1.5.5, args: [daemon], quiet: [backing-image-backups]}
  - {tag: v1.6.0, args: [daemon], fires: [backing-image-backups]}
  - {tag: v1.6.4, args: [daemon], quiet: [leases, endpoints, setting-status]}
  - {tag: v1.7.0, args: [daemon], fires: [leases, endpoints, setting-status]}
  - {tag: v1.11.3, args: [daemon], quiet: [engine-frontends]}
  - {tag: v1.12.0, args: [daemon], fires: [engine-frontends]}
  - {tag: v1.12.0, args: [daemon], quiet: [shards]}
  - {tag: v1.12.1, args: [daemon], fires: [shards]}
  - tag: v1.12.1
    args: [deploy-driver]
    quiet: [backups, snapshots, system-backups, attachments, write-attachments, backing-image-backups, leases, endpoints, setting-status, engine-frontends, shards]
