apiVersion: rolefit/v1
kind: Component
name: zalando-postgres-operator
images:
  - zalando/postgres-operator
  - acid/postgres-operator
title: Zalando Postgres operator
repository: https://github.com/zalando/postgres-operator
programs: [postgres-operator]
checked: {from: 1.4.0, through: 2.0.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  configMapName: {env: [CONFIG_MAP_NAME]}
  namespace: {env: [WATCHED_NAMESPACE]}
  configuredNamespace: {file: {configMap: {name: postgres-operator, key: watched_namespace}}}
  configObject: {env: [POSTGRES_OPERATOR_CONFIGURATION_OBJECT]}
  teams:
    type: bool
    file: {configMap: {name: postgres-operator, key: enable_postgres_team_crd}}
    default: "false"
when:
  - {setting: kubeconfig, set: false}
# It uses the variable first, then the configuration, then its own namespace. A * means all namespaces.
watches:
  in:
    - {setting: namespace, when: [{setting: namespace, matches: "^[^*]"}]}
    - setting: configuredNamespace
      when:
        - &fromConfigMap {all: [{setting: namespace, set: false}, {setting: configObject, set: false}, {setting: configMapName, has: [postgres-operator]}]}
        - {setting: configuredNamespace, matches: "^[^*]"}
    - {own: true, when: [*fromConfigMap, {setting: configuredNamespace, set: false}]}
  like: postgresqls.acid.zalan.do
needs:
  - id: events
    reason: records Events about what it does to each Postgres cluster
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.5.0"}]
    sources:
      - https://github.com/zalando/postgres-operator/blob/v1.5.0/pkg/controller/controller.go
      - https://github.com/zalando/postgres-operator/blob/v1.5.0/pkg/cluster/cluster.go
      - https://github.com/zalando/postgres-operator/blob/v1.15.0/pkg/controller/controller.go
  - id: postgresteams
    reason: watches PostgresTeams
    scope: watched
    rules:
      - {apiGroups: [acid.zalan.do], resources: [postgresteams], verbs: [list, watch]}
    versions: [{image: ">=1.6.0"}]
    when:
      - {setting: configMapName, has: [postgres-operator]}
      - {setting: configObject, set: false}
      - {setting: teams, enabled: true, unknown: false}
    sources:
      - https://github.com/zalando/postgres-operator/blob/v1.6.0/pkg/controller/controller.go
      - https://github.com/zalando/postgres-operator/blob/v1.6.0/pkg/util/config/config.go
declined:
  - resources: [postgresteams.acid.zalan.do, customresourcedefinitions.apiextensions.k8s.io]
    reason: An OperatorConfiguration can turn their use on or off.
  - resources: [deployments.apps]
    reason: Used only for clusters with a connection pooler.
  - resources: [persistentvolumeclaims, secrets, configmaps, statefulsets.apps]
    reason: The newer writes happen only when a volume's size, annotations or owner references differ, or when a cluster is deleted.
charts:
  - {repository: "https://github.com/zalando/postgres-operator", path: charts/postgres-operator}
tests:
  - {tag: v1.4.0, quiet: [events]}
  - tag: v1.5.0
    env: {CONFIG_MAP_NAME: "postgres-operator"}
    configMaps: {"postgres-operator": {"enable_postgres_team_crd": "true"}}
    fires: [events]
    quiet: [postgresteams]
  - tag: v1.6.0
    env: {CONFIG_MAP_NAME: "postgres-operator"}
    configMaps: {"postgres-operator": {"enable_postgres_team_crd": "true"}}
    fires: [postgresteams]
  - tag: v2.0.1
    env: {CONFIG_MAP_NAME: "postgres-operator"}
    configMaps: {"postgres-operator": {"workers": "8"}}
    fires: [events]
    quiet: [postgresteams]
  - tag: v2.0.1
    env: {CONFIG_MAP_NAME: "postgres-operator", POSTGRES_OPERATOR_CONFIGURATION_OBJECT: "default"}
    configMaps: {"postgres-operator": {"enable_postgres_team_crd": "true"}}
    quiet: [postgresteams]
  - {tag: v2.0.1, args: ["--kubeconfig=/etc/tenant/config"], quiet: [events]}
  - {tag: v2.0.1, env: {WATCHED_NAMESPACE: a}, namespaces: {events: [a]}}
  - {tag: v2.0.1, env: {WATCHED_NAMESPACE: "*"}, clusterWide: [events]}
  - {tag: v2.0.1, env: {CONFIG_MAP_NAME: postgres-operator}, configMaps: {postgres-operator: {watched_namespace: b}}, namespaces: {events: [b]}}
  - {tag: v2.0.1, env: {CONFIG_MAP_NAME: postgres-operator}, configMaps: {postgres-operator: {watched_namespace: "*"}}, clusterWide: [events]}
  - {tag: v2.0.1, env: {CONFIG_MAP_NAME: postgres-operator}, configMaps: {postgres-operator: {}}, namespaces: {events: [test]}}
