apiVersion: rolefit/v1
kind: Component
name: kyverno-cleanup-controller
images:
  - kyverno/cleanup-controller
title: Kyverno cleanup controller
repository: https://github.com/kyverno/kyverno
programs: [cleanup-controller]
checked: {from: 1.9.0, through: 1.19.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  deployment: {env: [KYVERNO_DEPLOYMENT], default: kyverno}
  # From 1.11.0 it exits without the variable.
  namespace: {env: [KYVERNO_NAMESPACE], defaults: [{image: "<1.11.0", value: kyverno}]}
  config: {env: [INIT_CONFIG]}
  metricsConfig: {env: [METRICS_CONFIG]}
  caSecret: {flags: [caSecretName]}
  tlsSecret: {flags: [tlsSecretName]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: cleanup-status
    reason: records the last run of each cleanup policy in its status
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [cleanuppolicies/status, clustercleanuppolicies/status], verbs: [update]}
    versions: [{image: ">=1.11.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/pkg/controllers/cleanup/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/cleanup/controller.go
  - id: events
    reason: records an event in events.k8s.io for each resource that it deletes
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
    versions: [{image: ">=1.11.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.11.0/pkg/controllers/cleanup/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/pkg/event/recorder.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/event/controller.go
  - id: own-deployment
    reason: watches its own Deployment
    scope: own
    rules:
      - {apiGroups: [apps], resources: [deployments], resourceNames: ["${deployment}"], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.13.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.13.0/pkg/informers/deployment.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
  - id: global-context
    reason: watches GlobalContextEntries
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [globalcontextentries], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/controllers/globalcontext/controller.go
  - id: check-crds
    reason: reads its CRDs at startup to check that they are installed
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], resourceNames: [cleanuppolicies.kyverno.io, clustercleanuppolicies.kyverno.io], verbs: [get]}
    versions: [{image: ">=1.12.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.12.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.12.0/pkg/utils/kube/crd.go
  - id: deleting-policies
    reason: watches DeletingPolicies and writes their status
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [deletingpolicies], verbs: [list, watch]}
      - {apiGroups: [policies.kyverno.io], resources: [deletingpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.15.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/deleting/controller.go
  - id: cel-exceptions
    reason: watches the PolicyExceptions of policies.kyverno.io
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [policyexceptions], verbs: [list, watch]}
    versions: [{image: ">=1.15.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.15.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
  - id: namespaced-deleting-policies
    reason: watches NamespacedDeletingPolicies and writes their status
    scope: cluster
    rules:
      - {apiGroups: [policies.kyverno.io], resources: [namespaceddeletingpolicies], verbs: [list, watch]}
      - {apiGroups: [policies.kyverno.io], resources: [namespaceddeletingpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.16.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.16.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/deleting/controller.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kyverno-cleanup-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.10.0"}]
    when:
      - {setting: namespace, set: true}
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/leaderelection/leaderelection.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
  - id: cleanup-policies
    reason: watches ClusterCleanupPolicies and CleanupPolicies
    scope: cluster
    rules:
      - {apiGroups: [kyverno.io], resources: [cleanuppolicies, clustercleanuppolicies], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/cleanup/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/cleanup/controller.go
  - id: namespaces
    reason: watches Namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
  - id: webhook-configurations
    reason: watches the webhook configurations that it manages
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    sources:
      - https://github.com/kyverno/kyverno/blob/v1.10.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.10.0/pkg/controllers/generic/webhook/controller.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/generic/webhook/controller.go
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
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/cmd/cleanup-controller/main.go
      - https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/informers/secrets.go
      - https://github.com/kyverno/kyverno/blob/v1.11.0/cmd/internal/check.go
declined:
  - resources: [clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, serviceaccounts]
    reason: A profile never lets a program change its own RBAC.
  - resources: [endpointslices.discovery.k8s.io]
    reason: Read by the readiness checker, which is another image.
charts:
  - {repository: "https://github.com/kyverno/kyverno", path: charts/kyverno}
tests:
  - {tag: v1.10.7, quiet: [cleanup-status, events]}
  - {tag: v1.11.0, fires: [cleanup-status, events]}
  - {tag: v1.11.5, quiet: [global-context, check-crds]}
  - {tag: v1.12.0, fires: [global-context, check-crds]}
  - {tag: v1.12.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [check-crds]}
  - {tag: v1.12.7, quiet: [own-deployment]}
  - {tag: v1.13.0, fires: [own-deployment]}
  - {tag: v1.14.5, quiet: [deleting-policies, cel-exceptions]}
  - {tag: v1.15.0, fires: [deleting-policies, cel-exceptions]}
  - {tag: v1.15.3, quiet: [namespaced-deleting-policies]}
  - {tag: v1.16.0, fires: [namespaced-deleting-policies]}
  - {tag: v1.9.5, quiet: [cleanup-policies, namespaces, webhook-configurations, leader-lease]}
  - {tag: v1.10.0, clusterWide: [cleanup-policies, namespaces, webhook-configurations], namespaces: {leader-lease: [kyverno]}}
  - {tag: v1.19.0, env: {KYVERNO_NAMESPACE: a}, namespaces: {leader-lease: [a]}, names: {leader-lease: [kyverno-cleanup-controller]}}
  - {tag: v1.19.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [cleanup-policies, namespaces, webhook-configurations, leader-lease]}
  - {tag: v1.9.5, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [config, metrics-config]}
  - {tag: v1.10.0, env: {INIT_CONFIG: a, METRICS_CONFIG: b}, names: {config: [a], metrics-config: [b]}, namespaces: {config: [kyverno]}, quiet: [default-config]}
  - {tag: v1.10.0, names: {default-config: [kyverno]}, quiet: [config, metrics-config]}
  - {tag: v1.11.0, quiet: [default-config]}
  - {tag: v1.10.0, args: [--caSecretName=ca, --tlsSecretName=tls], quiet: [certificates]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {KYVERNO_NAMESPACE: a}, names: {certificates: [ca, tls]}}
  - {tag: v1.11.0, env: {KYVERNO_NAMESPACE: a}, quiet: [certificates]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {INIT_CONFIG: a, METRICS_CONFIG: b}, quiet: [leader-lease, config, metrics-config, certificates]}
  - {tag: v1.11.0, args: [--caSecretName=ca, --tlsSecretName=tls], env: {INIT_CONFIG: a, METRICS_CONFIG: b, KYVERNO_NAMESPACE: c}, namespaces: {leader-lease: [c], config: [c], metrics-config: [c], certificates: [c]}}
