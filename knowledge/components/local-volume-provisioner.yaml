apiVersion: rolefit/v1
kind: Component
name: local-volume-provisioner
images:
  - sig-storage/local-volume-provisioner
  - external_storage/local-volume-provisioner
title: Local volume static provisioner
repository: https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner
programs: [local-provisioner, local-provisioner.exe]
checked: {from: 2.3.1, through: 2.9.0}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  namespace: {env: [MY_NAMESPACE]}
  cleaningJobs: {file: {paths: [/etc/provisioner/config/useJobForCleaning]}}
  removeTaint: {file: {paths: [/etc/provisioner/config/removeNodeNotReadyTaint]}}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: cleaning-jobs
    reason: creates Jobs to erase released block volumes
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch, create, delete]}
    triggers: [list, watch]
    when:
      - {setting: cleaningJobs, matches: "^\\s*(true|yes)\\s*$", unknown: false}
      - {setting: namespace, set: true, unknown: true}
    sources:
      - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/blob/v2.9.0/pkg/controller/controller.go
      - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/blob/v2.9.0/pkg/deleter/jobcontroller.go
      - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/blob/v2.3.1/pkg/util/api_util.go
  - id: remove-taint
    reason: updates its node to remove the not-ready taint
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [update]}
    versions: [{image: ">=2.9.0"}]
    when: [{setting: removeTaint, matches: "^\\s*(true|yes)\\s*$", unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/blob/v2.9.0/pkg/node-taint/node_taint.go
      - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/blob/v2.9.0/pkg/common/common.go
declined:
  - resources: [events.events.k8s.io]
    reason: It writes Events only in the core API group.
charts:
  - {repository: "https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner", path: helm/provisioner}
tests:
  - {tag: v2.3.4, env: {MY_NAMESPACE: "storage"}, files: {"/etc/provisioner/config/useJobForCleaning": "yes"}, fires: [cleaning-jobs]}
  - tag: v2.9.0
    env: {MY_NAMESPACE: "storage"}
    files: {"/etc/provisioner/config/useJobForCleaning": "false", "/etc/provisioner/config/removeNodeNotReadyTaint": "false"}
    quiet: [cleaning-jobs, remove-taint]
  - {tag: v2.9.0, env: {MY_NAMESPACE: "storage"}, quiet: [cleaning-jobs, remove-taint]}
  - {tag: v2.8.0, files: {"/etc/provisioner/config/removeNodeNotReadyTaint": "true"}, quiet: [remove-taint]}
  - {tag: v2.9.0, files: {"/etc/provisioner/config/removeNodeNotReadyTaint": "true"}, fires: [remove-taint]}
