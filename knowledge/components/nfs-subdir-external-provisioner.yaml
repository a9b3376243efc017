apiVersion: rolefit/v1
kind: Component
name: nfs-subdir-external-provisioner
images:
  - nfs-subdir-external-provisioner
  - external_storage/nfs-client-provisioner
title: NFS subdirectory provisioner
repository: https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner
programs: [nfs-subdir-external-provisioner, nfs-client-provisioner]
checked: {from: 2.0.0, through: 4.0.2}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  leaderElection: {type: bool, env: [ENABLE_LEADER_ELECTION], default: "true"}
  lockNamespace: {env: [POD_NAMESPACE]}
when:
  - {setting: kubeconfig, set: false}
needs:
  # The lock's name is PROVISIONER_NAME, with slashes replaced by dashes. If a role can create Endpoints, assume that it names the
  # right one.
  - id: kube-system-lock
    reason: uses an Endpoints object in kube-system for leader election
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: ">=3.0.0 <3.1.0"}]
    sources:
      - https://github.com/kubernetes-retired/external-storage/blob/nfs-client-provisioner-v3.0.0-k8s1.11/lib/controller/controller.go
  # Later versions of the provisioner library use a Lease, so the version range has an upper limit.
  - id: leader-endpoints
    reason: uses an Endpoints object for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [get, create, update]}
    triggers: [create]
    versions: [{image: ">=3.1.0 <4.0.3"}]
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/kubernetes-retired/external-storage/blob/nfs-client-provisioner-v3.1.0-k8s1.11/lib/controller/controller.go
      - https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/blob/v4.0.2/cmd/nfs-subdir-external-provisioner/provisioner.go
      - https://github.com/kubernetes-sigs/sig-storage-lib-external-provisioner/blob/v6.0.0/controller/controller.go
charts:
  - {repository: "https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner", path: charts/nfs-subdir-external-provisioner, set: ["nfs.server=192.0.2.1"]}
tests:
  - {tag: v2.1.2-k8s1.11, quiet: [kube-system-lock, leader-endpoints]}
  - {tag: v3.0.0-k8s1.11, fires: [kube-system-lock], quiet: [leader-endpoints]}
  - {tag: v3.0.2-k8s1.11, fires: [kube-system-lock], quiet: [leader-endpoints]}
  - {tag: v3.1.0-k8s1.11, fires: [leader-endpoints], quiet: [kube-system-lock]}
  - {tag: v4.0.2, fires: [leader-endpoints]}
  - {tag: v4.0.2, env: {ENABLE_LEADER_ELECTION: "false"}, quiet: [leader-endpoints]}
  - {tag: v4.0.2, env: {KUBECONFIG: "/etc/tenant/config"}, quiet: [leader-endpoints]}
  - {tag: v3.0.2-k8s1.11, env: {POD_NAMESPACE: storage}, namespaces: {kube-system-lock: [kube-system]}}
  - {tag: v4.0.2, namespaces: {leader-endpoints: [test]}}
  - {tag: v4.0.2, env: {POD_NAMESPACE: storage}, namespaces: {leader-endpoints: [storage]}}
