apiVersion: rolefit/v1
kind: Component
name: openstack-cloud-controller-manager
images:
  - openstack-cloud-controller-manager
title: OpenStack cloud controller manager
repository: https://github.com/kubernetes/cloud-provider-openstack
programs: [openstack-cloud-controller-manager]
checked: {from: 1.16.0, through: 1.36.0}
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
    versions: [{image: ">=1.17.0"}]
    when:
      - {setting: leaderElect, enabled: true}
      - {setting: lockType, has: ["*leases"]}
    sources:
      - https://github.com/kubernetes/cloud-provider-openstack/blob/v1.17.0/go.mod
      - https://github.com/kubernetes/kops/pull/8095
      - https://github.com/kubernetes/cloud-provider/blob/v0.36.0/options/options.go
      - https://github.com/kubernetes/controller-manager/blob/v0.36.0/config/v1alpha1/defaults.go
declined:
  - resources: [services]
    reason: From 1.23.0 it patches the Services that it load-balances, unless its cloud config (usually a Secret) turns load balancers off.
  - resources: [serviceaccounts/token]
    reason: If each controller has its own credentials, it requests their tokens. The cloud config decides which controllers run, and a role should name their ServiceAccounts.
charts:
  - {repository: "https://github.com/kubernetes/cloud-provider-openstack", path: charts/openstack-cloud-controller-manager}
tests:
  - {tag: v1.16.0, quiet: [leader-lease]}
  - {tag: v1.17.0, fires: [leader-lease]}
  - {tag: v1.36.0, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v1.36.0, args: [--kubeconfig=/etc/kubernetes/ccm.conf], quiet: [leader-lease]}
  - {tag: v1.36.0, namespaces: {leader-lease: [kube-system]}, names: {leader-lease: [cloud-controller-manager]}}
  - tag: v1.36.0
    args: [--leader-elect-resource-namespace=locks, --leader-elect-resource-name=second]
    namespaces: {leader-lease: [locks]}
    names: {leader-lease: [second]}
