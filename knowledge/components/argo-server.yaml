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
  kubeconfig: {flags: [kubeconfig, server, token], env: [KUBECONFIG, ARGO_KUBECONFIG, ARGO_SERVER, ARGO_TOKEN]}
  namespace: {flags: [namespace, "n"], env: [ARGO_NAMESPACE, POD_NAMESPACE]}
  managedNamespace: {flags: [managed-namespace], env: [ARGO_MANAGED_NAMESPACE]}
  authModes: {type: list, flags: [auth-mode], env: [ARGO_AUTH_MODE]}
  ssoRBAC: {type: bool, file: {configMap: {name: workflow-controller-configmap, key: sso}}, keys: [rbac.enabled]}
  namespaced: {type: bool, flags: [namespaced], env: [ARGO_NAMESPACED]}
  ssoNamespace: {flags: [sso-namespace], env: [ARGO_SSO_NAMESPACE]}
  # In 3.3 the informers of single sign-on follow --sso-namespace, and ignore --managed-namespace.
  separateSSO: {type: bool, defaults: [{image: "<3.4.0", value: "true"}], default: "false"}
  # 3.5.7 lists Workflows in the whole cluster, even with --namespaced. The fix is an upgrade, not a grant.
  ignoresNamespaced: {type: bool, defaults: [{image: ">=3.5.7 <3.5.8", value: "true"}], default: "false"}
  configMap: {flags: [configmap], env: [ARGO_CONFIGMAP], default: workflow-controller-configmap}
when: [{argument: [server]}, {setting: kubeconfig, set: false}]
# --managed-namespace has no effect without --namespaced.
watches:
  in:
    - setting: managedNamespace
      when: [{setting: namespaced, enabled: true}, {setting: separateSSO, enabled: false}, {setting: managedNamespace, set: true}]
    - setting: ssoNamespace
      when: [{setting: namespaced, enabled: true}, {setting: separateSSO, enabled: true}, {setting: ssoNamespace, set: true}]
    - setting: namespace
      when:
        - {setting: namespaced, enabled: true}
        - {setting: namespace, set: true}
        - any:
            - all: [{setting: separateSSO, enabled: false}, {setting: managedNamespace, set: false}]
            - all: [{setting: separateSSO, enabled: true}, {setting: ssoNamespace, set: false}]
    - own: true
      when:
        - {setting: namespaced, enabled: true}
        - {setting: namespace, set: false}
        - any:
            - all: [{setting: separateSSO, enabled: false}, {setting: managedNamespace, set: false}]
            - all: [{setting: separateSSO, enabled: true}, {setting: ssoNamespace, set: false}]
  like: workflows.argoproj.io
needs:
  - id: sso-key
    reason: stores the key for its single sign-on cookies in a Secret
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
      - https://github.com/argoproj/argo-workflows/blob/v3.3.0/cmd/argo/commands/server.go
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
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/cmd/argo/commands/server.go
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
    versions: [{image: ">=3.5.7"}]
    when: [{any: [{setting: ignoresNamespaced, enabled: false}, {setting: namespaced, enabled: false}]}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.5.8/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v3.5.8/server/workflow/workflow_server.go
      - https://github.com/argoproj/argo-workflows/blob/v3.5.7/server/workflow/workflow_server.go
  - id: workflow-templates
    reason: watches WorkflowTemplates with its own account, in every authentication mode
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [workflowtemplates], verbs: [list, watch]}
    versions: [{image: ">=3.7.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.7.0/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/cmd/argo/commands/server.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: own-config
    reason: reads the controller's ConfigMap at startup
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${configMap}"], verbs: [get]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/server/apiserver/argoserver.go
      - https://github.com/argoproj/argo-workflows/blob/v3.4.0/cmd/argo/commands/server.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/cmd/argo/commands/server.go
      - https://github.com/argoproj/argo-workflows/blob/v4.1.2/config/controller.go
declined:
  - resources: [clusterworkflowtemplates.argoproj.io]
    reason: It first checks whether it has the permission (in every release except 3.7.0), and runs without them.
  - resources: [eventsources.argoproj.io, sensors.argoproj.io, workfloweventbindings.argoproj.io, configmaps, events, pods, pods/exec, pods/log]
    reason: Used only to answer a request to its API, with the caller's account or its own.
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
  - {tag: v4.1.2, args: [server], clusterWide: [workflows, workflow-templates]}
  - {tag: v4.1.2, args: [server, --namespaced], namespaces: {workflows: [test], workflow-templates: [test]}}
  - {tag: v4.1.2, args: [server, --managed-namespace=jobs], clusterWide: [workflows, workflow-templates]}
  - {tag: v4.1.2, args: [server, --namespaced, --managed-namespace=jobs], namespaces: {workflows: [jobs], workflow-templates: [jobs]}}
  - tag: v4.1.2
    args: [server]
    env: {ARGO_NAMESPACED: "true", ARGO_NAMESPACE: argo}
    namespaces: {workflows: [argo], workflow-templates: [argo]}
  - {tag: v3.3.0, args: [server, --auth-mode=sso], clusterWide: [sso-secrets, sso-accounts]}
  - tag: v3.3.0
    args: [server, --auth-mode=sso, --namespaced, --managed-namespace=jobs]
    namespaces: {sso-secrets: [test], sso-accounts: [test]}
  - tag: v3.3.0
    args: [server, --auth-mode=sso, --namespaced, --managed-namespace=jobs, --sso-namespace=jobs]
    namespaces: {sso-secrets: [jobs], sso-accounts: [jobs]}
  - tag: v3.4.0
    args: [server, --auth-mode=sso, --namespaced, --managed-namespace=jobs]
    namespaces: {sso-accounts: [jobs], sso-key: [test]}
  - {tag: v3.5.7, args: [server], clusterWide: [workflows]}
  - {tag: v3.5.7, args: [server, --namespaced], quiet: [workflows]}
  - {tag: v3.5.8, args: [server, --namespaced], namespaces: {workflows: [test]}}
  - {tag: v3.3.10, args: [server], quiet: [own-config]}
  - {tag: v3.4.0, args: [server], namespaces: {own-config: [test]}, names: {own-config: [workflow-controller-configmap]}}
  - {tag: v4.1.2, args: [server, --configmap=settings, --namespace=argo, --namespaced, --managed-namespace=jobs], namespaces: {own-config: [argo]}, names: {own-config: [settings]}}
  - {tag: v4.1.2, args: [submit, hello.yaml], quiet: [own-config]}
  - {tag: v4.1.2, args: [server], env: {POD_NAMESPACE: argo}, namespaces: {own-config: [argo]}}
  - {tag: v4.1.2, args: [server, --token=other], quiet: [own-config]}
  - {tag: v4.1.2, args: [server], env: {ARGO_KUBECONFIG: /etc/remote}, quiet: [own-config]}
