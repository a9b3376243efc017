apiVersion: rolefit/v1
kind: Component
name: descheduler
images:
  - descheduler
title: Descheduler
repository: https://github.com/kubernetes-sigs/descheduler
programs: [descheduler]
checked: {from: 0.10.0, through: 0.36.0}
settings:
  dryRun: {type: bool, flags: [dry-run]}
  kubeconfig: {flags: [kubeconfig, client-connection-kubeconfig]}
  leaderElect: {type: bool, flags: [leader-elect]}
  lockType: {flags: [leader-elect-resource-lock], default: leases}
  lock: {flags: [leader-elect-resource-name], default: descheduler}
  lockNamespace: {flags: [leader-elect-resource-namespace], default: kube-system}
  topologySpread:
    type: bool
    file: {flags: [policy-config-file]}
    keys: [strategies.RemovePodsViolatingTopologySpreadConstraint.enabled]
  priorityClass:
    type: list
    file: {flags: [policy-config-file]}
    keys: ["**.thresholdPriorityClassName", "**.priorityThreshold.name"]
  namespaceSelector:
    type: list
    file: {flags: [policy-config-file]}
    keys: ["profiles.*.pluginConfig.*.args.namespaceLabelSelector.match*.*"]
  includedNamespaces:
    type: list
    file: {flags: [policy-config-file]}
    keys: ["**.namespaces.include"]
  plugins: {type: list, file: {flags: [policy-config-file]}, keys: ["profiles.*.plugins.deschedule.enabled", "profiles.*.plugins.balance.enabled"]}
  strategies: {type: list, file: {flags: [policy-config-file]}, keys: ["strategies.*.enabled"]}
  limits: {type: list, file: {flags: [policy-config-file]}, keys: ["maxNoOfPodsToEvict*"]}
  collector:
    type: bool
    file: {flags: [policy-config-file]}
    keys: [metricsCollector.enabled]
  providers:
    type: list
    file: {flags: [policy-config-file]}
    keys: ["metricsProviders.*.source"]
  podMetrics:
    type: list
    file: {flags: [policy-config-file]}
    keys: ["**.metricsUtilization.metricsServer", "**.metricsUtilization.source"]
  tokenNamespace:
    file: {flags: [policy-config-file]}
    keys: ["metricsProviders.*.prometheus.authToken.secretReference.namespace"]
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: core-events
    reason: records each eviction as a core Event in the pod's namespace
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: "<0.25.0"}]
    when: [{setting: dryRun, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.10.0/pkg/descheduler/evictions/evictions.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.24.1/pkg/descheduler/evictions/evictions.go
  - id: events
    reason: records each eviction as an Event in events.k8s.io, in the pod's namespace
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.25.0", cluster: ">=1.19"}]
    when: [{setting: dryRun, enabled: false}]
    sources: [https://github.com/kubernetes-sigs/descheduler/blob/v0.25.0/pkg/utils/events.go]
  - id: priority-threshold
    reason: reads the PriorityClass that its policy names as a threshold
    scope: cluster
    rules:
      - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], resourceNames: ["${priorityClass}"], verbs: [get]}
    versions: [{image: ">=0.19.0"}]
    when: [{setting: priorityClass, set: true, unknown: false}, {setting: dryRun, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.19.0/pkg/utils/priority.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/utils/priority.go
  - id: topology-namespaces
    reason: lists Namespaces to check topology spread constraints
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list]}
    versions: [{image: ">=0.20.0 <0.23.0"}]
    when: [{setting: topologySpread, enabled: true, unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.20.0/pkg/descheduler/strategies/topologyspreadconstraint.go
  - id: namespaces-and-priorities
    reason: watches Namespaces and PriorityClasses
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
      - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
    versions: [{image: ">=0.23.0 <0.35.0"}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.23.0/pkg/descheduler/descheduler.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.32.0/pkg/descheduler/descheduler.go
    upstreamFix: {lacking: 0.23.0, fixed: 0.23.1}
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.24.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: lockType, has: ["*leases"]}, {setting: dryRun, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.24.0/cmd/descheduler/app/options/options.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/descheduler/leaderelection.go
  - id: disruption-budgets
    reason: watches PodDisruptionBudgets
    scope: cluster
    rules:
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=0.32.0 <0.35.0"}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.32.0/pkg/descheduler/descheduler.go
    upstreamFix: {lacking: 0.32.1, fixed: 0.32.2}
  - id: node-metrics
    reason: reads the resource usage of nodes from the metrics API
    scope: cluster
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.32.0"}]
    when: [{setting: collector, enabled: true, unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.32.0/pkg/descheduler/metricscollector/metricscollector.go
  - id: node-metrics-provider
    reason: reads the resource usage of nodes from the metrics API
    scope: cluster
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [nodes], verbs: [get]}
    versions: [{image: ">=0.33.0"}]
    when: [{setting: providers, has: [KubernetesMetrics], unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/descheduler/descheduler.go
  - id: pod-metrics
    reason: reads the resource usage of pods from the metrics API
    scope: cluster
    rules:
      - {apiGroups: [metrics.k8s.io], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.32.0"}]
    when:
      - {any: [{setting: collector, enabled: true}, {setting: providers, has: [KubernetesMetrics]}], unknown: false}
      - {setting: podMetrics, has: ["true", KubernetesMetrics], unknown: false}
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.32.0/pkg/framework/plugins/nodeutilization/usageclients.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/framework/plugins/nodeutilization/lownodeutilization.go
  - id: prometheus-token
    reason: watches Secrets in the namespace of its Prometheus token
    scope: namespace
    namespace: ${tokenNamespace}
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.33.0"}]
    when: [{setting: tokenNamespace, set: true, unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.33.0/pkg/descheduler/descheduler.go
  - id: claims
    reason: watches PersistentVolumeClaims
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    versions: [{image: ">=0.35.0"}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.35.0/pkg/descheduler/descheduler.go
    upstreamFix: {lacking: 0.35.0, fixed: 0.35.1}
  - id: dry-run-mirror
    reason: watches Namespaces, PriorityClasses and PodDisruptionBudgets to copy them for a dry run
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
      - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=0.35.0"}]
    when: [{setting: dryRun, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.35.0/pkg/descheduler/kubeclientsandbox.go
  - id: selected-namespaces
    reason: watches Namespaces for its policy's namespace selector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.35.0"}]
    when: [{setting: namespaceSelector, set: true, unknown: false}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.35.0/pkg/framework/plugins/defaultevictor/defaultevictor.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls. Before 0.26.0
  # the Node informer is never started.
  - id: pods-and-nodes
    reason: watches Pods and Nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods, nodes], verbs: [list, watch]}
    versions: [{image: ">=0.26.0"}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.26.0/pkg/descheduler/descheduler.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/descheduler/descheduler.go
  - id: evictions
    reason: evicts Pods
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    versions: [{image: ">=0.23.0"}]
    when:
      - {setting: dryRun, enabled: false}
      - {not: {setting: includedNamespaces, matches: ".", unknown: false}}
      - {not: {setting: namespaceSelector, set: true, unknown: false}}
      - {not: {setting: limits, has: ["0"], unknown: false}}
      - {any: [{setting: plugins, matches: "."}, {setting: strategies, has: ["true"]}], unknown: true}
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/framework/plugins/podlifetime/pod_lifetime.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.23.0/pkg/descheduler/evictions/evictions.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.36.0/pkg/descheduler/evictions/evictions.go
unused:
  - id: core-events
    reason: records its events in events.k8s.io
    resources: [events]
    versions: [{image: ">=0.25.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.24.1/pkg/descheduler/evictions/evictions.go
      - https://github.com/kubernetes-sigs/descheduler/blob/v0.25.0/pkg/utils/events.go
declined:
  - resources: [podsecuritypolicies.policy]
    reason: Admission checks the use of a policy. The program makes no such call.
charts:
  - {repository: https://github.com/kubernetes-sigs/descheduler, path: charts/descheduler}
tests:
  - {tag: v0.24.1, fires: [core-events], quiet: [events]}
  - {tag: v0.25.0, fires: [events], quiet: [core-events]}
  - {tag: v0.24.1, args: [--dry-run], quiet: [core-events]}
  - {tag: v0.25.0, args: [--dry-run], quiet: [events]}
  - tag: v0.18.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: true, params: {thresholdPriorityClassName: low}}}"}
    quiet: [priority-threshold]
  - tag: v0.19.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: true, params: {thresholdPriorityClassName: low}}}"}
    fires: [priority-threshold]
  - tag: v0.19.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {RemovePodsViolatingTopologySpreadConstraint: {enabled: true}}"}
    quiet: [topology-namespaces, priority-threshold]
  - tag: v0.20.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {RemovePodsViolatingTopologySpreadConstraint: {enabled: true}}"}
    fires: [topology-namespaces]
  - tag: v0.22.1
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: true, params: {thresholdPriorityClassName: low}}}"}
    quiet: [topology-namespaces, namespaces-and-priorities]
  - {tag: v0.23.0, args: [--leader-elect], fires: [namespaces-and-priorities], quiet: [leader-lease]}
  - {tag: v0.24.0, args: [--leader-elect], fires: [leader-lease]}
  - {tag: v0.24.0, args: [--leader-elect, --dry-run], quiet: [leader-lease]}
  - tag: v0.31.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "{metricsCollector: {enabled: true}, profiles: [{pluginConfig: [{args: {metricsUtilization: {metricsServer: true}}}]}]}"}
    quiet: [disruption-budgets, node-metrics, pod-metrics]
  - tag: v0.32.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "{metricsCollector: {enabled: true}, profiles: [{pluginConfig: [{args: {metricsUtilization: {metricsServer: true}}}]}]}"}
    fires: [disruption-budgets, node-metrics, pod-metrics]
  - tag: v0.32.2
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "metricsProviders: [{source: Prometheus, prometheus: {url: u, authToken: {secretReference: {namespace: monitoring, name: t}}}}]"}
    quiet: [prometheus-token, node-metrics, pod-metrics]
  - tag: v0.33.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "metricsProviders: [{source: Prometheus, prometheus: {url: u, authToken: {secretReference: {namespace: monitoring, name: t}}}}]"}
    fires: [prometheus-token]
  - tag: v0.33.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "metricsProviders: [{source: KubernetesMetrics}]"}
    fires: [node-metrics-provider]
  - tag: v0.32.2
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "metricsProviders: [{source: KubernetesMetrics}]"}
    quiet: [node-metrics-provider]
  - tag: v0.33.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "metricsProviders: [{source: Prometheus, prometheus: {url: u, authToken: {secretReference: {namespace: monitoring, name: t}}}}]"}
    quiet: [node-metrics-provider]
  - {tag: v0.34.0, args: [--dry-run], fires: [disruption-budgets, namespaces-and-priorities], quiet: [claims, dry-run-mirror]}
  - {tag: v0.35.0, fires: [claims], quiet: [disruption-budgets, namespaces-and-priorities, dry-run-mirror]}
  - {tag: v0.35.0, args: [--dry-run], fires: [dry-run-mirror]}
  - tag: v0.34.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "profiles: [{pluginConfig: [{name: DefaultEvictor, args: {namespaceLabelSelector: {matchLabels: {team: a}}}}]}]"}
    quiet: [selected-namespaces]
  - tag: v0.35.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "profiles: [{pluginConfig: [{name: DefaultEvictor, args: {namespaceLabelSelector: {matchLabels: {team: a}}}}]}]"}
    fires: [selected-namespaces]
  - tag: v0.36.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "profiles: []"}
    quiet: [selected-namespaces, prometheus-token]
  - {tag: v0.23.0, args: [--policy-config-file=/policy.yaml], files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: true}}"}, fires: [evictions]}
  - {tag: v0.25.1, quiet: [pods-and-nodes]}
  - {tag: v0.26.0, fires: [pods-and-nodes]}
  - tag: v0.23.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: true, params: {namespaces: {include: [shop]}}}}"}
    quiet: [evictions]
  - tag: v0.36.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "profiles: [{plugins: {deschedule: {enabled: [PodLifeTime]}}, pluginConfig: [{name: PodLifeTime, args: {namespaces: {include: [shop]}}}]}]"}
    fires: [pods-and-nodes]
    quiet: [evictions]
  - tag: v0.36.0
    args: [--policy-config-file=/policy.yaml]
    files: {/policy.yaml: "profiles: [{plugins: {deschedule: {enabled: [PodLifeTime]}}, pluginConfig: [{name: PodLifeTime, args: {namespaces: {include: [], exclude: [shop]}}}]}]"}
    clusterWide: [evictions]
  - {tag: v0.22.1, args: [--policy-config-file=/policy.yaml], quiet: [pods-and-nodes, evictions]}
  - {tag: v0.36.0, args: [--policy-config-file=/policy.yaml], clusterWide: [pods-and-nodes, evictions]}
  - {tag: v0.36.0, args: [--dry-run, --policy-config-file=/policy.yaml], quiet: [evictions]}
  - {tag: v0.24.1, used: [core-events]}
  - {tag: v0.25.0, unused: [core-events]}
  - {tag: v0.25.0, cluster: "1.18", used: [core-events]}
  - {tag: v0.36.0, args: [--policy-config-file=/policy.yaml], files: {/policy.yaml: "profiles: [{plugins: {deschedule: {enabled: [PodLifeTime]}}, pluginConfig: [{name: DefaultEvictor, args: {namespaceLabelSelector: {matchLabels: {team: shop}}}}]}]"}, quiet: [evictions]}
  - {tag: v0.36.0, args: [--policy-config-file=/policy.yaml], files: {/policy.yaml: "{maxNoOfPodsToEvictTotal: 0, profiles: [{plugins: {deschedule: {enabled: [PodLifeTime]}}}]}"}, quiet: [evictions]}
  - {tag: v0.36.0, args: [--policy-config-file=/policy.yaml], files: {/policy.yaml: "profiles: []"}, quiet: [evictions]}
  - {tag: v0.23.0, args: [--policy-config-file=/policy.yaml], files: {/policy.yaml: "strategies: {PodLifeTime: {enabled: false}}"}, quiet: [evictions]}
