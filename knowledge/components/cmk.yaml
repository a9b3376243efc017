apiVersion: rolefit/v1
kind: Component
name: cmk
images:
  - cmk
title: Intel CPU Manager for Kubernetes
repository: https://github.com/intel/CPU-Manager-for-Kubernetes
programs: [cmk.py, cmk]
checked: {from: 1.3.0, through: 1.5.2}
settings:
  namespace: {flags: [namespace], default: default}
needs:
  - id: cluster-init-pods
    reason: creates a pod for each node
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [create]}
    # Its pods use a ServiceAccount in the same namespace, so with a grant in another namespace it would still fail.
    reportOnly: true
    when: [{argument: [cluster-init]}]
    sources: [https://github.com/intel/CPU-Manager-for-Kubernetes/blob/v1.3.1/cmk.py, https://github.com/intel/CPU-Manager-for-Kubernetes/blob/v1.3.1/intel/clusterinit.py]
tests:
  - {tag: v1.3.1, args: [cluster-init], fires: [cluster-init-pods]}
  - {tag: v1.3.1, args: [isolate], quiet: [cluster-init-pods]}
  - {tag: v1.5.2, args: [cluster-init], namespaces: {cluster-init-pods: [default]}}
  - {tag: v1.5.2, args: [cluster-init, --namespace=cpu], namespaces: {cluster-init-pods: [cpu]}}
