apiVersion: rolefit/v1
kind: Component
name: kor
images:
  - yonahdissen/kor
title: kor
repository: https://github.com/yonahd/kor
programs: [kor]
checked: {from: 0.5.2, through: 0.6.8, latest: true}
settings:
  command: {position: 1}
  kinds: {type: list, position: 1}
  namespaces: {type: list, flags: [include-namespaces, "n"]}
  # With this it makes requests in all other namespaces, which no binding can express. --include-namespaces overrides it.
  excluded: {type: list, flags: [exclude-namespaces, e]}
  someKinds: {type: list, flags: [resources, r]}
  delete: {type: bool, flags: [delete]}
  noPrompt: {type: bool, flags: [no-interactive]}
  kubeconfig: {flags: [kubeconfig, k]}
when:
  - {setting: kubeconfig, set: false}
  # Short flags that are joined to a value or to each other are not read, nor is a command that follows a flag.
  - {not: {argument: ["-e?*", "-k?*", "-n?*", "-r?*", "-v?*", -h, --help]}}
  - {not: {setting: command, has: ["-*"]}}
  # From 0.6.2 it looks up a list of kinds by their singular names, which discovery has from Kubernetes 1.27.
  # The condition holds for every release, since the tag latest does not tell which one runs.
  # https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/multi.go
  # https://github.com/kubernetes/apiserver/blob/v0.27.0/pkg/endpoints/installer.go
  - {any: [{cluster: ">=1.27"}, {not: {setting: command, matches: ","}}]}
watches: {setting: namespaces}
needs:
  - id: pods
    reason: lists Pods to find unused ones
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    when:
      - {any: [&everything {all: [{setting: command, has: [all, exporter]}, {setting: someKinds, set: false}, {not: {argument: ["--namespaced*"]}}]}, {setting: kinds, has: &pods [pod, po, pods]}]}
      - &noneExcluded {any: [{setting: excluded, set: false}, {setting: namespaces, set: true}]}
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/pods.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/pods.go
  # Without --no-interactive it prompts before each deletion, and in a pod nobody answers.
  - id: delete-pods
    reason: deletes unused Pods, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [delete]}
    when:
      - {setting: command, has: *pods}
      - &deletes {all: [{setting: delete, enabled: true}, {setting: noPrompt, enabled: true}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/pods.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/pods.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: configmaps
    reason: lists ConfigMaps and Pods to find unused ConfigMaps
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list]}
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &configmaps [configmap, cm, configmaps]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/configmaps.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/configmaps.go
  - id: delete-configmaps
    reason: deletes unused ConfigMaps, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [delete]}
    when:
      - {setting: command, has: *configmaps}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/configmaps.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/configmaps.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: secrets
    reason: lists Secrets, Pods and Ingresses to find unused Secrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list]}
      - {apiGroups: [""], resources: [pods], verbs: [list]}
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &secrets [secret, secrets]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/secrets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/secrets.go
  - id: delete-secrets
    reason: deletes unused Secrets, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [delete]}
    when:
      - {setting: command, has: *secrets}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/secrets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/secrets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: claims
    reason: lists PersistentVolumeClaims and Pods to find unused claims
    scope: watched
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list]}
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &claims [persistentvolumeclaim, pvc, persistentvolumeclaims]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/pvc.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/pvc.go
  - id: delete-claims
    reason: deletes unused PersistentVolumeClaims, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [delete]}
    when:
      - {setting: command, has: *claims}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/pvc.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/pvc.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: jobs
    reason: lists Jobs to find unused ones
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &jobs [job, jobs]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/jobs.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/jobs.go
  - id: delete-jobs
    reason: deletes unused Jobs, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [delete]}
    when:
      - {setting: command, has: *jobs}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/jobs.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/jobs.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: deployments
    reason: lists Deployments to find unused ones
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &deployments [deployment, deploy, deployments]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/deployments.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/deployments.go
  - id: delete-deployments
    reason: deletes unused Deployments, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [delete]}
    when:
      - {setting: command, has: *deployments}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/deployments.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/deployments.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: replicasets
    reason: lists ReplicaSets to find unused ones
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &replicasets [replicaset, rs, replicasets]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/replicaset.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/replicaset.go
  - id: delete-replicasets
    reason: deletes unused ReplicaSets, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [delete]}
    when:
      - {setting: command, has: *replicasets}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/replicaset.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/replicaset.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: statefulsets
    reason: lists StatefulSets to find unused ones
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &statefulsets [statefulset, sts, statefulsets]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/statefulsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/statefulsets.go
  - id: delete-statefulsets
    reason: deletes unused StatefulSets, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [delete]}
    when:
      - {setting: command, has: *statefulsets}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/statefulsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/statefulsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: daemonsets
    reason: lists DaemonSets to find unused ones
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [list]}
    when:
      - {any: [*everything, {setting: kinds, has: &daemonsets [daemonset, ds, daemonsets]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/daemonsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/daemonsets.go
  - id: delete-daemonsets
    reason: deletes unused DaemonSets, because it runs with --delete
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [delete]}
    when:
      - {setting: command, has: *daemonsets}
      - *deletes
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/daemonsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/daemonsets.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/delete.go
  - id: endpoints
    reason: lists Endpoints to find unused Services
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list]}
    versions: [{image: "<0.6.2"}]
    when:
      - &services {any: [*everything, {setting: kinds, has: [service, svc, services]}]}
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/kor/services.go
  - id: endpointslices
    reason: lists EndpointSlices to find unused Services
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list]}
    versions: [{image: ">=0.6.2"}]
    when:
      - *services
      - *noneExcluded
    sources:
      - https://github.com/yonahd/kor/blob/v0.6.2/pkg/kor/services.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/services.go
  - id: volumeattachments
    reason: lists VolumeAttachments to find unused ones
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list]}
    versions: [{image: ">=0.6.0"}]
    when:
      - {any: [&wholeCluster {all: [*everything, {setting: namespaces, set: false}]}, {setting: kinds, has: [volumeattachment, volumeattachments]}]}
    sources:
      - https://github.com/yonahd/kor/blob/v0.6.0/pkg/kor/volumeattachments.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/all.go
  - id: priorityclasses
    reason: lists PriorityClasses to find unused ones
    scope: cluster
    rules:
      - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}
    versions: [{image: ">=0.6.6"}]
    when:
      - {any: [*wholeCluster, {setting: kinds, has: [priorityclass, pc, priorityclasses]}]}
    sources:
      - https://github.com/yonahd/kor/blob/v0.6.6/pkg/kor/priorityclasses.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/kor/all.go
  - id: namespaces
    reason: lists Namespaces to search each of them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list]}
    when:
      - {setting: namespaces, set: false}
      - &namespacedKind {any: [*everything, *services, {setting: kinds, has: *pods}, {setting: kinds, has: *configmaps}, {setting: kinds, has: *secrets}, {setting: kinds, has: *claims}, {setting: kinds, has: *jobs}, {setting: kinds, has: *deployments}, {setting: kinds, has: *replicasets}, {setting: kinds, has: *statefulsets}, {setting: kinds, has: *daemonsets}]}
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/filters/options.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/filters/options.go
  - id: named-namespaces
    reason: reads each Namespace in --include-namespaces to check that it exists
    scope: watched
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [get]}
    when:
      - {setting: namespaces, set: true}
      - *namespacedKind
    sources:
      - https://github.com/yonahd/kor/blob/v0.5.2/pkg/filters/options.go
      - https://github.com/yonahd/kor/blob/v0.6.8/pkg/filters/options.go
charts:
  - {repository: "https://github.com/yonahd/kor", path: charts/kor}
tests:
  - {tag: latest, args: [pod, --delete, --no-interactive], clusterWide: [pods, delete-pods]}
  - {tag: latest, args: [configmap, --delete, --no-interactive], clusterWide: [configmaps, delete-configmaps]}
  - {tag: latest, args: [secret, --delete, --no-interactive], clusterWide: [secrets, delete-secrets]}
  - {tag: latest, args: [persistentvolumeclaim, --delete, --no-interactive], clusterWide: [claims, delete-claims]}
  - {tag: latest, args: [job, --delete, --no-interactive], clusterWide: [jobs, delete-jobs]}
  - {tag: latest, args: [deployment, --delete, --no-interactive], clusterWide: [deployments, delete-deployments]}
  - {tag: latest, args: [replicaset, --delete, --no-interactive], clusterWide: [replicasets, delete-replicasets]}
  - {tag: latest, args: [statefulset, --delete, --no-interactive], clusterWide: [statefulsets, delete-statefulsets]}
  - {tag: latest, args: [daemonset, --delete, --no-interactive], clusterWide: [daemonsets, delete-daemonsets]}
  - {tag: v0.5.2, args: [all, --delete, --no-interactive], clusterWide: [pods, configmaps, secrets, claims, jobs, deployments, replicasets, statefulsets, daemonsets, endpoints, namespaces], quiet: [delete-pods, delete-configmaps, delete-secrets, delete-claims, delete-jobs, delete-deployments, delete-replicasets, delete-statefulsets, delete-daemonsets, endpointslices, volumeattachments, priorityclasses, named-namespaces]}
  - {tag: v0.6.8, args: [exporter], clusterWide: [endpointslices, volumeattachments, priorityclasses], quiet: [endpoints]}
  - {tag: v0.6.8, args: [exporter, --resources=roles], quiet: [pods, configmaps, secrets, claims, jobs, deployments, replicasets, statefulsets, daemonsets, endpointslices, volumeattachments, priorityclasses, namespaces]}
  - {tag: v0.6.1, args: ["po,cm", -n, "a,b"], namespaces: {pods: [a, b], configmaps: [a, b], named-namespaces: [a, b]}, quiet: [secrets, endpoints, namespaces]}
  - {tag: v0.6.8, args: [pod, --delete], fires: [pods], quiet: [delete-pods]}
  - {tag: latest, args: [service], quiet: [endpoints, endpointslices]}
  - {tag: v0.5.2, args: [all, --exclude-namespaces=kube-system], fires: [namespaces], quiet: [pods, configmaps, secrets, claims, jobs, deployments, replicasets, statefulsets, daemonsets, endpoints]}
  - {tag: v0.6.8, args: [exporter, -e, kube-system], fires: [namespaces, volumeattachments, priorityclasses], quiet: [pods, endpointslices]}
  - {tag: v0.6.8, args: [pods, --delete, --no-interactive, -e, kube-system], quiet: [delete-pods]}
  - {tag: v0.6.8, args: [configmaps, --delete, --no-interactive, -e, kube-system], quiet: [delete-configmaps]}
  - {tag: v0.6.8, args: [secrets, --delete, --no-interactive, -e, kube-system], quiet: [delete-secrets]}
  - {tag: v0.6.8, args: [pvc, --delete, --no-interactive, -e, kube-system], quiet: [delete-claims]}
  - {tag: v0.6.8, args: [jobs, --delete, --no-interactive, -e, kube-system], quiet: [delete-jobs]}
  - {tag: v0.6.8, args: [deployments, --delete, --no-interactive, -e, kube-system], quiet: [delete-deployments]}
  - {tag: v0.6.8, args: [replicasets, --delete, --no-interactive, -e, kube-system], quiet: [delete-replicasets]}
  - {tag: v0.6.8, args: [statefulsets, --delete, --no-interactive, -e, kube-system], quiet: [delete-statefulsets]}
  - {tag: v0.6.8, args: [daemonsets, --delete, --no-interactive, -e, kube-system], quiet: [delete-daemonsets]}
  - {tag: v0.6.8, args: [pod, -e, kube-system, -n, a], namespaces: {pods: [a]}}
  - {tag: v0.6.8, args: [pod, -ekube-system], quiet: [pods]}
  - {tag: v0.6.8, args: [pod, -k/etc/other], quiet: [pods]}
  - {tag: v0.6.8, args: [pod, -vn, a], quiet: [pods]}
  - {tag: v0.6.8, args: ["--include-namespaces=a,jobs", pod], quiet: [jobs]}
  - {tag: v0.6.8, args: [all, --namespaced], quiet: [volumeattachments, priorityclasses]}
  - {tag: v0.6.8, args: [exporter, --resources=roles, --namespaced], quiet: [secrets]}
  - {tag: v0.6.8, args: [all, --namespaced=false], quiet: [secrets, namespaces]}
  - {tag: v0.6.2, cluster: "1.26", args: ["po,cm"], quiet: [pods, configmaps]}
  - {tag: v0.6.2, cluster: "1.27", args: ["po,cm"], fires: [pods, configmaps]}
  - {tag: v0.6.2, cluster: "1.26", args: [po], fires: [pods]}
