apiVersion: rolefit/v1
kind: Component
name: opentelemetry-operator
images:
  - opentelemetry-operator/opentelemetry-operator
title: OpenTelemetry Operator
repository: https://github.com/open-telemetry/opentelemetry-operator
programs: [manager]
checked: {from: 0.11.0, through: 0.158.0}
settings:
  namespaces: {type: list, flags: [watch-namespace], env: [WATCH_NAMESPACE]}
  namespaceText: {flags: [watch-namespace], env: [WATCH_NAMESPACE]}
  leaderElect: {type: bool, flags: [enable-leader-election], env: [ENABLE_LEADER_ELECTION]}
  gates: {type: list, flags: [feature-gates], env: [FEATURE_GATES]}
  metricsSecure: {type: bool, flags: [metrics-secure], env: [METRICS_SECURE], default: "true"}
  metricsAddress: {flags: [metrics-addr], env: [METRICS_ADDR]}
  crdsOptional: {type: bool, flags: [ignore-missing-collector-crds], env: [IGNORE_MISSING_COLLECTOR_CRDS]}
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  optionsFile: {flags: [config-file]}
  webhooks: {type: bool, flags: [enable-webhooks], env: [ENABLE_WEBHOOKS], default: "true"}
when:
  - {setting: kubeconfig, set: false}
  - {setting: optionsFile, set: false}
  - {setting: crdsOptional, enabled: false}
  - {not: {argument: [webhook-server]}}
# From 0.84.0 to 0.93.0 it ignores a WATCH_NAMESPACE that has no comma, and watches everywhere.
watches:
  in:
    - {setting: namespaces, when: [&several {setting: namespaceText, matches: ","}]}
    - {setting: namespaceText, image: "<0.84.0", when: [{not: *several}]}
    - {setting: namespaceText, image: ">=0.94.0", when: [{not: *several}]}
  like: opentelemetrycollectors.opentelemetry.io
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["9f7554c3.opentelemetry.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.17.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.17.0/main.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  - id: statefulsets
    reason: watches StatefulSets
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=0.27.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.27.0/controllers/opentelemetrycollector_controller.go
  - id: instrumentations
    reason: watches Instrumentations
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [instrumentations], verbs: [list, watch]}
    versions: [{image: ">=0.39.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.39.0/pkg/instrumentation/upgrade/upgrade.go
  - id: horizontalpodautoscalers
    reason: watches HorizontalPodAutoscalers
    scope: watched
    rules:
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
    versions: [{image: ">=0.46.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.46.0/controllers/opentelemetrycollector_controller.go
  - id: poddisruptionbudgets
    reason: watches PodDisruptionBudgets
    scope: watched
    rules:
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=0.86.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.86.0/controllers/opentelemetrycollector_controller.go
  - id: opampbridges
    reason: watches OpAMPBridges
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [opampbridges], verbs: [list, watch]}
    versions: [{image: ">=0.88.0 <0.129.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/main.go
  - id: ingresses
    reason: watches Ingresses
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.95.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.95.0/controllers/opentelemetrycollector_controller.go
  - id: persistentvolumeclaims
    reason: watches PersistentVolumeClaims
    scope: watched
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    versions: [{image: ">=0.95.0 <0.108.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.95.0/controllers/opentelemetrycollector_controller.go
  - id: networkpolicies
    reason: watches NetworkPolicies
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
    versions: [{image: ">=0.132.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.132.0/internal/controllers/opentelemetrycollector_controller.go
  - id: persistentvolumes
    reason: watches PersistentVolumes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    versions: [{image: ">=0.95.0 <0.108.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.95.0/controllers/opentelemetrycollector_controller.go
  - id: targetallocators
    reason: watches TargetAllocators
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [targetallocators], verbs: [list, watch]}
    versions: [{image: ">=0.127.0"}]
    when: [{not: {setting: gates, has: [-operator.collector.targetallocatorcr]}}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.127.0/internal/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.127.0/pkg/featuregate/featuregate.go
  - id: served-targetallocators
    reason: watches TargetAllocators if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [targetallocators], verbs: [list, watch]}
    versions: [{image: ">=0.118.0 <0.127.0"}]
    when: [{served: targetallocators.opentelemetry.io, unknown: false}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.118.0/main.go
  - id: served-opampbridges
    reason: watches OpAMPBridges if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [opampbridges], verbs: [list, watch]}
    versions: [{image: ">=0.129.1"}]
    when: [{served: opampbridges.opentelemetry.io, unknown: false}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.129.1/main.go
  - id: monitors
    reason: watches ServiceMonitors and PodMonitors if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, servicemonitors], verbs: [list, watch]}
    versions: [{image: ">=0.97.0"}]
    when:
      - {served: podmonitors.monitoring.coreos.com, unknown: false}
      - {served: servicemonitors.monitoring.coreos.com, unknown: false}
      - {not: {setting: gates, has: [-operator.observability.prometheus]}}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.97.1/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.97.0/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.97.0/pkg/featuregate/featuregate.go
  - id: routes
    reason: watches Routes if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [route.openshift.io], resources: [routes], verbs: [list, watch]}
    versions: [{image: ">=0.95.0"}]
    when: [{served: routes.route.openshift.io, unknown: false}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.95.0/controllers/opentelemetrycollector_controller.go
  - id: httproutes
    reason: watches HTTPRoutes if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [list, watch]}
    versions: [{image: ">=0.149.0"}]
    when: [{served: httproutes.gateway.networking.k8s.io, unknown: false}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.149.0/internal/controllers/opentelemetrycollector_controller.go
  - id: metrics-auth
    reason: asks the API server to check that each caller is allowed to read its metrics
    scope: cluster
    rules:
      - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    versions: [{image: ">=0.142.0"}]
    when:
      - {setting: metricsSecure, enabled: true}
      - {not: {setting: metricsAddress, has: ["0", "127.0.0.1:*", "localhost:*"]}}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.142.0/main.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.22.0/pkg/metrics/filters/filters.go
  - id: events
    reason: records its events in events.k8s.io
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.149.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.149.0/main.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.149.0/internal/status/collector/handle.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/config/cli.go
  - id: collectors
    reason: watches OpenTelemetryCollectors
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [opentelemetrycollectors], verbs: [list, watch]}
    versions: [{image: ">=0.20.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.20.0/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.84.0/main.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.94.0/main.go
  - id: collector-objects
    reason: watches the ConfigMaps, ServiceAccounts, Services, DaemonSets and Deployments that it creates for collectors
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps, serviceaccounts, services], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [daemonsets, deployments], verbs: [list, watch]}
    versions: [{image: ">=0.20.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.20.0/controllers/opentelemetrycollector_controller.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/controllers/opentelemetrycollector_controller.go
  - id: collector-status
    reason: writes the status of each collector
    scope: watched
    rules:
      - {apiGroups: [opentelemetry.io], resources: [opentelemetrycollectors/status], verbs: [patch]}
    versions: [{image: ">=0.88.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/internal/status/collector/handle.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/status/collector/handle.go
  - id: core-events
    reason: records an event each time it reconciles a collector
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.88.0 <0.149.0"}]
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/internal/status/collector/handle.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.148.0/internal/status/collector/handle.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.148.0/main.go
  # 0.88.0 is the oldest release that was checked. An operator that is limited to specific namespaces might not use the pod
  # webhook, so it gets no grant.
  - id: namespaces
    reason: watches Namespaces, so that its pod webhook can read each new pod's Namespace
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.88.0"}]
    when:
      # From 0.129.1 any other word, such as "yes", switches the webhooks off.
      - {setting: webhooks, matches: "^(1|t|T|true|True|TRUE)$"}
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/internal/webhook/podmutation/webhookhandler.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/webhook/podmutation/webhookhandler.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/main.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/operator/webhooks.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/operator/setup.go
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/config/env.go
declined:
  - resources: ["*.cert-manager.io"]
    reason: It first checks for cert-manager and for its own permissions, and continues without them.
  - resources: [namespaces/status, nodes/pods, nodes/proxy, nodes/spec, nodes/stats, pods/status, replicationcontrollers, replicationcontrollers/status, resourcequotas, cronjobs.batch, "*.extensions"]
    reason: The chart grants them so that the operator can grant them to collectors.
  - resources: [replicasets.apps, jobs.batch, secrets, pods, endpointslices.discovery.k8s.io]
    reason: Read only for a pod, or a custom resource, that asks for the feature.
  - resources: [clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
    reason: Optional. It manages them only if it is configured to, or finds that it has the permission.
  - resources: ["*.config.openshift.io", "*.security.openshift.io", "*.operators.coreos.com", routes/custom-host.route.openshift.io]
    reason: Only on OpenShift or under OLM, which it detects.
  - resources: [clusterobservabilities.opentelemetry.io, clusterobservabilities/status.opentelemetry.io, clusterobservabilities/finalizers.opentelemetry.io]
    reason: An alpha API. It needs a feature gate.
  - resources: [instrumentations/status.opentelemetry.io, opampbridges/status.opentelemetry.io, targetallocators/status.opentelemetry.io]
    reason: Written only when such an object exists.
  - resources: [opentelemetrycollectors/finalizers.opentelemetry.io, opampbridges/finalizers.opentelemetry.io, targetallocators/finalizers.opentelemetry.io, deployments/finalizers.apps]
    reason: Only the OwnerReferencesPermissionEnforcement admission plugin requires them.
charts:
  - {repository: "https://github.com/open-telemetry/opentelemetry-helm-charts", path: charts/opentelemetry-operator, set: [manager.collectorImage.repository=otel/opentelemetry-collector-k8s]}
tests:
  - {tag: 0.17.0, args: [--enable-leader-election], fires: [leader-lease]}
  - {tag: 0.16.0, args: [--enable-leader-election], quiet: [leader-lease]}
  - {tag: 0.17.0, quiet: [leader-lease]}
  - {tag: 0.27.0, fires: [statefulsets]}
  - {tag: 0.26.0, quiet: [statefulsets]}
  - {tag: 0.27.0, args: [--kubeconfig=/etc/kube/config], quiet: [statefulsets]}
  - {tag: 0.39.0, fires: [instrumentations]}
  - {tag: 0.38.0, quiet: [instrumentations]}
  - {tag: 0.39.0, args: [--kubeconfig=/etc/kube/config], quiet: [instrumentations]}
  - {tag: 0.46.0, fires: [horizontalpodautoscalers]}
  - {tag: 0.45.0, quiet: [horizontalpodautoscalers]}
  - {tag: 0.46.0, args: [--kubeconfig=/etc/kube/config], quiet: [horizontalpodautoscalers]}
  - {tag: 0.86.0, fires: [poddisruptionbudgets]}
  - {tag: 0.85.0, quiet: [poddisruptionbudgets]}
  - {tag: 0.86.0, args: [--kubeconfig=/etc/kube/config], quiet: [poddisruptionbudgets]}
  - {tag: 0.88.0, fires: [opampbridges]}
  - {tag: 0.127.0, fires: [opampbridges, targetallocators]}
  - {tag: 0.87.0, quiet: [opampbridges]}
  - {tag: 0.129.0, quiet: [opampbridges]}
  - {tag: 0.88.0, args: [--kubeconfig=/etc/kube/config], quiet: [opampbridges]}
  - {tag: 0.95.0, fires: [ingresses, persistentvolumeclaims, persistentvolumes], quiet: [routes]}
  - {tag: 0.94.0, quiet: [ingresses, persistentvolumeclaims, persistentvolumes]}
  - {tag: 0.95.0, args: [--kubeconfig=/etc/kube/config], quiet: [ingresses, persistentvolumeclaims, persistentvolumes]}
  - {tag: 0.107.0, fires: [persistentvolumeclaims, persistentvolumes]}
  - {tag: 0.108.0, quiet: [persistentvolumeclaims, persistentvolumes]}
  - {tag: 0.132.0, fires: [networkpolicies]}
  - {tag: 0.131.0, quiet: [networkpolicies]}
  - {tag: 0.132.0, args: [webhook-server], quiet: [networkpolicies]}
  - {tag: 0.126.0, quiet: [targetallocators]}
  - {tag: 0.127.0, args: [--feature-gates=-operator.collector.targetallocatorcr], quiet: [targetallocators]}
  - {tag: 0.118.0, crds: [targetallocators.opentelemetry.io], fires: [served-targetallocators]}
  - {tag: 0.117.0, crds: [targetallocators.opentelemetry.io], quiet: [served-targetallocators]}
  - {tag: 0.118.0, quiet: [served-targetallocators]}
  - {tag: 0.129.1, crds: [opampbridges.opentelemetry.io], fires: [served-opampbridges]}
  - {tag: 0.127.0, crds: [opampbridges.opentelemetry.io], quiet: [served-opampbridges]}
  - {tag: 0.129.1, quiet: [served-opampbridges]}
  - {tag: 0.97.0, crds: [podmonitors.monitoring.coreos.com, servicemonitors.monitoring.coreos.com], fires: [monitors]}
  - {tag: 0.96.0, crds: [podmonitors.monitoring.coreos.com, servicemonitors.monitoring.coreos.com], quiet: [monitors]}
  - {tag: 0.97.1, quiet: [monitors]}
  - {tag: 0.95.0, crds: [routes.route.openshift.io], fires: [routes]}
  - {tag: 0.94.0, crds: [routes.route.openshift.io], quiet: [routes]}
  - {tag: 0.149.0, crds: [httproutes.gateway.networking.k8s.io], fires: [httproutes]}
  - {tag: 0.148.0, crds: [httproutes.gateway.networking.k8s.io], quiet: [httproutes]}
  - {tag: 0.149.0, fires: [events], quiet: [httproutes]}
  - {tag: 0.142.0, fires: [metrics-auth]}
  - {tag: 0.141.0, quiet: [metrics-auth]}
  - {tag: 0.142.0, args: [--metrics-secure=false], quiet: [metrics-auth]}
  - {tag: 0.142.0, args: [--metrics-addr=0], quiet: [metrics-auth]}
  - {tag: 0.148.0, quiet: [events]}
  - {tag: 0.149.0, args: [--kubeconfig=/etc/kube/config], quiet: [events]}
  - {tag: 0.158.0, clusterWide: [statefulsets, instrumentations, events]}
  - {tag: 0.158.0, env: {WATCH_NAMESPACE: "a,b"}, namespaces: {statefulsets: [a, b], instrumentations: [a, b], events: [a, b]}}
  - {tag: 0.158.0, args: [--watch-namespace=c], env: {WATCH_NAMESPACE: a}, namespaces: {statefulsets: [c], events: [c]}}
  - {tag: 0.19.0, quiet: [collectors, collector-objects]}
  - {tag: 0.20.0, clusterWide: [collectors, collector-objects]}
  - {tag: 0.87.0, quiet: [collector-status, core-events]}
  - {tag: 0.88.0, clusterWide: [collector-status, core-events]}
  - {tag: 0.148.0, env: {WATCH_NAMESPACE: a}, namespaces: {collectors: [a], collector-objects: [a], collector-status: [a], core-events: [a]}}
  - {tag: 0.149.0, quiet: [core-events]}
  - {tag: 0.158.0, args: [webhook-server], quiet: [collectors, collector-objects, collector-status]}
  - {tag: 0.87.0, quiet: [namespaces]}
  - {tag: 0.88.0, clusterWide: [namespaces]}
  - {tag: 0.158.0, env: {ENABLE_WEBHOOKS: "true"}, fires: [namespaces]}
  - {tag: 0.158.0, env: {ENABLE_WEBHOOKS: "false"}, quiet: [namespaces]}
  - {tag: 0.158.0, env: {WATCH_NAMESPACE: a}, quiet: [namespaces]}
  - {tag: 0.83.0, env: {WATCH_NAMESPACE: a}, namespaces: {collectors: [a]}}
  - {tag: 0.84.0, env: {WATCH_NAMESPACE: a}, clusterWide: [collectors, collector-objects]}
  - {tag: 0.93.0, env: {WATCH_NAMESPACE: a}, clusterWide: [collector-status, core-events]}
  - {tag: 0.93.0, env: {WATCH_NAMESPACE: "a,b"}, namespaces: {collectors: [a, b]}}
  - {tag: 0.94.0, env: {WATCH_NAMESPACE: a}, namespaces: {collectors: [a]}}
  - {tag: 0.158.0, args: [--watch-namespace=a, --watch-namespace=b], namespaces: {collectors: [b]}}
  - {tag: 0.158.0, env: {ENABLE_WEBHOOKS: "yes"}, quiet: [namespaces]}
  - {tag: 0.158.0, args: [--enable-webhooks], fires: [namespaces]}
