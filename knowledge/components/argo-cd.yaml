apiVersion: rolefit/v1
kind: Component
name: argo-cd
images:
  - argoproj/argocd
  - bitnami/argo-cd
  - bitnamilegacy/argo-cd
title: Argo CD
repository: https://github.com/argoproj/argo-cd
programs: [argocd, argocd-server, argocd-application-controller, argocd-applicationset-controller, argocd-notifications, entrypoint.sh]
checked: {from: 2.3.0, through: 3.5.1}
settings:
  firstWord: {position: 1}
  namespaceArguments: {type: list, flags: [namespace, "n", application-namespaces, applicationset-namespaces]}
  kubeconfig: {flags: [kubeconfig, server, token], env: [KUBECONFIG]}
  namespace: {flags: [namespace, "n"], env: [POD_NAMESPACE]}
  applicationNamespaces: {type: list, flags: [application-namespaces], env: [ARGOCD_APPLICATION_NAMESPACES]}
  applicationSetNamespaces: {type: list, flags: [applicationset-namespaces], env: [ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES]}
  leaderElect: {type: bool, flags: [enable-leader-election], env: [ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_LEADER_ELECTION]}
  dynamicDistribution: {type: bool, flags: [dynamic-cluster-distribution-enabled], env: [ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION]}
  selfService: {type: bool, flags: [self-service-notification-enabled], env: [ARGOCD_NOTIFICATION_CONTROLLER_SELF_SERVICE_NOTIFICATION_ENABLED]}
  notificationsConfigMap: {flags: [config-map-name], default: argocd-notifications-cm}
  notificationsSecret: {flags: [secret-name], default: argocd-notifications-secret}
  events: {type: list, flags: [enable-k8s-event], env: [ARGOCD_ENABLE_K8S_EVENT], default: all}
  # In these releases the two controllers accept --namespace, but still use the pod's namespace.
  namespaceFlag: {flags: [namespace]}
  applicationSetIgnoresFlag: {type: bool, defaults: [{image: ">=2.5.0 <2.8.0", value: "true"}], default: "false"}
  notificationsIgnoreFlag: {type: bool, defaults: [{image: ">=2.5.0 <3.2.0", value: "true"}], default: "false"}
when: [{setting: kubeconfig, set: false}]
needs:
  # notClient excludes the argocd client, whose arguments can name another program: argocd login argocd-server.
  # The word argocd can also be a namespace: argocd-server --namespace argocd is not the client.
  - id: server-applicationsets
    reason: watches ApplicationSets in its API server
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applicationsets], verbs: [list, watch]}
    versions: [{image: ">=2.9.0"}]
    when:
      - {argument: [argocd-server]}
      - &notClient {any: [{not: {argument: [argocd]}}, {all: [{setting: namespaceArguments, has: [argocd]}, {not: {setting: firstWord, matches: "^[a-z]+$"}}]}]}
      - {setting: applicationNamespaces, set: false, unknown: true}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.9.0/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/server/server.go
  - id: server-all-applications
    reason: watches Applications in all namespaces from its API server
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.5.0"}]
    when:
      - {argument: [argocd-server]}
      - *notClient
      - {setting: applicationNamespaces, set: true, unknown: false}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/server/server.go
  - id: server-all-applicationsets
    reason: watches ApplicationSets in all namespaces from its API server
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [applicationsets], verbs: [list, watch]}
    versions: [{image: ">=2.9.0"}]
    when:
      - {argument: [argocd-server]}
      - *notClient
      - {setting: applicationNamespaces, set: true, unknown: false}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.9.0/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/server/server.go
  - id: controller-all-applications
    reason: watches Applications in all namespaces from its application controller
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.5.0"}]
    when: [{argument: [argocd-application-controller]}, *notClient, {setting: applicationNamespaces, set: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/controller/appcontroller.go
  - id: controller-deployments
    reason: watches Deployments in its application controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    versions: [{image: ">=2.9.0 <2.10.1"}]
    when: [{argument: [argocd-application-controller]}, *notClient]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.9.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v2.10.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v2.10.1/controller/appcontroller.go
    upstreamFix: {lacking: "2.9.3", fixed: "2.9.4"}
  - id: controller-shards
    reason: watches the Deployment of its application controller, to divide clusters among the replicas
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    versions: [{image: ">=2.10.1"}]
    when: [{argument: [argocd-application-controller]}, *notClient, {setting: dynamicDistribution, enabled: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.10.1/controller/appcontroller.go
  - id: applicationset-lease
    reason: uses a Lease for leader election in its ApplicationSet controller
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["58ac56fa.applicationsets.argoproj.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.4.0"}]
    when: [{argument: [argocd-applicationset-controller]}, *notClient, {setting: leaderElect, enabled: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  - id: applicationset-configmap-lock
    reason: also uses a ConfigMap for leader election in its ApplicationSet controller
    scope: own
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["58ac56fa.applicationsets.argoproj.io"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    versions: [{image: ">=2.4.0 <2.10.0"}]
    when: [{argument: [argocd-applicationset-controller]}, *notClient, {setting: leaderElect, enabled: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/go.mod
      - https://github.com/argoproj/argo-cd/blob/v2.10.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  # From 2.12.0 the Git generator also watches them, but only an ApplicationSet shows whether that generator is used.
  - id: applicationset-projects
    reason: watches AppProjects in its ApplicationSet controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch]}
    versions: [{image: ">=2.14.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {setting: applicationSetNamespaces, set: false, unknown: true}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.14.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: applicationset-all-projects
    reason: watches AppProjects in all namespaces from its ApplicationSet controller
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch]}
    versions: [{image: ">=2.14.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {setting: applicationSetNamespaces, set: true, unknown: false}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.14.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: applicationset-all-namespaces
    reason: watches ApplicationSets, Applications and Secrets in all namespaces from its ApplicationSet controller
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [applicationsets, applications], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=2.8.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {setting: applicationSetNamespaces, set: true, unknown: false}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.8.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.8.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/controllers/applicationset_controller.go
  - id: notifications-all-applications
    reason: watches Applications in all namespaces from its notifications controller
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.7.15 <2.8.0"}, {image: ">=2.8.5"}]
    when: [{argument: [argocd-notifications]}, *notClient, {setting: applicationNamespaces, set: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.7.15/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.8.5/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/notification_controller/controller/controller.go
  # Each informer selects one name, so a rule with that name allows its list and watch.
  - id: notifications-self-service
    reason: watches ConfigMaps and Secrets with notification settings in all namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${notificationsConfigMap}"], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${notificationsSecret}"], verbs: [list, watch]}
    versions: [{image: ">=2.10.0"}]
    when: [{argument: [argocd-notifications]}, *notClient, {setting: selfService, enabled: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.10.0/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.10.0/util/notification/k8s/informers.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/notification/k8s/informers.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-notification/commands/argocd_notification.go
  - id: redis-password
    reason: creates the Secret that holds the password of its Redis
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: [argocd-redis], verbs: [get]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    versions: [{image: ">=2.8.19 <2.9.0"}, {image: ">=2.9.15 <2.10.0"}, {image: ">=2.10.10 <2.11.0"}, {image: ">=2.11.1"}]
    when: [{argument: [redis-initial-password]}]
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.11.1/cmd/argocd/commands/admin/redis_initial_password.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd/commands/admin/redis_initial_password.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: controller-settings
    reason: watches AppProjects, and the ConfigMaps and Secrets with its settings, in its application controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch]}
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-application-controller]}
      - *notClient
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/util/settings/settings.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/settings/settings.go
  - id: controller-applications
    reason: watches Applications in its application controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-application-controller]}
      - *notClient
      - {setting: applicationNamespaces, set: false, unknown: true}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
  - id: controller-status
    reason: writes the status of each Application
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [patch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-application-controller]}
      - *notClient
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
  - id: controller-events
    reason: records Events on Applications
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-application-controller]}
      - *notClient
      - {setting: events, has: [all]}
      - {not: {setting: events, has: [none]}}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/util/argo/audit_logger.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/argo/audit_logger.go
  - id: server-settings
    reason: watches AppProjects, and the ConfigMaps and Secrets with its settings, in its API server
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch]}
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-server]}
      - *notClient
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/util/settings/settings.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/settings/settings.go
  - id: server-applications
    reason: watches Applications in its API server
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-server]}
      - *notClient
      - {setting: applicationNamespaces, set: false, unknown: true}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/server/server.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/server/server.go
  - id: applicationset-watches
    reason: watches ApplicationSets, Applications and Secrets in its ApplicationSet controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applicationsets, applications], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {setting: applicationSetNamespaces, set: false, unknown: true}
      - {any: [{setting: applicationSetIgnoresFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: applicationset-status
    reason: writes the status of each ApplicationSet
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applicationsets/status], verbs: [update]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {any: [{setting: applicationSetIgnoresFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: notifications-projects
    reason: watches AppProjects in its notifications controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [appprojects], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-notifications]}
      - *notClient
      - {any: [{setting: notificationsIgnoreFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.1.16/cmd/argocd-notification/commands/controller.go
  # 2.8.5 always lists Applications in the whole cluster, so a rule in one namespace does not help.
  - id: notifications-applications
    reason: watches Applications in its notifications controller
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch]}
    versions: [{image: ">=2.4.0 <2.8.5"}, {image: ">=2.8.6"}]
    when:
      - {argument: [argocd-notifications]}
      - *notClient
      - {setting: applicationNamespaces, set: false, unknown: true}
      - {any: [{setting: notificationsIgnoreFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.1.16/cmd/argocd-notification/commands/controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.8.5/notification_controller/controller/controller.go
  - id: notifications-settings
    reason: watches the ConfigMap and the Secret with its notification settings
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${notificationsConfigMap}"], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${notificationsSecret}"], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-notifications]}
      - *notClient
      - {setting: selfService, enabled: false, unknown: true}
      - {any: [{setting: notificationsIgnoreFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/notification_controller/controller/controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/util/notification/k8s/informers.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/notification/k8s/informers.go
      - https://github.com/argoproj/argo-cd/blob/v3.1.16/cmd/argocd-notification/commands/controller.go
  - id: applicationset-settings
    reason: watches Argo CD's ConfigMaps in its ApplicationSet controller, which cannot start without them
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {any: [{setting: applicationSetIgnoresFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/applicationset/utils/webhook.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/webhook/webhook.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/util/settings/settings.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/util/settings/settings.go
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: applicationset-create
    reason: creates the Applications of each ApplicationSet
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [argoproj.io], resources: [applications], verbs: [create]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {any: [{setting: applicationSetIgnoresFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/applicationset/utils/createOrUpdate.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/utils/createOrUpdate.go
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
  - id: applicationset-events
    reason: records an Event for each Application that an ApplicationSet creates, changes or deletes
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=2.4.0"}]
    when:
      - {argument: [argocd-applicationset-controller]}
      - *notClient
      - {any: [{setting: applicationSetIgnoresFlag, enabled: false}, {setting: namespaceFlag, set: false}]}
    sources:
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/applicationset/controllers/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.4.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v3.5.1/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
      - https://github.com/argoproj/argo-cd/blob/v2.5.0/cmd/argocd-applicationset-controller/commands/applicationset_controller.go
declined:
  - resources: [jobs.batch, workflows.argoproj.io]
    reason: Created only when a user runs a resource action.
  - resources: [securitycontextconstraints.security.openshift.io]
    reason: For Redis on OpenShift, not for this image.
charts:
  - {repository: "https://github.com/argoproj/argo-helm", path: charts/argo-cd}
tests:
  - {tag: v2.3.17, args: [argocd-applicationset-controller, --enable-leader-election], quiet: [applicationset-lease, applicationset-configmap-lock]}
  - {tag: v2.4.0, args: [argocd-applicationset-controller, --enable-leader-election], fires: [applicationset-lease, applicationset-configmap-lock]}
  - {tag: v2.4.0, args: [argocd-applicationset-controller], quiet: [applicationset-lease, applicationset-configmap-lock]}
  - {tag: v2.4.28, args: [argocd-server], env: {ARGOCD_APPLICATION_NAMESPACES: team}, quiet: [server-all-applications]}
  - {tag: v2.4.28, args: [argocd-application-controller], env: {ARGOCD_APPLICATION_NAMESPACES: team}, quiet: [controller-all-applications]}
  - {tag: v2.5.0, args: [argocd-server], env: {ARGOCD_APPLICATION_NAMESPACES: team}, fires: [server-all-applications]}
  - {tag: v2.5.0, args: [argocd-server], quiet: [server-all-applications]}
  - {tag: v2.5.0, args: [argocd-application-controller], env: {ARGOCD_APPLICATION_NAMESPACES: team}, fires: [controller-all-applications]}
  - {tag: v2.5.0, args: [argocd-application-controller], quiet: [controller-all-applications]}
  - {tag: v2.7.14, args: [argocd-notifications], env: {ARGOCD_APPLICATION_NAMESPACES: team}, quiet: [notifications-all-applications]}
  - {tag: v2.7.15, args: [argocd-applicationset-controller, --applicationset-namespaces=team], quiet: [applicationset-all-namespaces]}
  - {tag: v2.7.15, args: [argocd-notifications], env: {ARGOCD_APPLICATION_NAMESPACES: team}, fires: [notifications-all-applications]}
  - {tag: v2.8.0, args: [argocd-applicationset-controller, --applicationset-namespaces=team], fires: [applicationset-all-namespaces]}
  - {tag: v2.8.0, args: [argocd-applicationset-controller], quiet: [applicationset-all-namespaces]}
  - {tag: v2.8.4, args: [/usr/local/bin/argocd-server], quiet: [server-applicationsets]}
  - {tag: v2.8.4, args: [argocd-server], env: {ARGOCD_APPLICATION_NAMESPACES: team}, quiet: [server-all-applicationsets]}
  - {tag: v2.8.4, args: [argocd-application-controller], quiet: [controller-deployments]}
  - {tag: v2.8.4, args: [argocd-notifications], env: {ARGOCD_APPLICATION_NAMESPACES: team}, quiet: [notifications-all-applications]}
  - {tag: v2.8.5, args: [argocd-notifications], env: {ARGOCD_APPLICATION_NAMESPACES: team}, fires: [notifications-all-applications]}
  - {tag: v2.8.19, args: [argocd, admin, redis-initial-password], fires: [redis-password]}
  - {tag: v2.9.0, args: [/usr/local/bin/argocd-server], fires: [server-applicationsets], quiet: [server-all-applicationsets]}
  - {tag: v2.9.0, args: [argocd-repo-server], quiet: [server-applicationsets, controller-deployments]}
  - {tag: v2.9.0, args: [argocd, login, argocd-server], quiet: [server-applicationsets]}
  - tag: v2.9.0
    args: [argocd-server]
    env: {ARGOCD_APPLICATION_NAMESPACES: team}
    fires: [server-all-applicationsets]
    quiet: [server-applicationsets]
  - {tag: v2.9.0, args: [argocd-application-controller], fires: [controller-deployments]}
  - {tag: v2.9.3, args: [argocd-notifications, --self-service-notification-enabled], quiet: [notifications-self-service]}
  - {tag: v2.9.15, args: [argocd, admin, redis-initial-password], fires: [redis-password]}
  - {tag: v2.10.0, args: [argocd-application-controller], fires: [controller-deployments]}
  - {tag: v2.10.0, args: [argocd-application-controller], env: {ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION: "true"}, quiet: [controller-shards]}
  - {tag: v2.10.0, args: [argocd-applicationset-controller, --enable-leader-election], quiet: [applicationset-configmap-lock]}
  - {tag: v2.10.0, args: [argocd-notifications, --self-service-notification-enabled], fires: [notifications-self-service]}
  - {tag: v2.10.0, args: [argocd-notifications], quiet: [notifications-self-service]}
  - {tag: v2.10.1, args: [argocd-application-controller], quiet: [controller-deployments, controller-shards]}
  - {tag: v2.10.1, args: [argocd-application-controller], env: {ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION: "true"}, fires: [controller-shards]}
  - {tag: v2.10.10, args: [argocd, admin, redis-initial-password], fires: [redis-password]}
  - {tag: v2.11.0, args: [argocd, admin, redis-initial-password], quiet: [redis-password]}
  - {tag: v2.11.1, args: [argocd, admin, redis-initial-password], fires: [redis-password]}
  - {tag: v2.13.0, args: [argocd-applicationset-controller], quiet: [applicationset-projects]}
  - {tag: v2.13.0, args: [argocd-applicationset-controller, --applicationset-namespaces=team], quiet: [applicationset-all-projects]}
  - {tag: v2.14.0, args: [argocd-applicationset-controller], fires: [applicationset-projects], quiet: [applicationset-all-projects]}
  - tag: v2.14.0
    args: [argocd-applicationset-controller, --applicationset-namespaces=team]
    fires: [applicationset-all-projects]
    quiet: [applicationset-projects]
  - {tag: v3.5.1, args: [argocd-notifications], quiet: [notifications-all-applications, redis-password]}
  - tag: v2.10.0
    args: [argocd-notifications, --self-service-notification-enabled]
    clusterWide: [notifications-self-service]
    names: {notifications-self-service: [argocd-notifications-cm, argocd-notifications-secret]}
  - tag: v3.5.1
    args: [argocd-notifications, --self-service-notification-enabled, --config-map-name=alerts, --secret-name=tokens]
    names: {notifications-self-service: [alerts, tokens]}
  - {tag: v2.4.0, args: [argocd-application-controller], fires: [controller-settings, controller-applications, controller-status, controller-events]}
  - tag: v2.3.17
    args: [argocd-application-controller]
    quiet: [controller-settings, controller-applications, controller-status, controller-events]
  - tag: v3.5.1
    args: [argocd-repo-server]
    quiet: [controller-settings, controller-applications, controller-status, controller-events, server-settings, server-applications, applicationset-watches, applicationset-status, notifications-projects, notifications-applications, notifications-settings]
  - tag: v3.5.1
    args: [argocd-application-controller]
    namespaces: {controller-settings: [test], controller-applications: [test], controller-status: [test], controller-events: [test]}
  - {tag: v3.5.1, args: [argocd-application-controller, --application-namespaces=team], quiet: [controller-applications]}
  - {tag: v3.5.1, args: [argocd-application-controller, --enable-k8s-event=none], quiet: [controller-events]}
  - {tag: v2.4.0, args: [argocd-server], fires: [server-settings, server-applications]}
  - {tag: v2.3.17, args: [argocd-server], quiet: [server-settings, server-applications]}
  - {tag: v3.5.1, args: [argocd-server], namespaces: {server-settings: [test], server-applications: [test]}}
  - {tag: v3.5.1, args: [argocd-server, --application-namespaces=team], quiet: [server-applications]}
  - {tag: v2.4.0, args: [argocd-applicationset-controller], fires: [applicationset-watches, applicationset-status]}
  - {tag: v2.3.17, args: [argocd-applicationset-controller], quiet: [applicationset-watches, applicationset-status]}
  - {tag: v3.5.1, args: [argocd-applicationset-controller, --applicationset-namespaces=team], quiet: [applicationset-watches]}
  - {tag: v3.5.1, args: [argocd-applicationset-controller], namespaces: {applicationset-watches: [test], applicationset-status: [test]}}
  - {tag: v2.4.0, args: [argocd-notifications], fires: [notifications-projects, notifications-applications, notifications-settings]}
  - {tag: v2.3.17, args: [argocd-notifications], quiet: [notifications-projects, notifications-applications, notifications-settings]}
  - tag: v3.5.1
    args: [argocd-notifications]
    namespaces: {notifications-projects: [test], notifications-applications: [test], notifications-settings: [test]}
  - {tag: v3.5.1, args: [argocd-notifications, --application-namespaces=team], quiet: [notifications-applications]}
  - {tag: v3.5.1, args: [argocd-notifications, --self-service-notification-enabled], quiet: [notifications-settings]}
  - {tag: v3.5.1, args: [argocd-notifications, --token=other], quiet: [notifications-applications]}
  - {tag: v2.3.17, args: [argocd-applicationset-controller], quiet: [applicationset-settings, applicationset-create, applicationset-events]}
  - {tag: v2.4.0, args: [argocd-applicationset-controller], namespaces: {applicationset-settings: [test], applicationset-create: [test], applicationset-events: [test]}}
  - {tag: v3.5.1, args: [argocd-applicationset-controller, --namespace=argo], namespaces: {applicationset-settings: [argo], applicationset-create: [argo], applicationset-events: [argo]}}
  - {tag: v3.5.1, args: [argocd-server], quiet: [applicationset-settings, applicationset-create, applicationset-events]}
  - {tag: v2.4.28, args: [argocd-applicationset-controller, --namespace=argo], namespaces: {applicationset-watches: [argo]}}
  - {tag: v2.5.0, args: [argocd-applicationset-controller, --namespace=argo], quiet: [applicationset-watches, applicationset-status, applicationset-settings, applicationset-create, applicationset-events]}
  - {tag: v2.7.18, args: [argocd-applicationset-controller], fires: [applicationset-watches, applicationset-status, applicationset-settings, applicationset-create, applicationset-events]}
  - {tag: v2.8.0, args: [argocd-applicationset-controller, --namespace=argo], namespaces: {applicationset-watches: [argo]}}
  - {tag: v2.5.0, args: [argocd-notifications, --namespace=argo], quiet: [notifications-projects, notifications-applications, notifications-settings]}
  - {tag: v3.1.16, args: [argocd-notifications, --namespace=argo], quiet: [notifications-projects, notifications-applications, notifications-settings]}
  - {tag: v3.2.0, args: [argocd-notifications, --namespace=argo], namespaces: {notifications-projects: [argo]}}
  - {tag: v2.8.5, args: [argocd-notifications], fires: [notifications-projects], quiet: [notifications-applications]}
  - {tag: v2.8.6, args: [argocd-notifications], fires: [notifications-applications]}
  - {tag: v3.5.1, args: [argocd-application-controller], env: {POD_NAMESPACE: argo}, namespaces: {controller-settings: [argo]}}
  - {tag: v2.9.0, args: [argocd, admin, cluster, stats, --controller-name, argocd-application-controller], quiet: [controller-deployments]}
  - {tag: v2.14.0, args: [argocd, app, sync, argocd-applicationset-controller], quiet: [applicationset-projects]}
  - {tag: v2.14.0, args: [argocd-application-controller, --application-namespaces, argocd], fires: [controller-all-applications]}
  - {tag: v2.14.0, args: [argocd-server, --namespace, argocd], namespaces: {server-applicationsets: [argocd]}}
  - {tag: v2.14.0, args: [entrypoint.sh, argocd-applicationset-controller, --namespace, argocd], fires: [applicationset-projects]}
  - {tag: v2.9.0, args: [argocd, admin, cluster, stats, -n, argocd, --controller-name, argocd-application-controller], quiet: [controller-deployments]}
  - {tag: v2.9.0, args: [argocd, --core, app, sync, argocd-server], quiet: [server-applicationsets]}
