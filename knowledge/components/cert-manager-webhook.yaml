apiVersion: rolefit/v1
kind: Component
name: cert-manager-webhook
images:
  - jetstack/cert-manager-webhook
  - bitnami/cert-manager-webhook
  - bitnamilegacy/cert-manager-webhook
title: cert-manager webhook
repository: https://github.com/cert-manager/cert-manager
programs: [webhook, cert-manager-webhook]
checked: {from: 0.13.0, through: 1.21.1}
settings:
  kubeconfig: {flags: [kubeconfig], file: {flags: [config]}, keys: [kubeConfig]}
  servingSecret: {flags: [dynamic-serving-ca-secret-name], file: {flags: [config]}, keys: [tlsConfig.dynamic.secretName]}
  servingNamespace: {flags: [dynamic-serving-ca-secret-namespace], file: {flags: [config]}, keys: [tlsConfig.dynamic.secretNamespace]}
  servingCertFile: {flags: [tls-cert-file], file: {flags: [config]}, keys: [tlsConfig.filesystem.certFile]}
  metricsSecret: {flags: [metrics-dynamic-serving-ca-secret-name], file: {flags: [config]}, keys: [metricsTLSConfig.dynamic.secretName]}
  metricsNamespace: {flags: [metrics-dynamic-serving-ca-secret-namespace], file: {flags: [config]}, keys: [metricsTLSConfig.dynamic.secretNamespace]}
  metricsCertFile: {flags: [metrics-tls-cert-file], file: {flags: [config]}, keys: [metricsTLSConfig.filesystem.certFile]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: serving-ca
    reason: stores the CA of its serving certificate in a Secret
    scope: namespace
    namespace: "${servingNamespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${servingSecret}"], verbs: [list, watch, update]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    triggers: [list, watch, update]
    versions: [{image: ">=0.15.0"}]
    when:
      - {setting: servingSecret, set: true}
      - {setting: servingNamespace, set: true}
      - {setting: servingCertFile, set: false}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v0.15.0/cmd/webhook/app/webhook.go
      - https://github.com/cert-manager/cert-manager/blob/v0.15.0/pkg/webhook/authority/authority.go
  - id: review-approvals
    reason: creates SubjectAccessReviews to check that a user is allowed to approve a CertificateRequest
    scope: cluster
    rules:
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/internal/apis/certmanager/validation/plugins/approval.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/webhook/webhook.go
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
      - https://github.com/cert-manager/cert-manager/blob/v1.16.0/pkg/webhook/options/options.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/webhook/webhook.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/server/tls/authority/authority.go
charts:
  - {repository: "https://github.com/cert-manager/cert-manager", path: deploy/charts/cert-manager}
tests:
  - {tag: v0.14.3, args: [--dynamic-serving-ca-secret-name=ca, --dynamic-serving-ca-secret-namespace=pki], quiet: [serving-ca]}
  - {tag: v0.15.0, args: [--dynamic-serving-ca-secret-name=ca, --dynamic-serving-ca-secret-namespace=pki], fires: [serving-ca]}
  - {tag: v0.15.0, quiet: [serving-ca]}
  - {tag: v1.2.0, quiet: [review-approvals]}
  - {tag: v1.3.0, fires: [review-approvals]}
  - {tag: v1.15.5, args: [--metrics-dynamic-serving-ca-secret-name=ca, --metrics-dynamic-serving-ca-secret-namespace=pki], quiet: [metrics-ca]}
  - {tag: v1.16.0, args: [--metrics-dynamic-serving-ca-secret-name=ca, --metrics-dynamic-serving-ca-secret-namespace=pki], fires: [metrics-ca]}
  - {tag: v1.16.0, quiet: [metrics-ca]}
  - tag: v1.21.1
    args: [--dynamic-serving-ca-secret-name=ca, --dynamic-serving-ca-secret-namespace=pki, --tls-cert-file=/tls/tls.crt]
    quiet: [serving-ca]
  - {tag: v1.21.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [review-approvals]}
