apiVersion: rolefit/v1
kind: Component
name: kube-state-metrics
images:
  - kube-state-metrics
title: kube-state-metrics
repository: https://github.com/kubernetes/kube-state-metrics
programs: [kube-state-metrics]
checked: {from: 1.8.0, through: 2.20.0}
settings:
  # The defaults are those of pkg/options/resource.go, which is collector.go before 2.0.0.
  resources:
    type: list
    flags: [resources, collectors]
    defaults:
      - {image: ">=2.20.0", value: "certificatesigningrequests,configmaps,cronjobs,daemonsets,deployments,endpointslices,horizontalpodautoscalers,ingresses,jobs,leases,limitranges,mutatingadmissionpolicies,mutatingadmissionpolicybindings,mutatingwebhookconfigurations,namespaces,networkpolicies,nodes,persistentvolumeclaims,persistentvolumes,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets,storageclasses,validatingadmissionpolicies,validatingadmissionpolicybindings,validatingwebhookconfigurations,volumeattachments"}
      - {image: ">=2.18.0", value: "certificatesigningrequests,configmaps,cronjobs,daemonsets,deployments,endpointslices,horizontalpodautoscalers,ingresses,jobs,leases,limitranges,mutatingwebhookconfigurations,namespaces,networkpolicies,nodes,persistentvolumeclaims,persistentvolumes,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets,storageclasses,validatingwebhookconfigurations,volumeattachments"}
      - {image: ">=2.0.0", value: "certificatesigningrequests,configmaps,cronjobs,daemonsets,deployments,endpoints,horizontalpodautoscalers,ingresses,jobs,leases,limitranges,mutatingwebhookconfigurations,namespaces,networkpolicies,nodes,persistentvolumeclaims,persistentvolumes,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets,storageclasses,validatingwebhookconfigurations,volumeattachments"}
      - {image: ">=1.9.0", value: "certificatesigningrequests,configmaps,cronjobs,daemonsets,deployments,endpoints,horizontalpodautoscalers,ingresses,jobs,limitranges,mutatingwebhookconfigurations,namespaces,networkpolicies,nodes,persistentvolumeclaims,persistentvolumes,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets,storageclasses,validatingwebhookconfigurations,volumeattachments"}
    default: "certificatesigningrequests,configmaps,cronjobs,daemonsets,deployments,endpoints,horizontalpodautoscalers,ingresses,jobs,limitranges,namespaces,nodes,persistentvolumeclaims,persistentvolumes,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets,storageclasses"
  namespaces: {type: list, flags: [namespaces, namespace]}
  otherIdentity: {flags: [kubeconfig, apiserver]}
  optionsFile: {flags: [config]}
  customOnly: {type: bool, flags: [custom-resource-state-only]}
  customConfig: {flags: [custom-resource-state-config, custom-resource-state-config-file]}
  authFilter: {type: bool, flags: [auth-filter]}
  pod: {flags: [pod]}
  podNamespace: {flags: [pod-namespace]}
# An options file overrides the flags.
when:
  - {setting: otherIdentity, set: false}
  - {setting: optionsFile, set: false}
watches: {setting: namespaces, like: pods}
needs:
  - id: configmaps
    reason: watches ConfigMaps for its configmaps collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when: [{setting: resources, has: [configmaps]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: cronjobs
    reason: watches CronJobs for its cronjobs collector
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [cronjobs], verbs: [list, watch]}
    when: [{setting: resources, has: [cronjobs]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: daemonsets
    reason: watches DaemonSets for its daemonsets collector
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
    when: [{setting: resources, has: [daemonsets]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: deployments
    reason: watches Deployments for its deployments collector
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    when: [{setting: resources, has: [deployments]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: endpoints
    reason: watches Endpoints for its endpoints collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    when: [{setting: resources, has: [endpoints]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: endpointslices
    reason: watches EndpointSlices for its endpointslices collector
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.8.0", cluster: ">=1.21"}]
    when: [{setting: resources, has: [endpointslices]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.8.0/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.18.0/pkg/options/resource.go
  - id: horizontalpodautoscalers
    reason: watches HorizontalPodAutoscalers for its horizontalpodautoscalers collector
    scope: watched
    rules:
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
    when: [{setting: resources, has: [horizontalpodautoscalers]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: ingresses
    reason: watches Ingresses for its ingresses collector
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=2.0.0", cluster: ">=1.19"}]
    when: [{setting: resources, has: [ingresses]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.0.0/internal/store/builder.go
  - id: jobs
    reason: watches Jobs for its jobs collector
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    when: [{setting: resources, has: [jobs]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: limitranges
    reason: watches LimitRanges for its limitranges collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [limitranges], verbs: [list, watch]}
    when: [{setting: resources, has: [limitranges]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: networkpolicies
    reason: watches NetworkPolicies for its networkpolicies collector
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    when: [{setting: resources, has: [networkpolicies]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.9.0/internal/store/builder.go
  - id: persistentvolumeclaims
    reason: watches PersistentVolumeClaims for its persistentvolumeclaims collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    when: [{setting: resources, has: [persistentvolumeclaims]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: poddisruptionbudgets
    reason: watches PodDisruptionBudgets for its poddisruptionbudgets collector
    scope: watched
    rules:
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    when: [{setting: resources, has: [poddisruptionbudgets]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: pods
    reason: watches Pods for its pods collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when: [{setting: resources, has: [pods]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: replicasets
    reason: watches ReplicaSets for its replicasets collector
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch]}
    when: [{setting: resources, has: [replicasets]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: replicationcontrollers
    reason: watches ReplicationControllers for its replicationcontrollers collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [replicationcontrollers], verbs: [list, watch]}
    when: [{setting: resources, has: [replicationcontrollers]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: resourcequotas
    reason: watches ResourceQuotas for its resourcequotas collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [resourcequotas], verbs: [list, watch]}
    when: [{setting: resources, has: [resourcequotas]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: rolebindings
    reason: watches RoleBindings for its rolebindings collector
    scope: watched
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings], verbs: [list, watch]}
    versions: [{image: ">=2.6.0"}]
    when: [{setting: resources, has: [rolebindings]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.6.0/internal/store/builder.go
  - id: roles
    reason: watches Roles for its roles collector
    scope: watched
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [list, watch]}
    versions: [{image: ">=2.6.0"}]
    when: [{setting: resources, has: [roles]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.6.0/internal/store/builder.go
  - id: secrets
    reason: watches Secrets for its secrets collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    when: [{setting: resources, has: [secrets]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: serviceaccounts
    reason: watches ServiceAccounts for its serviceaccounts collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
    versions: [{image: ">=2.6.0"}]
    when: [{setting: resources, has: [serviceaccounts]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.6.0/internal/store/builder.go
  - id: services
    reason: watches Services for its services collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when: [{setting: resources, has: [services]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: statefulsets
    reason: watches StatefulSets for its statefulsets collector
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    when: [{setting: resources, has: [statefulsets]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: node-leases
    reason: watches the Leases of nodes for its leases collector
    scope: namespace
    namespace: kube-node-lease
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
    versions: [{image: ">=2.0.0 <2.7.0"}]
    when:
      - {setting: resources, has: [leases]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.0.0/internal/store/lease.go
  - id: all-leases
    reason: watches Leases in every namespace for its leases collector
    scope: cluster
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
    versions: [{image: ">=2.7.0 <2.10.0"}]
    when:
      - {setting: resources, has: [leases]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.7.0/internal/store/lease.go
  - id: leases
    reason: watches Leases for its leases collector
    scope: watched
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
    versions: [{image: ">=2.10.0"}]
    when: [{setting: resources, has: [leases]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.10.0/internal/store/lease.go
  - id: verticalpodautoscalers
    reason: watches VerticalPodAutoscalers for its verticalpodautoscalers collector
    scope: watched
    rules:
      - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [list, watch]}
    versions: [{image: "<2.9.0"}]
    when: [{setting: resources, has: [verticalpodautoscalers]}, {setting: customOnly, enabled: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.8.2/internal/store/verticalpodautoscaler.go
  # An install that is limited to specific namespaces is often meant to run without cluster-scoped objects, so it gets none of
  # these.
  - id: certificatesigningrequests
    reason: watches CertificateSigningRequests for its certificatesigningrequests collector
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [list, watch]}
    when:
      - {setting: resources, has: [certificatesigningrequests]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: clusterrolebindings
    reason: watches ClusterRoleBindings for its clusterrolebindings collector
    scope: cluster
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterrolebindings], verbs: [list, watch]}
    versions: [{image: ">=2.6.0"}]
    when:
      - {setting: resources, has: [clusterrolebindings]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.6.0/internal/store/builder.go
  - id: clusterroles
    reason: watches ClusterRoles for its clusterroles collector
    scope: cluster
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [list, watch]}
    versions: [{image: ">=2.6.0"}]
    when:
      - {setting: resources, has: [clusterroles]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.6.0/internal/store/builder.go
  - id: ingressclasses
    reason: watches IngressClasses for its ingressclasses collector
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=2.7.0", cluster: ">=1.19"}]
    when:
      - {setting: resources, has: [ingressclasses]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.7.0/internal/store/builder.go
  - id: mutatingadmissionpolicies
    reason: watches MutatingAdmissionPolicies for its mutatingadmissionpolicies collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingadmissionpolicies], verbs: [list, watch]}
    versions: [{image: ">=2.20.0"}]
    when:
      - {setting: resources, has: [mutatingadmissionpolicies]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
      - {served: mutatingadmissionpolicies.admissionregistration.k8s.io}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/pkg/options/resource.go
  - id: mutatingadmissionpolicybindings
    reason: watches MutatingAdmissionPolicyBindings for its mutatingadmissionpolicybindings collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingadmissionpolicybindings], verbs: [list, watch]}
    versions: [{image: ">=2.20.0"}]
    when:
      - {setting: resources, has: [mutatingadmissionpolicybindings]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
      - {served: mutatingadmissionpolicybindings.admissionregistration.k8s.io}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/pkg/options/resource.go
  - id: mutatingwebhookconfigurations
    reason: watches MutatingWebhookConfigurations for its mutatingwebhookconfigurations collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: resources, has: [mutatingwebhookconfigurations]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.9.0/internal/store/builder.go
  - id: namespaces
    reason: watches Namespaces for its namespaces collector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    when:
      - {setting: resources, has: [namespaces]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: nodes
    reason: watches Nodes for its nodes collector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when:
      - {setting: resources, has: [nodes]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: persistentvolumes
    reason: watches PersistentVolumes for its persistentvolumes collector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    when:
      - {setting: resources, has: [persistentvolumes]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: storageclasses
    reason: watches StorageClasses for its storageclasses collector
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
    when:
      - {setting: resources, has: [storageclasses]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
  - id: validatingadmissionpolicies
    reason: watches ValidatingAdmissionPolicies for its validatingadmissionpolicies collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies], verbs: [list, watch]}
    versions: [{image: ">=2.20.0"}]
    when:
      - {setting: resources, has: [validatingadmissionpolicies]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
      - {served: validatingadmissionpolicies.admissionregistration.k8s.io}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/pkg/options/resource.go
  - id: validatingadmissionpolicybindings
    reason: watches ValidatingAdmissionPolicyBindings for its validatingadmissionpolicybindings collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicybindings], verbs: [list, watch]}
    versions: [{image: ">=2.20.0"}]
    when:
      - {setting: resources, has: [validatingadmissionpolicybindings]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
      - {served: validatingadmissionpolicybindings.admissionregistration.k8s.io}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/pkg/options/resource.go
  - id: validatingwebhookconfigurations
    reason: watches ValidatingWebhookConfigurations for its validatingwebhookconfigurations collector
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: resources, has: [validatingwebhookconfigurations]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.9.0/internal/store/builder.go
  - id: volumeattachments
    reason: watches VolumeAttachments for its volumeattachments collector
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: resources, has: [volumeattachments]}
      - {setting: customOnly, enabled: false}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.9.0/internal/store/builder.go
  - id: crds
    reason: watches CustomResourceDefinitions to find the kinds in its custom resource config
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=2.9.0"}]
    when: [{setting: customConfig, set: true}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.9.0/pkg/app/server.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.9.0/internal/discovery/discovery.go
  - id: auth-filter
    reason: asks the API server to check that each caller is allowed to read its metrics
    scope: cluster
    rules:
      - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    versions: [{image: ">=2.16.0"}]
    when: [{setting: authFilter, enabled: true}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.16.0/pkg/app/server.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.22.0/pkg/metrics/filters/filters.go
  # It also watches its StatefulSet, but a correct role can be limited to that object's name, which no setting shows.
  - id: autosharding
    reason: reads its own Pod to find its shard number
    scope: namespace
    namespace: "${podNamespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    when: [{setting: pod, set: true, unknown: true}, {setting: podNamespace, set: true}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.8.0/pkg/metricshandler/metrics_handler.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/pkg/metricshandler/metrics_handler.go
unused:
  - id: extensions
    reason: reads them only from the API groups apps and networking.k8s.io
    resources: [daemonsets.extensions, deployments.extensions, replicasets.extensions, ingresses.extensions]
    versions: [{image: ">=2.0.0"}]
    when: [{setting: customConfig, set: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v1.9.8/internal/store/ingress.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.0.0/internal/store/ingress.go
  - id: verticalpodautoscalers
    reason: has no built-in metrics for them
    resources: [verticalpodautoscalers.autoscaling.k8s.io]
    versions: [{image: ">=2.9.0"}]
    when: [{setting: customConfig, set: false}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.8.2/internal/store/builder.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.9.0/internal/store/builder.go
  - id: endpoints
    reason: lists Endpoints only if --resources names them
    resources: [endpoints]
    versions: [{image: ">=2.18.0"}]
    when: [{setting: customConfig, set: false}, {not: {setting: resources, has: [endpoints]}}]
    sources:
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.18.0/pkg/options/resource.go
      - https://github.com/kubernetes/kube-state-metrics/blob/v2.18.0/internal/store/builder.go
charts:
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/kube-state-metrics}
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/kube-state-metrics, set: [autosharding.enabled=true]}
tests:
  - tag: v2.20.0
    args: ["--resources=configmaps,cronjobs,daemonsets,deployments,endpoints,horizontalpodautoscalers,jobs,limitranges,persistentvolumeclaims,poddisruptionbudgets,pods,replicasets,replicationcontrollers,resourcequotas,secrets,services,statefulsets"]
    fires: [configmaps, cronjobs, daemonsets, deployments, endpoints, horizontalpodautoscalers, jobs, limitranges, persistentvolumeclaims, poddisruptionbudgets, pods, replicasets, replicationcontrollers, resourcequotas, secrets, services, statefulsets]
  - tag: v2.20.0
    args: [--resources=leases]
    quiet: [configmaps, cronjobs, daemonsets, deployments, endpoints, endpointslices, horizontalpodautoscalers, ingresses, jobs, limitranges, networkpolicies, persistentvolumeclaims, poddisruptionbudgets, pods, replicasets, replicationcontrollers, resourcequotas, rolebindings, roles, secrets, serviceaccounts, services, statefulsets, certificatesigningrequests, clusterrolebindings, clusterroles, ingressclasses, mutatingadmissionpolicies, mutatingadmissionpolicybindings, mutatingwebhookconfigurations, namespaces, nodes, persistentvolumes, storageclasses, validatingadmissionpolicies, validatingadmissionpolicybindings, validatingwebhookconfigurations, volumeattachments]
  - {tag: v2.8.0, args: [--resources=endpointslices], fires: [endpointslices]}
  - {tag: v2.7.0, args: [--resources=endpointslices], quiet: [endpointslices]}
  - {tag: v2.8.0, args: [--resources=endpointslices], cluster: "1.20", quiet: [endpointslices]}
  - {tag: v2.0.0, args: [--resources=ingresses], fires: [ingresses]}
  - {tag: v1.9.8, args: [--resources=ingresses], quiet: [ingresses]}
  - {tag: v2.0.0, args: [--resources=ingresses], cluster: "1.18", quiet: [ingresses]}
  - {tag: v1.9.0, args: [--collectors=networkpolicies], fires: [networkpolicies]}
  - {tag: v1.8.0, args: [--collectors=networkpolicies], quiet: [networkpolicies]}
  - {tag: v2.6.0, args: ["--resources=rolebindings,roles,serviceaccounts"], fires: [rolebindings, roles, serviceaccounts]}
  - {tag: v2.5.0, args: ["--resources=rolebindings,roles,serviceaccounts"], quiet: [rolebindings, roles, serviceaccounts]}
  - {tag: v2.0.0, fires: [node-leases]}
  - {tag: v2.6.0, fires: [node-leases], quiet: [all-leases]}
  - {tag: v1.9.8, quiet: [node-leases]}
  - {tag: v2.7.0, fires: [all-leases], quiet: [node-leases]}
  - {tag: v2.0.0, args: [--resources=pods], quiet: [node-leases]}
  - {tag: v2.9.2, fires: [all-leases], quiet: [leases]}
  - {tag: v2.10.0, fires: [leases], quiet: [all-leases]}
  - {tag: v2.7.0, args: [--resources=pods], quiet: [all-leases]}
  - {tag: v2.10.0, args: [--resources=pods], quiet: [leases]}
  - {tag: v2.8.2, args: [--resources=verticalpodautoscalers], fires: [verticalpodautoscalers]}
  - {tag: v2.9.0, args: [--resources=verticalpodautoscalers], quiet: [verticalpodautoscalers]}
  - {tag: v2.8.2, quiet: [verticalpodautoscalers]}
  - tag: v2.20.0
    args: ["--resources=certificatesigningrequests,namespaces,nodes,persistentvolumes,storageclasses"]
    fires: [certificatesigningrequests, namespaces, nodes, persistentvolumes, storageclasses]
  - tag: v2.20.0
    args: [--namespaces=shop, "--resources=certificatesigningrequests,clusterrolebindings,clusterroles,ingressclasses,mutatingadmissionpolicies,mutatingadmissionpolicybindings,mutatingwebhookconfigurations,namespaces,nodes,persistentvolumes,storageclasses,validatingadmissionpolicies,validatingadmissionpolicybindings,validatingwebhookconfigurations,volumeattachments"]
    quiet: [certificatesigningrequests, clusterrolebindings, clusterroles, ingressclasses, mutatingadmissionpolicies, mutatingadmissionpolicybindings, mutatingwebhookconfigurations, namespaces, nodes, persistentvolumes, storageclasses, validatingadmissionpolicies, validatingadmissionpolicybindings, validatingwebhookconfigurations, volumeattachments]
  - {tag: v2.6.0, args: ["--resources=clusterrolebindings,clusterroles"], fires: [clusterrolebindings, clusterroles]}
  - {tag: v2.5.0, args: ["--resources=clusterrolebindings,clusterroles"], quiet: [clusterrolebindings, clusterroles]}
  - {tag: v2.7.0, args: [--resources=ingressclasses], fires: [ingressclasses]}
  - {tag: v2.6.0, args: [--resources=ingressclasses], quiet: [ingressclasses]}
  - {tag: v2.7.0, args: [--resources=ingressclasses], cluster: "1.18", quiet: [ingressclasses]}
  - tag: v2.20.0
    args: ["--resources=mutatingadmissionpolicies,mutatingadmissionpolicybindings,validatingadmissionpolicies,validatingadmissionpolicybindings"]
    fires: [mutatingadmissionpolicies, mutatingadmissionpolicybindings, validatingadmissionpolicies, validatingadmissionpolicybindings]
  - tag: v2.19.1
    args: ["--resources=mutatingadmissionpolicies,mutatingadmissionpolicybindings,validatingadmissionpolicies,validatingadmissionpolicybindings"]
    quiet: [mutatingadmissionpolicies, mutatingadmissionpolicybindings, validatingadmissionpolicies, validatingadmissionpolicybindings]
  - tag: v1.9.0
    args: ["--collectors=mutatingwebhookconfigurations,validatingwebhookconfigurations,volumeattachments"]
    fires: [mutatingwebhookconfigurations, validatingwebhookconfigurations, volumeattachments]
  - tag: v1.8.0
    args: ["--collectors=mutatingwebhookconfigurations,validatingwebhookconfigurations,volumeattachments"]
    quiet: [mutatingwebhookconfigurations, validatingwebhookconfigurations, volumeattachments]
  - {tag: v2.17.0, quiet: [endpointslices]}
  - {tag: v2.18.0, fires: [endpointslices]}
  - tag: v2.20.0
    fires: [mutatingadmissionpolicies, mutatingadmissionpolicybindings, validatingadmissionpolicies, validatingadmissionpolicybindings]
    quiet: [endpoints, roles, serviceaccounts]
  - tag: v2.20.0
    cluster: "1.25"
    quiet: [mutatingadmissionpolicies, mutatingadmissionpolicybindings, validatingadmissionpolicies, validatingadmissionpolicybindings]
  - {tag: v1.9.0, fires: [mutatingwebhookconfigurations, networkpolicies, validatingwebhookconfigurations, volumeattachments]}
  - {tag: v2.20.0, args: [--custom-resource-state-only], quiet: [endpointslices]}
  - {tag: v2.20.0, args: [--kubeconfig=/etc/kube/config], quiet: [endpointslices]}
  - {tag: v2.20.0, args: [--config=/etc/ksm/options.yaml], quiet: [endpointslices]}
  - {tag: v2.9.0, args: [--custom-resource-state-config-file=/etc/crs/config.yaml], fires: [crds]}
  - {tag: v2.8.2, args: [--custom-resource-state-config-file=/etc/crs/config.yaml], quiet: [crds]}
  - {tag: v2.9.0, quiet: [crds]}
  - {tag: v2.16.0, args: [--auth-filter], fires: [auth-filter]}
  - {tag: v2.15.0, args: [--auth-filter], quiet: [auth-filter]}
  - {tag: v2.16.0, quiet: [auth-filter]}
  - {tag: v2.20.0, args: [--pod=ksm-0, --pod-namespace=monitoring], fires: [autosharding]}
  - {tag: v1.8.0, args: [--pod=ksm-0, --pod-namespace=monitoring], fires: [autosharding]}
  - {tag: v2.20.0, args: [--pod-namespace=monitoring], quiet: [autosharding]}
  - {tag: v2.20.0, args: ["--resources=secrets,pods,leases"], clusterWide: [secrets, pods, leases]}
  - tag: v2.20.0
    args: ["--resources=secrets,pods,leases", "--namespaces=a,b"]
    namespaces: {secrets: [a, b], pods: [a, b], leases: [a, b]}
  - {tag: v1.8.0, args: [--collectors=secrets, --namespace=a], namespaces: {secrets: [a]}}
  - {tag: v2.20.0, args: [--resources=secrets, --namespaces-denylist=a], clusterWide: [secrets]}
  - {tag: v1.8.0, clusterWide: [certificatesigningrequests, configmaps, cronjobs, daemonsets, deployments, horizontalpodautoscalers, jobs, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes, poddisruptionbudgets, pods, replicasets, replicationcontrollers, resourcequotas, secrets, services, statefulsets, storageclasses, endpoints]}
  - {tag: v1.9.0, clusterWide: [pods, nodes, endpoints]}
  - {tag: v2.17.0, clusterWide: [pods, nodes, endpoints]}
  - {tag: v2.18.0, clusterWide: [pods, nodes], quiet: [endpoints]}
  - {tag: v2.20.0, clusterWide: [certificatesigningrequests, configmaps, cronjobs, daemonsets, deployments, horizontalpodautoscalers, jobs, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes, poddisruptionbudgets, pods, replicasets, replicationcontrollers, resourcequotas, secrets, services, statefulsets, storageclasses]}
  - {tag: v2.20.0, args: [--namespaces=a], namespaces: {pods: [a], secrets: [a]}, quiet: [nodes, namespaces]}
  - {tag: v1.9.8, used: [extensions]}
  - {tag: v2.0.0, unused: [extensions]}
  - {tag: v2.0.0, args: [--custom-resource-state-config-file=/c.yaml], used: [extensions]}
  - {tag: v2.8.2, used: [verticalpodautoscalers]}
  - {tag: v2.9.0, unused: [verticalpodautoscalers]}
  - {tag: v2.9.0, args: [--custom-resource-state-config-file=/c.yaml], used: [verticalpodautoscalers]}
  - {tag: v2.17.0, used: [endpoints]}
  - {tag: v2.18.0, unused: [endpoints]}
  - {tag: v2.18.0, args: [--resources=endpoints], used: [endpoints]}
