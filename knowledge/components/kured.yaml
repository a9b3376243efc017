apiVersion: rolefit/v1
kind: Component
name: kured
images:
  - kured
title: kured
repository: https://github.com/kubereboot/kured
programs: [kured]
checked: {from: 1.1.0, through: 1.23.0}
settings:
  lock: {flags: [ds-name], env: [KURED_DS_NAME], default: kured}
  lockNamespace: {flags: [ds-namespace], env: [KURED_DS_NAMESPACE]}
needs:
  - id: lock
    reason: stores its reboot lock on its DaemonSet, in the API group apps
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [apps], resources: [daemonsets], resourceNames: ["${lock}"], verbs: [get, update]}
    # Without the flag the program looks in kube-system. If it runs in another namespace, the fix is the flag, not a grant in
    # kube-system. So the empty value means the pod's own namespace.
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/kubereboot/kured/blob/1.3.0/pkg/daemonsetlock/daemonsetlock.go
      - https://github.com/kubereboot/kured/blob/1.23.0/cmd/kured/main.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: cordon
    reason: reads its Node, and cordons it for a reboot
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [get, patch]}
    versions: [{image: ">=1.6.0"}]
    sources:
      - https://github.com/kubereboot/kured/blob/1.6.0/cmd/kured/main.go
      - https://github.com/kubereboot/kured/blob/1.23.0/cmd/kured/main.go
      - https://github.com/kubernetes/kubectl/blob/v0.20.1/pkg/drain/cordon.go
tests:
  - {tag: 1.2.0, quiet: [lock]}
  - {tag: 1.3.0, fires: [lock]}
  - {tag: 1.23.0, args: [--ds-name=reboot, --ds-namespace=ops], fires: [lock]}
  - {tag: 1.5.1, quiet: [cordon]}
  - {tag: 1.6.0, clusterWide: [cordon]}
