apiVersion: rolefit/v1
kind: Component
name: digitalocean-cloud-controller-manager
images:
  - digitalocean-cloud-controller-manager
title: DigitalOcean cloud controller manager
repository: https://github.com/digitalocean/digitalocean-cloud-controller-manager
programs: [digitalocean-cloud-controller-manager]
checked: {from: 0.1.20, through: 0.1.68}
settings:
  otherIdentity: {flags: [kubeconfig, master]}
  leaderElect: {type: bool, flags: [leader-elect], default: "true"}
  lockType: {flags: [leader-elect-resource-lock], default: leases}
  lock: {flags: [leader-elect-resource-name], default: cloud-controller-manager}
  lockNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
when: [{setting: otherIdentity, set: false}]
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.1.24"}]
    when:
      - {setting: leaderElect, enabled: true}
      - {setting: lockType, has: ["*leases"]}
    sources:
      - https://github.com/digitalocean/digitalocean-cloud-controller-manager/blob/v0.1.24/vendor/k8s.io/kubernetes/pkg/controller/apis/config/v1alpha1/defaults.go
      - https://github.com/digitalocean/digitalocean-cloud-controller-manager/issues/397
      - https://github.com/kubernetes/cloud-provider/blob/v0.36.0/options/options.go
      - https://github.com/kubernetes/controller-manager/blob/v0.36.0/config/v1alpha1/defaults.go
tests:
  - {tag: v0.1.23, quiet: [leader-lease]}
  - {tag: v0.1.24, fires: [leader-lease]}
  - {tag: v0.1.24, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v0.1.68, namespaces: {leader-lease: [kube-system]}, names: {leader-lease: [cloud-controller-manager]}}
  - tag: v0.1.68
    args: [--leader-elect-resource-namespace=locks, --leader-elect-resource-name=second]
    namespaces: {leader-lease: [locks]}
    names: {leader-lease: [second]}
