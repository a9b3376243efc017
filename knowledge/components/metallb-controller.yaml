apiVersion: rolefit/v1
kind: Component
name: metallb-controller
images:
  - metallb/controller
  - metallb-controller
title: MetalLB controller
repository: https://github.com/metallb/metallb
programs: [controller]
checked: {from: 0.9.0, through: 0.16.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespace: {flags: [namespace], env: [METALLB_NAMESPACE]}
  webhookMode: {flags: [webhook-mode], default: enabled}
  memberlistSecret: {flags: [ml-secret-name], env: [METALLB_ML_SECRET_NAME]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: memberlist-secret
    reason: lists Secrets by name to find the speakers' memberlist Secret
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${memberlistSecret}"], verbs: [list]}
    versions: [{image: ">=0.10.0"}]
    when:
      - {setting: memberlistSecret, set: true}
    sources:
      - https://github.com/metallb/metallb/blob/v0.10.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/controller/main.go
  - id: pools
    reason: watches IPAddressPools and Communities in place of a ConfigMap
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [ipaddresspools, communities], verbs: [list, watch]}
    versions: [{image: ">=0.13.0"}]
    when:
      - &allocates {not: {setting: webhookMode, has: [onlywebhook]}}
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/controllers/pool_controller.go
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/k8s.go
  - id: addresspools
    reason: watches AddressPools
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [addresspools], verbs: [list, watch]}
    versions: [{image: ">=0.13.0 <0.14.0"}]
    when:
      - *allocates
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/controllers/pool_controller.go
  - id: namespaces
    reason: watches Namespaces to match them to pools
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.13.8"}]
    when:
      - *allocates
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.8/internal/k8s/controllers/pool_controller.go
  - id: pool-status
    reason: writes the address counts of each IPAddressPool to its status
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [ipaddresspools/status], verbs: [update]}
    versions: [{image: ">=0.15.0"}]
    when:
      - *allocates
    sources:
      - https://github.com/metallb/metallb/blob/v0.15.0/internal/k8s/controllers/pool_status_controller.go
  - id: configurationstates
    reason: watches ConfigurationStates
    scope: cluster
    rules:
      - {apiGroups: [metallb.io], resources: [configurationstates], verbs: [list, watch]}
    versions: [{image: ">=0.15.3"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.15.3/internal/k8s/controllers/configuration_state_controller.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
  - id: configurationstate-status
    reason: creates its ConfigurationState and patches its status
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [configurationstates], verbs: [create]}
      - {apiGroups: [metallb.io], resources: [configurationstates/status], verbs: [patch]}
    versions: [{image: ">=0.15.3"}]
    when:
      - *allocates
    sources:
      - https://github.com/metallb/metallb/blob/v0.15.3/internal/k8s/controllers/configuration_state_controller.go
      - https://github.com/metallb/metallb/blob/v0.15.3/internal/k8s/controllers/pool_controller.go
  - id: own-pod
    reason: reads its own Pod at startup
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.16.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.0/controller/main.go
  - id: services
    reason: watches Services
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when: [*allocates]
    sources:
      - https://github.com/metallb/metallb/blob/v0.9.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/controllers/service_controller.go
      - https://github.com/metallb/metallb/blob/v0.16.1/controller/main.go
  - id: service-status
    reason: writes each address that it assigns to the Service's status
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services/status], verbs: [update]}
    when: [*allocates]
    sources:
      - https://github.com/metallb/metallb/blob/v0.9.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/controller/main.go
  - id: events
    reason: records an event for each address that it assigns
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    when: [*allocates]
    sources:
      - https://github.com/metallb/metallb/blob/v0.9.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/controller/service.go
unused:
  - id: addresspools
    reason: reads IPAddressPools instead
    resources: [addresspools.metallb.io]
    versions: [{image: ">=0.14.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.12/internal/k8s/controllers/config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/controllers/config_controller.go
declined:
  - resources: [deployments.apps]
    reason: It reads its Deployment only when the memberlist Secret does not exist yet.
  - resources: [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io, nodes]
    reason: The webhook and its certificate rotation use them. rolefit grants this only for a denial in a log.
  - resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
    reason: From 0.16.0 it creates them only when its metrics are scraped.
charts:
  - repository: https://github.com/metallb/metallb
    path: charts/metallb
tests:
  - {tag: v0.9.8, env: {METALLB_ML_SECRET_NAME: memberlist}, quiet: [memberlist-secret]}
  - {tag: v0.10.0, env: {METALLB_ML_SECRET_NAME: memberlist}, fires: [memberlist-secret]}
  - {tag: v0.10.0, quiet: [memberlist-secret]}
  - {tag: v0.12.1, quiet: [pools, addresspools]}
  - {tag: v0.13.0, fires: [pools, addresspools]}
  - {tag: v0.13.0, args: [--webhook-mode=onlywebhook], quiet: [pools, addresspools]}
  - {tag: v0.13.7, quiet: [namespaces]}
  - {tag: v0.13.8, fires: [namespaces]}
  - {tag: v0.13.8, args: [--webhook-mode=onlywebhook], quiet: [namespaces]}
  - {tag: v0.13.12, fires: [addresspools]}
  - {tag: v0.14.0, quiet: [addresspools]}
  - {tag: v0.14.9, quiet: [pool-status]}
  - {tag: v0.15.0, fires: [pool-status]}
  - {tag: v0.15.0, args: [--webhook-mode=onlywebhook], quiet: [pool-status]}
  - {tag: v0.15.2, quiet: [configurationstates, configurationstate-status]}
  - {tag: v0.15.3, fires: [configurationstates, configurationstate-status], quiet: [own-pod]}
  - {tag: v0.15.3, args: [--webhook-mode=onlywebhook], quiet: [configurationstate-status]}
  - {tag: v0.16.0, fires: [own-pod]}
  - {tag: v0.16.1, args: [--kubeconfig=/etc/remote/config], quiet: [pools]}
  - {tag: v0.9.0, clusterWide: [services, service-status, events]}
  - {tag: v0.16.1, args: [--namespace=a], clusterWide: [services, service-status, events]}
  - {tag: v0.16.1, args: [--webhook-mode=onlywebhook], quiet: [services, service-status, events]}
  - {tag: v0.13.12, used: [addresspools]}
  - {tag: v0.14.0, unused: [addresspools]}
