apiVersion: rolefit/v1
kind: Component
name: kyverno-background-controller
images:
  - kyverno/background-controller
title: Kyverno background controller
repository: https://github.com/kyverno/kyverno
programs: [background-controller]
checked: {from: 1.10.0, through: 1.19.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  omitEvents: {type: list, flags: [omitEvents, omit-events]}
  exceptions: {type: bool, flags: [enablePolicyException], defaults: [{image: ">=1.11.0 <1.13.0", value: "true"}], default: "false"}
  exceptionNamespace: {flags: [exceptionNamespace]}
  # From 1.11.0 it exits without the variable.
  namespace: {env: [KYVERNO_NAMESPACE], defaults: [{image: "<1.11.0", value: kyverno}]}
  configMapCaching: {type: bool, flags: [enableConfigMapCaching], default: "true"}
  config: {env: [INIT_CONFIG]}
  metricsConfig: {env: [METRICS_CONFIG]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: events
    reason: records events in events.k8s.io, in place of the core group
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
    versions: [{image: ">=1.11.0"}]
    when: [{not: {setting: omitEvents, has: [PolicyViolation]}}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/pkg/event/recorder.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/event/controller.go
  - id: registry-secrets
    reason: watches the Secrets that can hold registry credentials
    scope: own
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.11.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/registry.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/internal/registry.go
  - id: exceptions
    reason: watches PolicyExceptions
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.10.0 <1.13.0"}]
    when: [{setting: exceptions, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/engine.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/flag.go
  - id: exceptions-by-namespace
    reason: watches PolicyExceptions if a namespace is set for them
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    when: [{setting: exceptions, enabled: true}, {setting: exceptionNamespace, set: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.13.0/cmd/internal/engine.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/internal/engine.go
  - id: global-context
    reason: watches GlobalContextEntries
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [globalcontextentries], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/globalcontext/controller.go
  - id: check-crds
    reason: reads its CRDs at startup to check that they are installed
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], resourceNames: [updaterequests.kyverno.io], verbs: [get]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/kube/crd.go
  - id: count-reports
    reason: watches ephemeral reports to limit their number
    scope: cluster
    rules:
      - {apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.13.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.13.0/pkg/breaker/resource_counter.go
  - id: generating-policies
    reason: watches GeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [generatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/policy/policy_controller.go
  - id: cel-exceptions
    reason: watches the PolicyExceptions of policies.kyverno.io
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
  - id: namespaced-generating-policies
    reason: watches NamespacedGeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespacedgeneratingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.17.0/cmd/background-controller/main.go
  - id: mutating-policies
    reason: watches MutatingPolicies and NamespacedMutatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [mutatingpolicies, namespacedmutatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.19.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/policy/policy_controller.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kyverno-background-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: policies
    reason: watches ClusterPolicies, Policies and UpdateRequests
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [clusterpolicies, policies, updaterequests], verbs: [list, watch]}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/background/update_request_controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/background/update_request_controller.go
  - id: namespaces
    reason: watches Namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/background/update_request_controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/background/update_request_controller.go
  - id: cached-configmaps
    reason: watches the ConfigMaps that have its cache label
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when: [{setting: configMapCaching, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/background-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/engine.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/internal/engine.go
  - id: config
    reason: watches the ConfigMap that INIT_CONFIG names
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${config}"], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    when:
      - {setting: config, set: true}
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/configmap.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/internal/configmap.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/setup.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/generic/configmap/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: metrics-config
    reason: watches the ConfigMap that METRICS_CONFIG names
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${metricsConfig}"], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    when:
      - {setting: metricsConfig, set: true}
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/configmap.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/internal/configmap.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/setup.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/generic/configmap/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  # From 1.11.0 it exits without the variable.
  - id: default-config
    reason: watches a ConfigMap named kyverno, because INIT_CONFIG is not set
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["kyverno"], verbs: [list, watch]}
    reportOnly: true
    remedy: Set INIT_CONFIG to the name of Kyverno's ConfigMap. If you only add the permission, Kyverno might start without its configuration.
    versions: [{image: ">=1.10.0 <1.11.0"}]
    when:
      - {setting: config, set: false}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/config/config.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/internal/configmap.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: request-status
    reason: records the result of each UpdateRequest in its status
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [kyverno.io], resources: [updaterequests/status], verbs: [update]}
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/background/common/util.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/background/common/util.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
declined:
  - resources: [configmaps, secrets, limitranges, resourcequotas, "*.networking.k8s.io", "*.rbac.authorization.k8s.io"]
    reason: The policies decide what it generates or mutates.
charts:
  - {repository: "https://github.com/kyverno/kyverno", path: charts/kyverno}
tests:
  - {tag: v1.10.0, args: [--enablePolicyException=true], fires: [exceptions]}
  - {tag: v1.10.0, quiet: [exceptions]}
  - {tag: v1.10.7, quiet: [events, registry-secrets]}
  - {tag: v1.11.0, fires: [events, registry-secrets, exceptions]}
  - {tag: v1.11.0, args: [--omit-events=PolicyViolation], quiet: [events]}
  - {tag: v1.11.5, quiet: [global-context, check-crds]}
  - {tag: v1.12.0, fires: [global-context, check-crds]}
  - {tag: v1.12.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [check-crds]}
  - {tag: v1.12.7, args: [--enablePolicyException=true, --exceptionNamespace=policy], quiet: [exceptions-by-namespace]}
  - {tag: v1.12.7, quiet: [count-reports]}
  - {tag: v1.13.0, args: [--enablePolicyException=true], quiet: [exceptions, exceptions-by-namespace]}
  - {tag: v1.13.0, args: [--enablePolicyException=true, --exceptionNamespace=policy], fires: [exceptions-by-namespace]}
  - {tag: v1.13.0, fires: [count-reports]}
  - {tag: v1.14.5, quiet: [generating-policies, cel-exceptions]}
  - {tag: v1.15.0, fires: [generating-policies, cel-exceptions]}
  - {tag: v1.16.3, quiet: [namespaced-generating-policies]}
  - {tag: v1.17.0, fires: [namespaced-generating-policies]}
  - {tag: v1.18.1, quiet: [mutating-policies]}
  - {tag: v1.19.0, fires: [mutating-policies]}
  - {tag: v1.10.0, clusterWide: [policies, namespaces, cached-configmaps], namespaces: {leader-lease: [kyverno]}}
  - {tag: v1.19.0, env: {KYVERNO_NAMESPACE: a}, namespaces: {leader-lease: [a]}, names: {leader-lease: [kyverno-background-controller]}}
  - {tag: v1.19.0, args: [--enableConfigMapCaching=false], quiet: [cached-configmaps]}
  - {tag: v1.19.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [policies, namespaces, cached-configmaps, leader-lease]}
  - {tag: v1.9.5, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [config, metrics-config]}
  - {tag: v1.10.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, names: {config: [a], metrics-config: [b]}, namespaces: {config: [kyverno]}, quiet: [default-config]}
  - {tag: v1.10.0, names: {default-config: [kyverno]}, quiet: [config, metrics-config]}
  - {tag: v1.11.0, quiet: [default-config]}
  - {tag: v1.10.0, namespaces: {request-status: [kyverno]}}
  - {tag: v1.11.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [leader-lease, config, metrics-config, request-status]}
  - {tag: v1.11.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b, KYVERNO_NAMESPACE: c}, namespaces: {leader-lease: [c], config: [c], metrics-config: [c], request-status: [c]}}
