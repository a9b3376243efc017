apiVersion: rolefit/v1
kind: Component
name: vault-agent-injector
images:
  - vault-k8s
title: Vault Agent injector
repository: https://github.com/hashicorp/vault-k8s
programs: [vault-k8s]
checked: {from: 0.3.0, through: 1.7.6}
settings:
  leaderElect: {type: bool, flags: [use-leader-elector], env: [AGENT_INJECT_USE_LEADER_ELECTOR]}
  namespace: {env: [NAMESPACE], default: default}
  # A variable overrides its flag, and these two are also read without their prefix.
  certFile: {flags: [tls-cert-file]}
  certFileVariable: {env: [AGENT_INJECT_TLS_CERT_FILE, TLS_CERT_FILE]}
  webhook: {flags: [tls-auto], env: [AGENT_INJECT_TLS_AUTO]}
  webhookFlag: {flags: [tls-auto]}
  webhookVariable: {env: [AGENT_INJECT_TLS_AUTO, TLS_AUTO]}
when: [{argument: [agent-inject]}]
needs:
  - id: watch-secrets
    reason: watches the Secret through which its replicas share a certificate
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.7.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/hashicorp/vault-k8s/blob/v0.7.0/subcommand/injector/command.go
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/subcommand/injector/command.go
  - id: write-certificate
    reason: stores the certificate that its replicas share in a Secret
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: [vault-injector-certs], verbs: [update]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    versions: [{image: ">=0.7.0"}]
    when: [{setting: leaderElect, enabled: true}, {setting: certFile, set: false}, {setting: certFileVariable, set: false}]
    sources:
      - https://github.com/hashicorp/vault-k8s/blob/v0.7.0/helper/cert/source_gen.go
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/helper/cert/source_gen.go
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/subcommand/injector/command.go
  - id: leader-lock
    reason: uses a ConfigMap that its pod owns for leader election, in place of a sidecar
    scope: own
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: [vault-k8s-leader], verbs: [get]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.13.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/hashicorp/vault-k8s/blob/v0.13.0/leader/leader.go
      - https://github.com/operator-framework/operator-lib/blob/v0.6.0/leader/leader.go
  - id: watch-webhooks
    reason: watches MutatingWebhookConfigurations to keep its CA bundle set in them
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=0.16.0"}]
    sources:
      - https://github.com/hashicorp/vault-k8s/blob/v0.16.0/subcommand/injector/command.go
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/subcommand/injector/command.go
  - id: patch-webhook
    reason: writes the CA that it generates into its MutatingWebhookConfiguration
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [patch]}
    # Before 0.11.0 it calls only v1beta1, which Kubernetes 1.22 removed.
    versions: [{image: ">=0.11.0"}, {image: "<0.11.0", cluster: "<1.22"}]
    when:
      - {setting: webhook, set: true}
      - {any: [{setting: webhookFlag, set: false}, {setting: webhookVariable, set: false}]}
      - {setting: certFile, set: false}
      - {setting: certFileVariable, set: false}
    sources:
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/subcommand/injector/flags.go
      - https://github.com/kelseyhightower/envconfig/blob/v1.4.0/envconfig.go
      - https://github.com/hashicorp/vault-k8s/blob/v0.11.0/subcommand/injector/command.go
      - https://github.com/hashicorp/vault-k8s/blob/v0.3.0/subcommand/injector/command.go
      - https://github.com/hashicorp/vault-k8s/blob/v1.7.6/subcommand/injector/command.go
declined:
  - resources: [nodes, pods, configmaps]
    reason: It reads Nodes, and deletes pods and the lock, only to replace a leader that has failed.
charts:
  - {repository: "https://github.com/hashicorp/vault-helm", path: "."}
tests:
  - {tag: "0.6.0", args: [agent-inject], env: {AGENT_INJECT_USE_LEADER_ELECTOR: "true"}, quiet: [watch-secrets, write-certificate]}
  - {tag: "0.7.0", args: [agent-inject], env: {AGENT_INJECT_USE_LEADER_ELECTOR: "true"}, fires: [watch-secrets, write-certificate]}
  - {tag: "0.7.0", args: [agent-inject], quiet: [watch-secrets]}
  - {tag: "0.12.0", args: [agent-inject], env: {AGENT_INJECT_USE_LEADER_ELECTOR: "true"}, quiet: [leader-lock]}
  - {tag: "0.13.0", args: [agent-inject], env: {AGENT_INJECT_USE_LEADER_ELECTOR: "true"}, fires: [leader-lock]}
  - {tag: "0.13.0", args: [agent-inject], quiet: [leader-lock]}
  - {tag: "0.15.0", args: [agent-inject], quiet: [watch-webhooks]}
  - {tag: "0.16.0", args: [agent-inject], fires: [watch-webhooks]}
  - tag: "1.7.6"
    args: [agent-inject]
    env: {AGENT_INJECT_USE_LEADER_ELECTOR: "true", AGENT_INJECT_TLS_CERT_FILE: /tls/tls.crt}
    quiet: [write-certificate]
  - {tag: "1.7.6", args: [version], quiet: [watch-webhooks]}
  - tag: 1.7.6
    args: [agent-inject, -use-leader-elector]
    env: {NAMESPACE: a}
    namespaces: {watch-secrets: [a], write-certificate: [a], leader-lock: [test]}
    names: {write-certificate: [vault-injector-certs]}
  - {tag: 1.7.6, args: [agent-inject, -use-leader-elector], namespaces: {watch-secrets: [default]}}
  - {tag: 0.3.0, cluster: "1.21", args: [agent-inject], env: {AGENT_INJECT_TLS_AUTO: hook}, names: {patch-webhook: [hook]}}
  - {tag: 1.7.6, args: [agent-inject, -tls-auto=hook, -tls-cert-file=/tls/tls.crt], quiet: [patch-webhook]}
  - {tag: 1.7.6, args: [agent-inject], quiet: [patch-webhook]}
  - {tag: 0.10.2, cluster: "1.22", args: [agent-inject, -tls-auto=hook], quiet: [patch-webhook]}
  - {tag: 0.11.0, cluster: "1.22", args: [agent-inject, -tls-auto=hook], names: {patch-webhook: [hook]}}
  - {tag: 1.7.6, args: [agent-inject, -tls-auto=hook], env: {AGENT_INJECT_TLS_AUTO: other}, quiet: [patch-webhook]}
  - {tag: 1.7.6, args: [agent-inject, -tls-auto=hook, -tls-cert-file=], env: {AGENT_INJECT_TLS_CERT_FILE: /tls/tls.crt}, quiet: [patch-webhook]}
  - {tag: 1.7.6, args: [agent-inject, -tls-auto=hook, -use-leader-elector], env: {TLS_CERT_FILE: /tls/tls.crt}, quiet: [patch-webhook, write-certificate]}
