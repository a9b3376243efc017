apiVersion: rolefit/v1
kind: Component
name: sealed-secrets
images:
  - sealed-secrets-controller
title: Sealed Secrets controller
repository: https://github.com/bitnami-labs/sealed-secrets
programs: [controller]
checked: {from: 0.9.0, through: 0.36.6}
settings:
  updateStatus: {type: bool, flags: [update-status], env: [SEALED_SECRETS_UPDATE_STATUS], defaults: [{image: ">=0.12.1 <0.17.0", value: "false"}], default: "true"}
  skipRecreate: {type: bool, flags: [skip-recreate], env: [SEALED_SECRETS_SKIP_RECREATE]}
  watchKeys: {type: bool, flags: [watch-for-secrets], env: [SEALED_SECRETS_WATCH_FOR_SECRETS]}
  allNamespaces: {type: bool, flags: [all-namespaces], env: [SEALED_SECRETS_ALL_NAMESPACES], default: "true"}
  additional: {type: list, flags: [additional-namespaces], env: [SEALED_SECRETS_ADDITIONAL_NAMESPACES]}
  # An older release ignores the variable, and exits if it is given the flag.
  takesAdditional: {type: bool, defaults: [{image: ">=0.18.0", value: "true"}], default: "false"}
  additionalFlag: {flags: [additional-namespaces]}
  # It treats this as its own namespace, both for its keys and for what it watches.
  ownNamespace: {env: [POD_NAMESPACE]}
when: [{any: [{setting: takesAdditional, enabled: true}, {setting: additionalFlag, set: false, unknown: true}]}]
watches:
  in:
    - setting: additional
      when: [&hasAdditional {all: [{setting: takesAdditional, enabled: true}, {setting: additional, set: true}]}]
    - own: true
      when: [&namespaced {any: [{setting: allNamespaces, enabled: false}, *hasAdditional]}, {setting: ownNamespace, set: false}]
    - setting: ownNamespace
      when: [*namespaced, {setting: ownNamespace, set: true}]
  like: sealedsecrets.bitnami.com
needs:
  - id: status
    reason: writes the status of each SealedSecret
    scope: watched
    rules:
      - {apiGroups: [bitnami.com], resources: [sealedsecrets/status], verbs: [update]}
    versions: [{image: ">=0.12.0"}]
    when: [{setting: updateStatus, enabled: true}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.12.0/cmd/controller/controller.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.12.1/cmd/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.17.0/cmd/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.18.0/cmd/controller/main.go
  - id: watch-secrets
    reason: watches the Secrets that it created, to restore any that are deleted
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.19.0"}]
    when: [{setting: skipRecreate, enabled: false}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.19.0/pkg/controller/controller.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.20.0/pkg/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/main.go
  - id: watch-keys
    reason: watches the Secrets that hold its sealing keys
    scope: own
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.31.0"}]
    when: [{setting: watchKeys, enabled: true}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.31.0/pkg/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/main.go
  - id: sealedsecrets
    reason: watches SealedSecrets
    scope: watched
    rules:
      - {apiGroups: [bitnami.com], resources: [sealedsecrets], verbs: [list, watch]}
    versions: [{image: ">=0.9.6"}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.18.0/cmd/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.9.6/cmd/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.9.6/cmd/controller/controller.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go
  - id: unseal
    reason: writes a Secret for each SealedSecret
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [get, create, update]}
    versions: [{image: ">=0.9.6"}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.9.6/cmd/controller/controller.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go
  - id: events
    reason: records an event for each SealedSecret that it unseals
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.9.6"}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.9.6/cmd/controller/controller.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go
  - id: list-keys
    reason: lists the Secrets that hold its sealing keys at startup
    scope: namespace
    namespace: "${ownNamespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list]}
    versions: [{image: ">=0.9.6"}]
    sources:
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.9.6/cmd/controller/main.go
      - https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/main.go
declined:
  - resources: [namespaces]
    reason: With --additional-namespaces it reads each of those Namespaces. Either a ClusterRole or a Role in that namespace can allow that.
  - resources: [services, services/proxy]
    reason: For the kubeseal client, not the controller.
charts:
  - {repository: "https://github.com/bitnami-labs/sealed-secrets", path: helm/sealed-secrets}
tests:
  - {tag: v0.11.0, quiet: [status]}
  - {tag: v0.12.0, fires: [status]}
  - {tag: v0.12.1, quiet: [status]}
  - {tag: v0.16.0, quiet: [status]}
  - {tag: v0.16.0, args: [--update-status], fires: [status]}
  - {tag: v0.17.0, fires: [status]}
  - {tag: v0.18.5, quiet: [watch-secrets]}
  - {tag: v0.19.0, fires: [watch-secrets]}
  - {tag: v0.20.0, args: [--skip-recreate], quiet: [watch-secrets]}
  - {tag: v0.30.0, args: [--watch-for-secrets], quiet: [watch-keys]}
  - {tag: v0.31.0, args: [--watch-for-secrets], fires: [watch-keys]}
  - {tag: v0.31.0, quiet: [watch-keys]}
  - {tag: v0.36.6, env: {SEALED_SECRETS_UPDATE_STATUS: "false"}, quiet: [status]}
  - {tag: v0.36.6, clusterWide: [status, watch-secrets]}
  - {tag: v0.19.0, args: [--all-namespaces=false], namespaces: {status: [test], watch-secrets: [test]}}
  - {tag: v0.36.6, env: {SEALED_SECRETS_ALL_NAMESPACES: "false"}, namespaces: {watch-secrets: [test]}}
  - {tag: v0.36.6, args: [--additional-namespaces, "a,b", --watch-for-secrets], namespaces: {watch-secrets: [test, a, b], watch-keys: [test]}}
  - {tag: v0.36.6, args: ["--additional-namespaces=$(ELSEWHERE)"], unknown: [status, watch-secrets]}
  - {tag: v0.9.5, quiet: [sealedsecrets, unseal, events, list-keys]}
  - {tag: v0.9.6, clusterWide: [sealedsecrets, unseal, events], namespaces: {list-keys: [test]}}
  - {tag: v0.36.6, args: [--additional-namespaces=a], namespaces: {sealedsecrets: [test, a], unseal: [test, a], events: [test, a], list-keys: [test]}}
  - {tag: v0.36.6, env: {POD_NAMESPACE: keys}, namespaces: {list-keys: [keys]}}
  - {tag: v0.17.5, env: {SEALED_SECRETS_ADDITIONAL_NAMESPACES: a}, clusterWide: [sealedsecrets, unseal, events]}
  - {tag: v0.17.5, args: [--all-namespaces=false], env: {SEALED_SECRETS_ADDITIONAL_NAMESPACES: a}, namespaces: {unseal: [test]}}
  - {tag: v0.17.5, args: [--additional-namespaces=a], quiet: [sealedsecrets, unseal, events, list-keys]}
  - {tag: v0.18.0, env: {SEALED_SECRETS_ADDITIONAL_NAMESPACES: a}, namespaces: {unseal: [test, a]}}
  - {tag: v0.36.6, args: [--all-namespaces=false], env: {POD_NAMESPACE: keys}, namespaces: {sealedsecrets: [keys], unseal: [keys], events: [keys]}}
  - {tag: v0.36.6, env: {POD_NAMESPACE: keys}, clusterWide: [sealedsecrets, unseal, events]}
