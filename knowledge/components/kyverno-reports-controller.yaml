apiVersion: rolefit/v1
kind: Component
name: kyverno-reports-controller
images:
  - kyverno/reports-controller
title: Kyverno reports controller
repository: https://github.com/kyverno/kyverno
programs: [reports-controller]
checked: {from: 1.10.0, through: 1.19.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  omitEvents: {type: list, flags: [omitEvents, omit-events]}
  exceptions: {type: bool, flags: [enablePolicyException], defaults: [{image: ">=1.11.0 <1.13.0", value: "true"}], default: "false"}
  exceptionNamespace: {flags: [exceptionNamespace]}
  backgroundScan: {type: bool, flags: [backgroundScan], default: "true"}
  admissionReports: {type: bool, flags: [admissionReports], default: "true"}
  aggregateReports: {type: bool, flags: [aggregateReports], default: "true"}
  openReports: {type: bool, flags: [openreportsEnabled]}
  checkCRDs: {type: bool, flags: [reportsCRDsSanityChecks], default: "true"}
  vapReports: {type: bool, flags: [validatingAdmissionPolicyReports], defaults: [{image: ">=1.15.0", value: "true"}], default: "false"}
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
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/globalcontext/controller.go
  # Which CRDs it reads changes from release to release.
  - id: check-crds
    reason: reads its CRDs at startup to check that they are installed
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get]}
    versions: [{image: ">=1.12.0"}]
    when: [{setting: checkCRDs, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/kube/crd.go
  - id: aggregate-reports
    reason: merges ephemeral reports into policy reports, and deletes them
    scope: cluster
    rules:
      - {apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports], verbs: [get, list, watch, delete]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}
      - {setting: aggregateReports, enabled: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/report/aggregate/controller.go
  - id: scan-reports
    reason: writes an ephemeral report for each scanned resource
    scope: cluster
    rules:
      - {apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports], verbs: [create, update]}
    versions: [{image: ">=1.12.0"}]
    when: [{setting: backgroundScan, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/report/background/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/report/create.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/report/update.go
  - id: admission-policies
    reason: watches ValidatingAdmissionPolicies and their bindings to report on them
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [list, watch]}
    versions: [{image: ">=1.12.0", cluster: ">=1.30"}]
    when: [{setting: vapReports, enabled: true}, {setting: backgroundScan, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/reports-controller/main.go
  - id: cel-exceptions
    reason: watches the PolicyExceptions of policies.kyverno.io
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when: [{setting: backgroundScan, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.14.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.14.0/pkg/controllers/report/background/controller.go
  - id: open-reports
    reason: writes its reports in openreports.io, in place of wgpolicyk8s.io
    scope: cluster
    rules:
      - {apiGroups: [openreports.io], resources: [reports, clusterreports], verbs: [get, list, watch, create, update, delete]}
    versions: [{image: ">=1.15.0"}]
    when:
      - {setting: openReports, enabled: true}
      - {any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}
      - {setting: aggregateReports, enabled: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/internal/setup.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/controllers/report/aggregate/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/utils/report/create_permanent.go
  - id: validating-policies
    reason: watches ValidatingPolicies and ImageValidatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [validatingpolicies, imagevalidatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when: [{any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.14.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.14.0/pkg/controllers/report/resource/controller.go
  - id: mutating-policies
    reason: watches MutatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [mutatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    when: [{any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/controllers/report/resource/controller.go
  - id: generating-policies
    reason: watches GeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [generatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    when:
      - {any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}
      - {setting: aggregateReports, enabled: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.15.0/pkg/controllers/report/aggregate/controller.go
  - id: namespaced-validating-policies
    reason: watches NamespacedValidatingPolicies and NamespacedImageValidatingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespacedvalidatingpolicies, namespacedimagevalidatingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.16.0"}]
    when: [{any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.16.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.16.0/pkg/controllers/report/resource/controller.go
  - id: namespaced-mutating-policies
    reason: watches NamespacedMutatingPolicies and NamespacedGeneratingPolicies
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespacedmutatingpolicies, namespacedgeneratingpolicies], verbs: [list, watch]}
    versions: [{image: ">=1.17.1"}]
    when:
      - {any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}
      - {setting: aggregateReports, enabled: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.17.1/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.17.1/pkg/controllers/report/aggregate/controller.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kyverno-reports-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: policies
    reason: watches ClusterPolicies and Policies
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [clusterpolicies, policies], verbs: [list, watch]}
    when: [{any: [{setting: backgroundScan, enabled: true}, {setting: admissionReports, enabled: true}]}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/report/resource/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/report/resource/controller.go
  - id: namespaces
    reason: watches Namespaces for its background scans
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    when: [{setting: backgroundScan, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/report/background/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/report/background/controller.go
  - id: cached-configmaps
    reason: watches the ConfigMaps that have its cache label
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when: [{setting: configMapCaching, enabled: true}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/reports-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/reports-controller/main.go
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
declined:
  - resources: [mutatingadmissionpolicies.admissionregistration.k8s.io, mutatingadmissionpolicybindings.admissionregistration.k8s.io]
    reason: Watched only if the cluster serves the API. Most clusters do not.
charts:
  - {repository: "https://github.com/kyverno/kyverno", path: charts/kyverno}
tests:
  - {tag: v1.10.0, args: [--enablePolicyException=true], fires: [exceptions]}
  - {tag: v1.10.0, quiet: [exceptions]}
  - {tag: v1.10.7, quiet: [events, registry-secrets]}
  - {tag: v1.11.0, fires: [events, registry-secrets, exceptions]}
  - {tag: v1.11.0, args: [--omit-events=PolicyViolation], quiet: [events]}
  - {tag: v1.11.5, quiet: [global-context, check-crds, aggregate-reports, scan-reports]}
  - {tag: v1.11.5, args: [--validatingAdmissionPolicyReports=true], quiet: [admission-policies]}
  - {tag: v1.12.0, fires: [global-context, check-crds, aggregate-reports, scan-reports]}
  - {tag: v1.12.0, args: [--reportsCRDsSanityChecks=false], quiet: [check-crds]}
  - {tag: v1.12.0, args: [--aggregateReports=false], quiet: [aggregate-reports]}
  - {tag: v1.12.0, args: [--backgroundScan=false], quiet: [scan-reports]}
  - {tag: v1.12.0, args: [--validatingAdmissionPolicyReports=true], fires: [admission-policies]}
  - {tag: v1.12.7, args: [--enablePolicyException=true, --exceptionNamespace=policy], quiet: [exceptions-by-namespace]}
  - {tag: v1.13.0, args: [--enablePolicyException=true], quiet: [exceptions, exceptions-by-namespace]}
  - {tag: v1.13.0, args: [--enablePolicyException=true, --exceptionNamespace=policy], fires: [exceptions-by-namespace]}
  - {tag: v1.13.6, quiet: [cel-exceptions, validating-policies]}
  - {tag: v1.14.0, fires: [cel-exceptions, validating-policies]}
  - {tag: v1.14.0, args: [--backgroundScan=false], quiet: [cel-exceptions]}
  - {tag: v1.14.0, args: [--backgroundScan=false, --admissionReports=false], quiet: [validating-policies]}
  - {tag: v1.14.5, quiet: [admission-policies, mutating-policies, generating-policies]}
  - {tag: v1.14.5, args: [--openreportsEnabled=true], quiet: [open-reports]}
  - {tag: v1.15.0, fires: [admission-policies, mutating-policies, generating-policies], quiet: [open-reports]}
  - {tag: v1.15.0, cluster: "1.29", quiet: [admission-policies]}
  - {tag: v1.15.0, args: [--openreportsEnabled=true], fires: [open-reports]}
  - {tag: v1.15.0, args: [--backgroundScan=false, --admissionReports=false], quiet: [mutating-policies]}
  - {tag: v1.15.0, args: [--aggregateReports=false], quiet: [generating-policies]}
  - {tag: v1.15.3, quiet: [namespaced-validating-policies]}
  - {tag: v1.16.0, fires: [namespaced-validating-policies]}
  - {tag: v1.16.0, args: [--backgroundScan=false, --admissionReports=false], quiet: [namespaced-validating-policies]}
  - {tag: v1.17.0, quiet: [namespaced-mutating-policies]}
  - {tag: v1.17.1, fires: [namespaced-mutating-policies]}
  - {tag: v1.17.1, args: [--aggregateReports=false], quiet: [namespaced-mutating-policies]}
  - {tag: v1.10.0, clusterWide: [policies, namespaces, cached-configmaps], namespaces: {leader-lease: [kyverno]}}
  - {tag: v1.19.0, env: {KYVERNO_NAMESPACE: a}, namespaces: {leader-lease: [a]}, names: {leader-lease: [kyverno-reports-controller]}}
  - {tag: v1.19.0, args: [--enableConfigMapCaching=false], quiet: [cached-configmaps]}
  - {tag: v1.19.0, args: [--backgroundScan=false], fires: [policies], quiet: [namespaces]}
  - {tag: v1.19.0, args: [--backgroundScan=false, --admissionReports=false], quiet: [policies]}
  - {tag: v1.19.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [policies, namespaces, cached-configmaps, leader-lease]}
  - {tag: v1.9.5, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [config, metrics-config]}
  - {tag: v1.10.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, names: {config: [a], metrics-config: [b]}, namespaces: {config: [kyverno]}, quiet: [default-config]}
  - {tag: v1.10.0, names: {default-config: [kyverno]}, quiet: [config, metrics-config]}
  - {tag: v1.11.0, quiet: [default-config]}
  - {tag: v1.11.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [leader-lease, config, metrics-config]}
  - {tag: v1.11.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b, KYVERNO_NAMESPACE: c}, namespaces: {leader-lease: [c], config: [c], metrics-config: [c]}}
