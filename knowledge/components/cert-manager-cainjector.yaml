apiVersion: rolefit/v1
kind: Component
name: cert-manager-cainjector
images:
  - cert-manager-cainjector
  - bitnami/cainjector
  - bitnamilegacy/cainjector
title: cert-manager CA injector
repository: https://github.com/cert-manager/cert-manager
programs: [cainjector]
checked: {from: 0.13.0, through: 1.21.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG], file: {flags: [config]}, keys: [kubeConfig]}
  leaderElect: {type: bool, flags: [leader-elect], file: {flags: [config]}, keys: [leaderElectionConfig.enabled], default: "true"}
  leaderNamespace: {flags: [leader-election-namespace], file: {flags: [config]}, keys: [leaderElectionConfig.namespace], defaults: [{image: ">=1.6.0", value: kube-system}]}
  serverSideApply: {type: bool, flags: [feature-gates], entry: ServerSideApply}
  serverSideApplyInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.ServerSideApply]}
  validating: {type: bool, flags: [enable-validatingwebhookconfigurations-injectable], file: {flags: [config]}, keys: [enableInjectableConfig.validatingWebhookConfigurations], default: "true"}
  mutating: {type: bool, flags: [enable-mutatingwebhookconfigurations-injectable], file: {flags: [config]}, keys: [enableInjectableConfig.mutatingWebhookConfigurations], default: "true"}
  metricsSecret: {flags: [metrics-dynamic-serving-ca-secret-name], file: {flags: [config]}, keys: [metricsTLSConfig.dynamic.secretName]}
  metricsNamespace: {flags: [metrics-dynamic-serving-ca-secret-namespace], file: {flags: [config]}, keys: [metricsTLSConfig.dynamic.secretNamespace]}
  metricsCertFile: {flags: [metrics-tls-cert-file], file: {flags: [config]}, keys: [metricsTLSConfig.filesystem.certFile]}
  namespace: {flags: [namespace], file: {flags: [config]}, keys: [namespace]}
  definitions: {type: bool, flags: [enable-customresourcedefinitions-injectable], file: {flags: [config]}, keys: [enableInjectableConfig.customResourceDefinitions], default: "true"}
  apiServices: {type: bool, flags: [enable-apiservices-injectable], file: {flags: [config]}, keys: [enableInjectableConfig.apiServices], default: "true"}
  certificates: {type: bool, flags: [enable-certificates-data-source], file: {flags: [config]}, keys: [enableDataSourceConfig.certificates], default: "true"}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespace, like: secrets}
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${leaderNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [cert-manager-cainjector-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.4.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.4.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.4.0/go.mod
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: apply-validating-webhooks
    reason: injects CA bundles into ValidatingWebhookConfigurations by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [patch]}
    versions: [{image: ">=1.21.0"}]
    when: [{setting: validating, enabled: true}]
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.21.0/pkg/controller/cainjector/reconciler.go
  - id: gated-apply-validating-webhooks
    reason: injects CA bundles into ValidatingWebhookConfigurations by server-side apply, because the feature gate for that is on
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [patch]}
    versions: [{image: ">=1.12.0 <1.21.0"}]
    when:
      - {setting: validating, enabled: true}
      - {any: [{setting: serverSideApply, enabled: true}, {all: [{setting: serverSideApply, set: false}, {setting: serverSideApplyInFile, enabled: true}]}]}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/reconciler.go
  - id: apply-mutating-webhooks
    reason: injects CA bundles into MutatingWebhookConfigurations by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [patch]}
    versions: [{image: ">=1.21.0"}]
    when: [{setting: mutating, enabled: true}]
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.21.0/pkg/controller/cainjector/reconciler.go
  - id: gated-apply-mutating-webhooks
    reason: injects CA bundles into MutatingWebhookConfigurations by server-side apply, because the feature gate for that is on
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [patch]}
    versions: [{image: ">=1.12.0 <1.21.0"}]
    when:
      - {setting: mutating, enabled: true}
      - {any: [{setting: serverSideApply, enabled: true}, {all: [{setting: serverSideApply, set: false}, {setting: serverSideApplyInFile, enabled: true}]}]}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/reconciler.go
  - id: metrics-ca
    reason: stores the CA of its metrics endpoint in a Secret
    scope: namespace
    namespace: "${metricsNamespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${metricsSecret}"], verbs: [list, watch, update]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    triggers: [list, watch, update]
    versions: [{image: ">=1.16.0"}]
    when:
      - {setting: metricsSecret, set: true}
      - {setting: metricsNamespace, set: true}
      - {setting: metricsCertFile, set: false}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.16.0/cmd/cainjector/app/options/options.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/server/tls/authority/authority.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: validating-webhooks
    reason: watches ValidatingWebhookConfigurations to find those that need a CA bundle
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: validating, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: mutating-webhooks
    reason: watches MutatingWebhookConfigurations to find those that need a CA bundle
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: mutating, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: definitions
    reason: watches CustomResourceDefinitions to find those that need a CA bundle
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: definitions, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: apiservices
    reason: watches APIServices to find those that need a CA bundle
    scope: cluster
    rules:
      - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: apiServices, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: secrets
    reason: watches the Secrets that hold CA bundles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {any: [{setting: validating, enabled: true}, {setting: mutating, enabled: true}, {setting: definitions, enabled: true}, {setting: apiServices, enabled: true}]}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: certificates
    reason: watches the Certificates that name CA bundles
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificates], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {any: [{setting: validating, enabled: true}, {setting: mutating, enabled: true}, {setting: definitions, enabled: true}, {setting: apiServices, enabled: true}]}
      - {setting: certificates, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/setup.go
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
  - id: read-secrets
    reason: reads each CA bundle from its Secret, which it does not cache
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [get]}
    versions: [{image: ">=1.16.0"}]
    when:
      - {any: [{setting: validating, enabled: true}, {setting: mutating, enabled: true}, {setting: definitions, enabled: true}, {setting: apiServices, enabled: true}]}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.16.0/cmd/cainjector/app/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.16.0/pkg/controller/cainjector/sources.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/cainjector/sources.go
  - id: certificates-definition
    reason: reads the CustomResourceDefinition of Certificates at startup, and waits until it exists
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], resourceNames: [certificates.cert-manager.io], verbs: [get]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {setting: certificates, enabled: true}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.12.0/cmd/cainjector/app/start.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/cainjector/app/controller.go
declined:
  - resources: [customresourcedefinitions.apiextensions.k8s.io, apiservices.apiregistration.k8s.io]
    reason: Patched only if one of them asks for a CA bundle.
  - resources: [auditsinks.auditregistration.k8s.io]
    reason: An alpha API that clusters do not serve by default.
charts:
  - {repository: "https://github.com/cert-manager/cert-manager", path: deploy/charts/cert-manager}
tests:
  - {tag: v1.3.3, quiet: [leader-lease]}
  - {tag: v1.4.0, fires: [leader-lease]}
  - {tag: v1.4.0, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v1.11.5, args: [--feature-gates=ServerSideApply=true], quiet: [gated-apply-validating-webhooks, gated-apply-mutating-webhooks]}
  - {tag: v1.12.0, args: [--feature-gates=ServerSideApply=true], fires: [gated-apply-validating-webhooks, gated-apply-mutating-webhooks]}
  - {tag: v1.12.0, quiet: [gated-apply-validating-webhooks, gated-apply-mutating-webhooks]}
  - {tag: v1.15.5, args: [--metrics-dynamic-serving-ca-secret-name=ca, --metrics-dynamic-serving-ca-secret-namespace=pki], quiet: [metrics-ca]}
  - {tag: v1.16.0, args: [--metrics-dynamic-serving-ca-secret-name=ca, --metrics-dynamic-serving-ca-secret-namespace=pki], fires: [metrics-ca]}
  - {tag: v1.16.0, quiet: [metrics-ca]}
  - {tag: v1.20.3, quiet: [apply-validating-webhooks, apply-mutating-webhooks]}
  - {tag: v1.21.0, fires: [apply-validating-webhooks, apply-mutating-webhooks]}
  - {tag: v1.21.0, args: [--enable-validatingwebhookconfigurations-injectable=false], quiet: [apply-validating-webhooks]}
  - {tag: v1.21.0, args: [--feature-gates=ServerSideApply=true], quiet: [gated-apply-validating-webhooks, gated-apply-mutating-webhooks]}
  - {tag: v1.21.0, args: [--enable-mutatingwebhookconfigurations-injectable=false], quiet: [apply-mutating-webhooks]}
  - {tag: v1.21.1, fires: [leader-lease]}
  - {tag: v1.21.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [leader-lease]}
  - {tag: v1.12.0, fires: [validating-webhooks, mutating-webhooks, definitions, apiservices, secrets, certificates, certificates-definition]}
  - {tag: v1.11.5, quiet: [validating-webhooks, mutating-webhooks, definitions, apiservices, secrets, certificates, certificates-definition]}
  - {tag: v1.21.1, args: [--enable-validatingwebhookconfigurations-injectable=false], quiet: [validating-webhooks]}
  - tag: v1.21.1
    clusterWide: [validating-webhooks, mutating-webhooks, definitions, apiservices, secrets, certificates, read-secrets, certificates-definition]
  - {tag: v1.21.1, args: [--enable-mutatingwebhookconfigurations-injectable=false], quiet: [mutating-webhooks]}
  - {tag: v1.21.1, args: [--enable-customresourcedefinitions-injectable=false], quiet: [definitions]}
  - {tag: v1.21.1, args: [--enable-apiservices-injectable=false], quiet: [apiservices]}
  - tag: v1.21.1
    args: [--enable-validatingwebhookconfigurations-injectable=false, --enable-mutatingwebhookconfigurations-injectable=false, --enable-customresourcedefinitions-injectable=false, --enable-apiservices-injectable=false]
    quiet: [secrets, read-secrets]
  - {tag: v1.21.1, args: [--namespace=shop], namespaces: {secrets: [shop], certificates: [shop], read-secrets: [shop]}}
  - {tag: v1.21.1, args: [--enable-certificates-data-source=false], quiet: [certificates, certificates-definition]}
  - {tag: v1.16.0, fires: [read-secrets]}
  - {tag: v1.15.5, quiet: [read-secrets]}
