apiVersion: rolefit/v1
kind: Component
name: kyverno-admission-controller
images:
  - kyverno/kyverno
title: Kyverno admission controller
repository: https://github.com/kyverno/kyverno
programs: [kyverno]
checked: {from: 1.3.0, through: 1.19.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  omitEvents: {type: list, flags: [omitEvents, omit-events]}
  exceptions: {type: bool, flags: [enablePolicyException], defaults: [{image: ">=1.11.0 <1.13.0", value: "true"}], default: "false"}
  exceptionNamespace: {flags: [exceptionNamespace]}
  admissionReports: {type: bool, flags: [admissionReports], default: "true"}
  generateVAPs: {type: bool, flags: [generateValidatingAdmissionPolicy]}
  # From 1.11.0 it exits without the variable.
  namespace: {env: [KYVERNO_NAMESPACE], defaults: [{image: "<1.11.0", value: kyverno}]}
  configMapCaching: {type: bool, flags: [enableConfigMapCaching], default: "true"}
  config: {env: [INIT_CONFIG]}
  metricsConfig: {env: [METRICS_CONFIG]}
  caSecret: {flags: [caSecretName]}
  tlsSecret: {flags: [tlsSecretName]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kyverno], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.4.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.4.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.4.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
  - id: update-requests
    reason: watches UpdateRequests
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [updaterequests], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.7.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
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
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/globalcontext/controller.go
  - id: create-reports
    reason: writes an ephemeral report for each admitted resource
    scope: cluster
    rules:
      - {apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports], verbs: [create]}
    versions: [{image: ">=1.12.0"}]
    when: [{setting: admissionReports, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/report/create.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/webhooks/resource/validation/validation.go
  - id: count-reports
    reason: watches ephemeral reports to limit their number
    scope: cluster
    rules:
      - {apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports], verbs: [list, watch]}
    versions: [{image: ">=1.12.5"}]
    when: [{setting: admissionReports, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.5/cmd/kyverno/breaker.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/breaker/resource_counter.go
  - id: admission-policies
    reason: watches the ValidatingAdmissionPolicies that it generates
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [list, watch]}
    versions: [{image: ">=1.11.0", cluster: ">=1.30"}]
    when: [{setting: generateVAPs, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/pkg/controllers/validatingadmissionpolicy-generate/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
  - id: validating-policies
    reason: watches ValidatingPolicies and ImageValidatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [validatingpolicies, imagevalidatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.14.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.14.0/pkg/controllers/webhook/controller.go
  - id: cel-exceptions
    reason: watches the PolicyExceptions of policies.kyverno.io
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.14.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
  - id: mutating-policies
    reason: watches MutatingPolicies and GeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [mutatingpolicies, generatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/controllers/webhook/controller.go
  - id: namespaced-validating-policies
    reason: watches NamespacedValidatingPolicies and NamespacedImageValidatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespacedvalidatingpolicies, namespacedimagevalidatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.16.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.16.0/pkg/controllers/webhook/controller.go
  - id: namespaced-mutating-policies
    reason: watches NamespacedMutatingPolicies and NamespacedGeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespacedmutatingpolicies, namespacedgeneratingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.17.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.17.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.17.0/pkg/controllers/webhook/controller.go
  - id: policies
    reason: watches ClusterPolicies and Policies
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [clusterpolicies, policies], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/webhook/controller.go
  - id: namespaces
    reason: watches Namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
  - id: bindings
    reason: watches RoleBindings and ClusterRoleBindings to find each requester's roles, and ClusterRoles to find its own ClusterRole
    scope: cluster
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterrolebindings, clusterroles, rolebindings], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/webhook/controller.go
  - id: webhook-configurations
    reason: watches the webhook configurations that it manages
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/webhook/controller.go
  - id: health-lease
    reason: renews a Lease, and registers its resource webhooks only if that Lease was renewed recently
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch, create]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kyverno-health], verbs: [update]}
    versions: [{image: ">=1.10.0"}]
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: cached-configmaps
    reason: watches the ConfigMaps that have its cache label
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    when: [{setting: configMapCaching, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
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
  - id: certificates
    reason: watches the Secrets that hold its CA and its serving certificate
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${caSecret}", "${tlsSecret}"], verbs: [list, watch]}
    versions: [{image: ">=1.11.0"}]
    when:
      - {setting: caSecret, set: true}
      - {setting: tlsSecret, set: true}
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/kyverno/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/informers/secrets.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: policy-status
    reason: updates the status of each policy to mark it as ready
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [clusterpolicies/status, policies/status], verbs: [update]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/webhook/controller.go
declined:
  - resources: [clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, serviceaccounts]
    reason: A profile never lets a program change its own RBAC.
  - resources: [mutatingadmissionpolicies.admissionregistration.k8s.io, mutatingadmissionpolicybindings.admissionregistration.k8s.io]
    reason: Watched only if the cluster serves the API. Most clusters do not.
  - resources: ["*.policies.kyverno.io"]
    reason: A policy's status is written only if such a policy exists.
charts:
  - {repository: "https://github.com/kyverno/kyverno", path: charts/kyverno}
tests:
  - {tag: v1.3.6, quiet: [leader-lease]}
  - {tag: v1.4.0, fires: [leader-lease]}
  - {tag: v1.4.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.6.3, quiet: [update-requests]}
  - {tag: v1.7.0, fires: [update-requests]}
  - {tag: v1.10.0, args: [--enablePolicyException=true], fires: [exceptions]}
  - {tag: v1.10.0, quiet: [exceptions]}
  - {tag: v1.10.7, quiet: [events]}
  - {tag: v1.10.7, args: [--generateValidatingAdmissionPolicy=true], quiet: [admission-policies]}
  - {tag: v1.11.0, fires: [events, exceptions], quiet: [admission-policies]}
  - {tag: v1.11.0, args: [--omit-events=PolicyViolation], quiet: [events]}
  - {tag: v1.11.0, args: [--generateValidatingAdmissionPolicy=true], fires: [admission-policies]}
  - {tag: v1.11.5, quiet: [global-context, create-reports]}
  - {tag: v1.12.0, fires: [global-context, create-reports]}
  - {tag: v1.12.0, args: [--admissionReports=false], quiet: [create-reports]}
  - {tag: v1.12.4, quiet: [count-reports]}
  - {tag: v1.12.5, fires: [count-reports]}
  - {tag: v1.12.5, args: [--admissionReports=false], quiet: [count-reports]}
  - {tag: v1.12.7, args: [--enablePolicyException=true, --exceptionNamespace=policy], quiet: [exceptions-by-namespace]}
  - {tag: v1.13.0, args: [--enablePolicyException=true], quiet: [exceptions, exceptions-by-namespace]}
  - {tag: v1.13.0, args: [--enablePolicyException=true, --exceptionNamespace=policy], fires: [exceptions-by-namespace]}
  - {tag: v1.13.6, quiet: [validating-policies, cel-exceptions]}
  - {tag: v1.14.0, cluster: "1.29", args: [--generateValidatingAdmissionPolicy=true], quiet: [admission-policies]}
  - {tag: v1.14.0, fires: [validating-policies, cel-exceptions]}
  - {tag: v1.14.5, quiet: [mutating-policies]}
  - {tag: v1.15.0, fires: [mutating-policies]}
  - {tag: v1.15.3, quiet: [namespaced-validating-policies]}
  - {tag: v1.16.0, fires: [namespaced-validating-policies]}
  - {tag: v1.16.3, quiet: [namespaced-mutating-policies]}
  - {tag: v1.17.0, fires: [namespaced-mutating-policies]}
  - {tag: v1.9.5, quiet: [policies, namespaces, bindings, webhook-configurations, cached-configmaps, health-lease]}
  - {tag: v1.10.0, clusterWide: [policies, namespaces, bindings, webhook-configurations, cached-configmaps], namespaces: {health-lease: [kyverno]}}
  - {tag: v1.19.0, env: {KYVERNO_NAMESPACE: a}, clusterWide: [policies, namespaces, bindings, webhook-configurations, cached-configmaps], namespaces: {health-lease: [a]}}
  - {tag: v1.19.0, args: [--enableConfigMapCaching=false], quiet: [cached-configmaps]}
  - {tag: v1.19.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [policies, namespaces, bindings, webhook-configurations, cached-configmaps, health-lease]}
  - {tag: v1.9.5, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [config, metrics-config]}
  - {tag: v1.10.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, names: {config: [a], metrics-config: [b]}, namespaces: {config: [kyverno]}, quiet: [default-config]}
  - {tag: v1.10.0, names: {default-config: [kyverno]}, quiet: [config, metrics-config]}
  - {tag: v1.11.0, quiet: [default-config]}
  - {tag: v1.10.0, args: [--caSecretName=ca, --tlsSecretName=tls], quiet: [certificates]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {KYVERNO_NAMESPACE: a}, names: {certificates: [ca, tls]}}
  - {tag: v1.11.0, env: {KYVERNO_NAMESPACE: a}, quiet: [certificates]}
  - {tag: v1.9.5, quiet: [policy-status]}
  - {tag: v1.10.0, clusterWide: [policy-status]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [health-lease, config, metrics-config, certificates]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {INIT_CONFIG: a, METRICS_CONFIG: b, KYVERNO_NAMESPACE: c}, namespaces: {health-lease: [c], config: [c], metrics-config: [c], certificates: [c]}}
