apiVersion: rolefit/v1
kind: Component
name: kube-webhook-certgen
images:
  - jkroepke/kube-webhook-certgen
title: kube-webhook-certgen
repository: https://github.com/jkroepke/kube-webhook-certgen
programs: [kube-webhook-certgen]
checked: {from: 1.7.1, through: 1.7.3}
settings:
  command: {position: 1}
  kubeconfig: {flags: [kubeconfig]}
  secret: {flags: [secret-name]}
  namespace: {flags: [namespace]}
  webhook: {flags: [webhook-name]}
  apiService: {flags: [apiservice-name]}
  validating: {type: bool, flags: [patch-validating], default: "true"}
  mutating: {type: bool, flags: [patch-mutating], default: "true"}
  # Before 1.7.2 the patch command fails without the flag.
  mode: {flags: [patch-mode], defaults: [{image: ">=1.7.2", value: update}]}
when: [{setting: kubeconfig, set: false}, {setting: secret, set: true}, {setting: namespace, set: true}]
needs:
  - id: read-secret
    reason: reads the Secret that holds the certificate
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${secret}"], verbs: [get]}
    when:
      - {any: [&create {setting: command, has: [create]}, &patch {all: [{setting: command, has: [patch]}, {setting: mode, has: [update, patch]}]}]}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
  - id: create-secret
    reason: stores a new certificate in a Secret
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    when:
      - *create
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/cmd/create.go
  - id: validating
    reason: writes the CA into a ValidatingWebhookConfiguration
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [get, update]}
    when:
      - *patch
      - {setting: webhook, set: true}
      - {setting: validating, enabled: true}
      - {setting: mode, has: [update]}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/cmd/patch.go
  # With --patch-mode=update it does both: an update, and then an apply.
  - id: apply-validating
    reason: writes the CA into a ValidatingWebhookConfiguration by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [get, patch]}
    when:
      - *patch
      - {setting: webhook, set: true}
      - {setting: validating, enabled: true}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/cmd/patch.go
  - id: mutating
    reason: writes the CA into a MutatingWebhookConfiguration
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [get, update]}
    when:
      - *patch
      - {setting: webhook, set: true}
      - {setting: mutating, enabled: true}
      - {setting: mode, has: [update]}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/cmd/patch.go
  - id: apply-mutating
    reason: writes the CA into a MutatingWebhookConfiguration by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [get, patch]}
    when:
      - *patch
      - {setting: webhook, set: true}
      - {setting: mutating, enabled: true}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/cmd/patch.go
  - id: apiservice
    reason: writes the CA into an APIService
    scope: cluster
    rules:
      - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], resourceNames: ["${apiService}"], verbs: [get, update]}
    when:
      - *patch
      - {setting: apiService, set: true}
    sources:
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.1/pkg/k8s/k8s.go
      - https://github.com/jkroepke/kube-webhook-certgen/blob/v1.7.3/pkg/k8s/k8s.go
tests:
  - {tag: 1.7.3, args: [create, --secret-name=tls, --namespace=a], names: {read-secret: [tls]}, namespaces: {create-secret: [a]}, quiet: [validating, mutating, apiservice]}
  - {tag: 1.7.3, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook], names: {validating: [hook], mutating: [hook], apply-validating: [hook], apply-mutating: [hook]}, quiet: [create-secret]}
  - {tag: 1.7.3, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook, --patch-mutating=false, --apiservice-name=v1.example.com], fires: [validating, apiservice], quiet: [mutating]}
  - {tag: 1.7.3, args: [version, --secret-name=tls, --namespace=a], quiet: [read-secret]}
  - {tag: 1.7.3, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook, --patch-mode=patch], fires: [apply-validating, apply-mutating], quiet: [validating, mutating]}
  - {tag: 1.7.1, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook, --apiservice-name=v1.example.com], quiet: [read-secret, validating, mutating, apply-validating, apply-mutating, apiservice]}
  - {tag: 1.7.2, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook], fires: [read-secret, validating, mutating]}
  - {tag: 1.7.1, args: [patch, --secret-name=tls, --namespace=a, --webhook-name=hook, --patch-mode=update], fires: [validating, mutating]}
