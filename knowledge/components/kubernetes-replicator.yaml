apiVersion: rolefit/v1
kind: Component
name: kubernetes-replicator
images:
  - mittwald/kubernetes-replicator
title: kubernetes-replicator
repository: https://github.com/mittwald/kubernetes-replicator
programs: [replicator, kubernetes-replicator]
checked: {from: 2.4.0, through: 2.12.4}
settings:
  kubeconfig: {flags: [kubeconfig]}
  secrets: {type: bool, flags: [replicate-secrets], default: "true"}
  configmaps: {type: bool, flags: [replicate-configmaps], default: "true"}
  roles: {type: bool, flags: [replicate-roles], default: "true"}
  rolebindings: {type: bool, flags: [replicate-role-bindings], default: "true"}
  serviceaccounts: {type: bool, flags: [replicate-service-accounts], default: "true"}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: secrets
    reason: watches Secrets to find those that it must copy
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    when:
      - {setting: secrets, enabled: true}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.4.0/replicate/secret/secrets.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/main.go
  - id: configmaps
    reason: watches ConfigMaps to find those that it must copy
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    when:
      - {setting: configmaps, enabled: true}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.4.0/replicate/configmap/configmaps.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/main.go
  - id: roles
    reason: watches Roles to find those that it must copy
    scope: cluster
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [list, watch]}
    when:
      - {setting: roles, enabled: true}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.4.0/replicate/role/roles.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/main.go
  - id: rolebindings
    reason: watches RoleBindings to find those that it must copy
    scope: cluster
    rules:
      - {apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings], verbs: [list, watch]}
    when:
      - {setting: rolebindings, enabled: true}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.4.0/replicate/rolebinding/rolebindings.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/main.go
  - id: serviceaccounts
    reason: watches ServiceAccounts to find those that it must copy
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
    versions: [{image: ">=2.9.0"}]
    when:
      - {setting: serviceaccounts, enabled: true}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.9.0/replicate/serviceaccount/serviceaccounts.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/main.go
  - id: namespaces
    reason: watches Namespaces to copy objects into them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    when:
      - {any: [{setting: secrets, enabled: true}, {setting: configmaps, enabled: true}, {setting: roles, enabled: true}, {setting: rolebindings, enabled: true}, {setting: serviceaccounts, enabled: true}]}
    sources:
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.4.0/replicate/common/namespaces.go
      - https://github.com/mittwald/kubernetes-replicator/blob/v2.12.4/replicate/common/namespaces.go
declined:
  - resources: [secrets, configmaps, serviceaccounts, "*.rbac.authorization.k8s.io"]
    reason: The annotations of other objects decide where it writes.
charts:
  - {repository: "https://github.com/mittwald/kubernetes-replicator", path: deploy/helm-chart/kubernetes-replicator}
tests:
  - {tag: v2.4.0, clusterWide: [secrets, configmaps, roles, rolebindings, namespaces], quiet: [serviceaccounts]}
  - {tag: v2.9.0, fires: [serviceaccounts]}
  - {tag: v2.12.4, args: [-replicate-secrets=false, -replicate-configmaps=false, -replicate-roles=false, -replicate-role-bindings=false, -replicate-service-accounts=false], quiet: [secrets, configmaps, roles, rolebindings, serviceaccounts, namespaces]}
