apiVersion: rolefit/v1
kind: Component
name: dask-operator
images:
  - dask-kubernetes-operator
title: Dask operator
repository: https://github.com/dask/dask-kubernetes
programs: [kopf]
checked: {from: 2022.11.2, through: 2025.4.3}
settings:
  namespaces: {type: list, flags: [namespace, "n"], env: [KOPF_RUN_NAMESPACES, KOPF_RUN_NAMESPACE]}
  pattern: {env: [KOPF_RUN_NAMESPACES]}
  legacyPattern: {env: [KOPF_RUN_NAMESPACE]}
  allNamespaces: {type: bool, flags: [all-namespaces, A]}
  kubeconfig: {env: [KUBECONFIG]}
when:
  - {setting: kubeconfig, set: false}
  # To kopf, "a,b" is one pattern that does not match b. The setting cannot read -nNAME.
  - {not: {argument: ["*,*", "-n?*", "-v*n*", "-d*n*", "-q*n*"]}}
  - {not: {any: [{setting: pattern, matches: ","}, {setting: legacyPattern, matches: ","}], unknown: false}}
# With neither flag, kopf watches every namespace.
watches: {setting: namespaces, all: allNamespaces}
needs:
  - id: resources
    reason: watches DaskClusters, DaskWorkerGroups, DaskJobs and DaskAutoscalers
    scope: watched
    rules:
      - {apiGroups: [kubernetes.dask.org], resources: [daskautoscalers, daskclusters, daskjobs, daskworkergroups], verbs: [list, watch]}
    sources:
      - https://github.com/dask/dask-kubernetes/blob/2022.11.2/dask_kubernetes/operator/controller/controller.py
      - https://github.com/dask/dask-kubernetes/blob/2025.4.3/dask_kubernetes/operator/controller/controller.py
      - https://github.com/nolar/kopf/blob/1.37.2/kopf/cli.py
      - https://github.com/nolar/kopf/blob/1.37.2/kopf/_core/reactor/running.py
      - https://github.com/nolar/kopf/blob/1.37.2/kopf/_cogs/structs/references.py
  - id: pods-and-services
    reason: watches the Pods of jobs and the Services of schedulers
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods, services], verbs: [list, watch]}
    sources:
      - https://github.com/dask/dask-kubernetes/blob/2022.11.2/dask_kubernetes/operator/controller/controller.py
      - https://github.com/dask/dask-kubernetes/blob/2025.4.3/dask_kubernetes/operator/controller/controller.py
  - id: clusters
    reason: creates a Service and a DaskWorkerGroup for each DaskCluster, and patches these objects to record its progress
    scope: watched
    watches: &managed {setting: namespaces, like: daskclusters.kubernetes.dask.org}
    rules:
      - {apiGroups: [""], resources: [services], verbs: [create, patch]}
      - {apiGroups: [kubernetes.dask.org], resources: [daskworkergroups], verbs: [create, patch]}
      - {apiGroups: [kubernetes.dask.org], resources: [daskclusters], verbs: [patch]}
    sources:
      - https://github.com/dask/dask-kubernetes/blob/2022.11.2/dask_kubernetes/operator/controller/controller.py
      - https://github.com/dask/dask-kubernetes/blob/2025.4.3/dask_kubernetes/operator/controller/controller.py
      - https://github.com/nolar/kopf/blob/1.37.2/kopf/_cogs/clients/patching.py
  - id: create-pods
    reason: creates Pods to run schedulers and workers
    scope: watched
    watches: *managed
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [create]}
    versions: [{image: "<2023.6.0"}]
    sources:
      - https://github.com/dask/dask-kubernetes/blob/2022.11.2/dask_kubernetes/operator/controller/controller.py
  - id: deployments
    reason: creates Deployments to run schedulers and workers
    scope: watched
    watches: *managed
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [create]}
    versions: [{image: ">=2023.6.0"}]
    sources:
      - https://github.com/dask/dask-kubernetes/blob/2023.6.0/dask_kubernetes/operator/controller/controller.py
      - https://github.com/dask/dask-kubernetes/blob/2025.4.3/dask_kubernetes/operator/controller/controller.py
declined:
  - resources: [services/status]
    reason: Its handler for Services returns nothing that kopf would write to their status.
tests:
  - {tag: 2022.11.2, clusterWide: [resources, pods-and-services, clusters, create-pods], quiet: [deployments]}
  - {tag: 2023.6.0, args: [--namespace=a, -n, b], namespaces: {resources: [a, b], deployments: [a, b]}, quiet: [create-pods]}
  - {tag: 2025.4.3, args: [--all-namespaces], boundIn: [a], clusterWide: [resources], namespaces: {clusters: [a]}}
  - {tag: 2025.4.3, args: ["--namespace=team-*"], unknown: [resources]}
  - {tag: 2025.4.3, args: [--verbose], env: {KOPF_RUN_NAMESPACE: a}, namespaces: {resources: [a], pods-and-services: [a], clusters: [a], deployments: [a]}}
  - {tag: 2025.4.3, args: ["--namespace=a,b"], quiet: [resources, pods-and-services, clusters, deployments]}
  - {tag: 2025.4.3, args: [--verbose], env: {KOPF_RUN_NAMESPACES: "a,b"}, quiet: [resources]}
  - {tag: 2025.4.3, args: [--verbose], env: {KOPF_RUN_NAMESPACE: "a,b"}, quiet: [resources]}
  - {tag: 2025.4.3, args: [-nshop], quiet: [resources]}
  - {tag: 2025.4.3, args: [-vn, shop], quiet: [pods-and-services]}
