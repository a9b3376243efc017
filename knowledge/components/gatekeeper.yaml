apiVersion: rolefit/v1
kind: Component
name: gatekeeper
images:
  - openpolicyagent/gatekeeper
  - open-policy-agent/gatekeeper
title: Gatekeeper
repository: https://github.com/open-policy-agent/gatekeeper
programs: [manager]
checked: {from: 3.4.0, through: 3.23.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  podNamespace: {env: [POD_NAMESPACE], default: gatekeeper-system}
  operations: {type: list, flags: [operation]}
  noCertRotation: {type: bool, flags: [disable-cert-rotation]}
  mutatingWebhook: {flags: [mutating-webhook-configuration-name], default: gatekeeper-mutating-webhook-configuration}
  externalData: {type: bool, flags: [enable-external-data], defaults: [{image: ">=3.11.0", value: "true"}], default: "false"}
  expansion: {type: bool, flags: [enable-generator-resource-expansion], defaults: [{image: ">=3.13.0", value: "true"}], default: "false"}
  auditEvents: {type: bool, flags: [emit-audit-events]}
  auditEventsInvolved: {type: bool, flags: [audit-events-involved-namespace]}
  admissionEvents: {type: bool, flags: [emit-admission-events]}
  admissionEventsInvolved: {type: bool, flags: [admission-events-involved-namespace]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: mutating-webhook
    reason: writes its CA bundle into its MutatingWebhookConfiguration
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], resourceNames: ["${mutatingWebhook}"], verbs: [update]}
    versions: [{image: ">=3.7.0"}]
    when: [{setting: operations, has: [mutation-webhook]}, {setting: noCertRotation, enabled: false}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.7.1/main.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/main.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.7.0/pkg/webhook/common.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.12.0/vendor/github.com/open-policy-agent/cert-controller/pkg/rotator/rotator.go
  - id: providers
    reason: watches external data Providers
    scope: cluster
    rules:
      - {apiGroups: [externaldata.gatekeeper.sh], resources: [providers], verbs: [list, watch]}
    versions: [{image: ">=3.7.0"}]
    when: [{setting: externalData, enabled: true}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.7.0/pkg/controller/externaldata/externaldata_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/readiness/ready_tracker.go
  # The plural of this CRD has no "s".
  - id: expansion-templates
    reason: watches ExpansionTemplates
    scope: cluster
    rules:
      - {apiGroups: [expansion.gatekeeper.sh], resources: [expansiontemplate], verbs: [list, watch]}
    versions: [{image: ">=3.10.0"}]
    when: [{setting: expansion, enabled: true}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.10.0/pkg/controller/expansion/expansion_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/controller/expansion/expansion_controller.go
  - id: sync-sets
    reason: watches SyncSets
    scope: cluster
    rules:
      - {apiGroups: [syncset.gatekeeper.sh], resources: [syncsets], verbs: [list, watch]}
    versions: [{image: ">=3.15.0"}]
    when: [{any: [{setting: operations, set: false}, {setting: operations, has: [audit, status, webhook]}]}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.15.0/pkg/controller/syncset/syncset_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/operations/operations.go
  # The statuses are all in its own namespace, but its cache lists them in the whole cluster.
  - id: config-statuses
    reason: watches the ConfigPodStatuses that its pods write
    scope: cluster
    rules:
      - {apiGroups: [status.gatekeeper.sh], resources: [configpodstatuses], verbs: [list, watch]}
    versions: [{image: ">=3.18.0"}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.18.0/pkg/controller/config/config_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/controller/config/config_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.18.0/main.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/main.go
  - id: audit-events
    reason: records an event in its own namespace for each audit violation
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    when:
      - {any: [{setting: operations, set: false}, {setting: operations, has: [audit]}]}
      - {setting: auditEvents, enabled: true}
      - {setting: auditEventsInvolved, enabled: false}
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.12.0/pkg/audit/manager.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/audit/manager.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/util/pod_info.go
  - id: audit-events-everywhere
    reason: records an event in the namespace of each audit violation
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=3.12.0"}]
    when:
      - {any: [{setting: operations, set: false}, {setting: operations, has: [audit]}]}
      - {setting: auditEvents, enabled: true}
      - {setting: auditEventsInvolved, enabled: true}
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.12.0/pkg/audit/manager.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/audit/manager.go
  - id: admission-events
    reason: records an event in its own namespace for each admission violation
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    when:
      - {any: [{setting: operations, set: false}, {setting: operations, has: [webhook]}]}
      - {setting: admissionEvents, enabled: true}
      - {setting: admissionEventsInvolved, enabled: false}
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.12.0/pkg/webhook/policy.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/webhook/policy.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/util/pod_info.go
  - id: admission-events-everywhere
    reason: records an event in the namespace of each admission violation
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=3.12.0"}]
    when:
      - {any: [{setting: operations, set: false}, {setting: operations, has: [webhook]}]}
      - {setting: admissionEvents, enabled: true}
      - {setting: admissionEventsInvolved, enabled: true}
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.12.0/pkg/webhook/policy.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/webhook/policy.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: constraint-templates
    reason: watches ConstraintTemplates and the CRDs that it creates from them
    scope: cluster
    rules:
      - {apiGroups: [templates.gatekeeper.sh], resources: [constrainttemplates], verbs: [list, watch]}
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=3.15.0"}]
    when: [{any: [{setting: operations, set: false}, {setting: operations, has: [audit, status, webhook]}]}]
    sources:
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.15.0/pkg/controller/constrainttemplate/constrainttemplate_controller.go
      - https://github.com/open-policy-agent/gatekeeper/blob/v3.23.0/pkg/controller/constrainttemplate/constrainttemplate_controller.go
declined:
  - resources: [validatingadmissionpolicies.admissionregistration.k8s.io, validatingadmissionpolicybindings.admissionregistration.k8s.io]
    reason: Written only for a ConstraintTemplate in CEL.
  - resources: ["*.mutations.gatekeeper.sh", "*.expansion.gatekeeper.sh", "*.externaldata.gatekeeper.sh", "*.config.gatekeeper.sh", "*.connection.gatekeeper.sh"]
    reason: Written only if such an object exists.
  - resources: [constrainttemplates/finalizers.templates.gatekeeper.sh]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/open-policy-agent/gatekeeper", path: charts/gatekeeper}
tests:
  - {tag: v3.4.0, args: [--emit-audit-events=true], fires: [audit-events]}
  - {tag: v3.4.0, quiet: [audit-events, admission-events]}
  - {tag: v3.4.0, args: [--emit-admission-events=true], fires: [admission-events]}
  - {tag: v3.6.0, args: [--operation=mutation-webhook], quiet: [mutating-webhook]}
  - {tag: v3.6.0, args: [--enable-external-data], quiet: [providers]}
  - {tag: v3.7.0, args: [--operation=mutation-webhook], fires: [mutating-webhook]}
  - {tag: v3.7.0, args: [--operation=webhook], quiet: [mutating-webhook]}
  - {tag: v3.7.0, args: [--enable-external-data], fires: [providers]}
  - {tag: v3.9.0, args: [--enable-generator-resource-expansion], quiet: [expansion-templates]}
  - {tag: v3.10.0, quiet: [providers]}
  - {tag: v3.10.0, args: [--enable-generator-resource-expansion], fires: [expansion-templates]}
  - {tag: v3.11.0, fires: [providers]}
  - {tag: v3.11.1, args: [--emit-audit-events=true, --audit-events-involved-namespace=true], quiet: [audit-events-everywhere]}
  - {tag: v3.11.1, args: [--emit-admission-events=true, --admission-events-involved-namespace=true], quiet: [admission-events-everywhere]}
  - {tag: v3.12.0, quiet: [expansion-templates]}
  - {tag: v3.12.0, args: [--emit-audit-events=true, --audit-events-involved-namespace=true], fires: [audit-events-everywhere], quiet: [audit-events]}
  - {tag: v3.12.0, args: [--emit-audit-events=true], quiet: [audit-events-everywhere]}
  - tag: v3.12.0
    args: [--emit-admission-events=true, --admission-events-involved-namespace=true]
    fires: [admission-events-everywhere]
    quiet: [admission-events]
  - {tag: v3.12.0, args: [--emit-admission-events=true], quiet: [admission-events-everywhere]}
  - {tag: v3.13.0, fires: [expansion-templates]}
  - {tag: v3.14.0, quiet: [sync-sets]}
  - {tag: v3.15.0, fires: [sync-sets]}
  - {tag: v3.15.0, args: [--operation=audit], fires: [sync-sets]}
  - {tag: v3.15.0, args: [--operation=mutation-webhook], quiet: [sync-sets]}
  - {tag: v3.17.1, quiet: [config-statuses]}
  - {tag: v3.18.0, fires: [config-statuses]}
  - {tag: v3.23.0, args: [--operation=mutation-webhook, --disable-cert-rotation], quiet: [mutating-webhook]}
  - {tag: v3.23.0, args: [--operation=mutation-webhook, --kubeconfig=/etc/kubeconfig], quiet: [mutating-webhook]}
  - {tag: v3.18.0, args: [--emit-audit-events], clusterWide: [config-statuses], namespaces: {audit-events: [gatekeeper-system]}}
  - {tag: v3.4.0, args: [--emit-admission-events], namespaces: {admission-events: [gatekeeper-system]}}
  - tag: v3.23.0
    args: [--emit-audit-events, --emit-admission-events]
    env: {POD_NAMESPACE: policy}
    namespaces: {audit-events: [policy], admission-events: [policy]}
  - {tag: v3.14.0, quiet: [constraint-templates]}
  - {tag: v3.15.0, args: [--operation=audit], clusterWide: [constraint-templates]}
  - {tag: v3.23.0, args: [--operation=mutation-webhook], quiet: [constraint-templates]}
