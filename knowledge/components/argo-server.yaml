apiVersion: rolefit/v1
kind: Component
name: argo-server
images:
  - argoproj/argocli
  - bitnami/argo-workflow-cli
  - bitnamilegacy/argo-workflow-cli
title: Argo Workflows server
repository: https://github.com/argoproj/argo-workflows
programs: [argo]
checked: {from: 2.5.0, through: 4.1.2}
settings:
  kubeconfig: {flags: [kubeconfig, server], env: [KUBECONFIG]}
  namespace: {flags: [namespace, "n"], env: [ARGO_NAMESPACE]}
  managedNamespace: {flags: [managed-namespace], env: [ARGO_MANAGED_NAMESPACE]}
  authModes: {type: list, flags: [auth-mode], env: [ARGO_AUTH_MODE]}
  ssoRBAC: {type: bool, file: {configMap: {name: workflow-controller-configmap, key: sso}}, keys: [rbac.enabled]}
when: [{argument: [server]}, {setting: kubeconfig, set: false}]
watches: {setting: managedNamespace, like: workflows.argoproj.io}
needs:
  - id: sso-key
    reason: keeps the key of its single sign-on cookies in a Secret
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: [sso], verbs: [get]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    versions: [{image: ">=2.12.0"}]
    when: [{setting: authModes, has: [sso]}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v2.12.0/server/auth/sso/sso.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/server/auth/sso/sso.go
  - id: sso-secrets
    reason: watches Secrets to find the tokens of single sign-on users
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=3.3.0 <3.4.0"}]
    when: [{setting: authModes, has: [sso]}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/server/cache/cache.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/server/cache/resource_cache.go
  - id: sso-accounts
    reason: watches ServiceAccounts when single sign-on is on
    scope: watched
    rules:
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
    versions: [{image: ">=3.3.0 <3.4.10"}]
    when: [{setting: authModes, has: [sso]}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/server/cache/cache.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.9/server/apiserver/argoserver.go
  - id: sso-rbac-accounts
    reason: watches ServiceAccounts to map single sign-on users to them
    scope: watched
    rules:
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
    versions: [{image: ">=3.4.10"}]
    when: [{setting: authModes, has: [sso]}, {setting: ssoRBAC, enabled: true, unknown: false}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.10/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/server/cache/resource_cache.go
  - id: workflows
    reason: watches Workflows with its own account, in every authentication mode
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflows], verbs: [list, watch]}
    versions: [{image: ">=3.5.8"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.5.8/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v3.5.8/server/workflow/workflow_server.go
  - id: workflow-templates
    reason: watches WorkflowTemplates with its own account, in every authentication mode
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowtemplates], verbs: [list, watch]}
    versions: [{image: ">=3.7.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.7.0/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/server/apiserver/argoserver.go
declined:
  - resources: [clusterworkflowtemplates.argoproj.io]
    reason: It asks for its own permission first, in every release but 3.7.0, and runs without them.
  - resources: [eventsources.argoproj.io, sensors.argoproj.io, workfloweventbindings.argoproj.io, configmaps, events, pods, pods/exec, pods/log]
    reason: Used for a request to its API, with the caller's account or its own.
charts:
  - {repository: "https://github.com/argoproj/argo-helm", path: charts/argo-workflows}
tests:
  - {tag: v2.11.8, args: [server, --auth-mode=sso], quiet: [sso-key]}
  - {tag: v2.12.0, args: [server, --auth-mode=sso], fires: [sso-key]}
  - {tag: v2.12.0, args: [server], quiet: [sso-key]}
  - {tag: v3.2.11, args: [server, --auth-mode=sso], quiet: [sso-secrets, sso-accounts]}
  - {tag: v3.3.0, args: [server, --auth-mode=sso], fires: [sso-secrets, sso-accounts]}
  - {tag: v3.3.0, args: [server], quiet: [sso-secrets, sso-accounts]}
  - {tag: v3.4.0, args: [server, --auth-mode=sso], quiet: [sso-secrets]}
  - {tag: v3.4.9, args: [server, --auth-mode=sso], fires: [sso-accounts]}
  - tag: v3.4.9
    args: [server, --auth-mode=sso]
    configMaps: {workflow-controller-configmap: {sso: "rbac: {enabled: true}"}}
    quiet: [sso-rbac-accounts]
  - {tag: v3.4.10, args: [server, --auth-mode=sso], quiet: [sso-accounts, sso-rbac-accounts]}
  - tag: v3.4.10
    args: [server, --auth-mode=sso]
    configMaps: {workflow-controller-configmap: {sso: "rbac: {enabled: true}"}}
    fires: [sso-rbac-accounts]
  - {tag: v3.5.6, args: [server], quiet: [workflows]}
  - {tag: v3.5.8, args: [server], fires: [workflows]}
  - {tag: v3.6.10, args: [server], quiet: [workflow-templates]}
  - {tag: v3.7.0, args: [server], fires: [workflow-templates]}
  - {tag: v4.1.2, args: [submit, hello.yaml], quiet: [workflows]}
