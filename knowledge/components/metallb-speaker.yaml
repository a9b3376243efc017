apiVersion: rolefit/v1
kind: Component
name: metallb-speaker
images:
  - metallb/speaker
  - metallb-speaker
title: MetalLB speaker
repository: https://github.com/metallb/metallb
programs: [speaker]
checked: {from: 0.9.0, through: 0.16.1}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespace: {flags: [namespace], env: [METALLB_NAMESPACE]}
  bgpType: {env: [METALLB_BGP_TYPE], default: native}
  frrNamespace: {flags: [frrk8s-namespace], env: [FRRK8S_NAMESPACE]}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: configuration
    reason: watches its custom resources in place of a ConfigMap
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [bfdprofiles, bgpadvertisements, bgppeers, communities, ipaddresspools, l2advertisements], verbs: [list, watch]}
    versions: [{image: ">=0.13.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/controllers/config_controller.go
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/k8s.go
  - id: secrets
    reason: watches the Secrets of its namespace, for BGP passwords
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.13.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/controllers/config_controller.go
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/k8s.go
  - id: addresspools
    reason: watches AddressPools
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [addresspools], verbs: [list, watch]}
    versions: [{image: ">=0.13.0 <0.14.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.0/internal/k8s/controllers/config_controller.go
  - id: namespaces
    reason: watches Namespaces to match them to pools
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.13.8"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.8/internal/k8s/controllers/config_controller.go
  - id: configmaps
    reason: watches the ConfigMaps of its namespace
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=0.13.10"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.10/internal/k8s/controllers/config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/k8s.go
  # From 0.10 to 0.13 it tries to read one EndpointSlice, and uses Endpoints if that is denied.
  - id: endpointslices
    reason: watches EndpointSlices, and no longer falls back to Endpoints
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.14.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.13.12/internal/k8s/k8s.go
  - id: own-pod
    reason: reads its own Pod at startup
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.14.6"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/k8s.go
  - id: l2statuses
    reason: watches ServiceL2Statuses
    scope: cluster
    rules:
      - {apiGroups: [metallb.io], resources: [servicel2statuses], verbs: [list, watch]}
    versions: [{image: ">=0.14.6"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/controllers/layer2_status_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/k8s.go
  - id: l2status-writes
    reason: writes a ServiceL2Status for each Service that it announces on layer 2
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [servicel2statuses], verbs: [create, patch, delete]}
      - {apiGroups: [metallb.io], resources: [servicel2statuses/status], verbs: [patch]}
    triggers: [create]
    versions: [{image: ">=0.14.6"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/controllers/layer2_status_controller.go
  - id: bgpstatuses
    reason: watches and writes ServiceBGPStatuses
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [metallb.io], resources: [servicebgpstatuses], verbs: [list, watch, create, patch, delete]}
      - {apiGroups: [metallb.io], resources: [servicebgpstatuses/status], verbs: [patch]}
    triggers: [list, watch]
    versions: [{image: ">=0.15.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.15.0/internal/k8s/controllers/bgp_status_controller.go
      - https://github.com/metallb/metallb/blob/v0.15.0/internal/k8s/k8s.go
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
    sources:
      - https://github.com/metallb/metallb/blob/v0.15.3/internal/k8s/controllers/configuration_state_controller.go
      - https://github.com/metallb/metallb/blob/v0.15.3/internal/k8s/controllers/config_controller.go
  - id: own-frrconfigurations
    reason: creates and updates an FRRConfiguration in its own namespace
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [frrk8s.metallb.io], resources: [frrconfigurations], verbs: [list, watch, create, update]}
    versions: [{image: ">=0.14.0 <0.14.6"}]
    when:
      - {setting: bgpType, has: [frr-k8s]}
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.4/internal/k8s/controllers/frrk8s_config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/k8s.go
  - id: frrconfigurations
    reason: watches FRRConfigurations
    scope: cluster
    rules:
      - {apiGroups: [frrk8s.metallb.io], resources: [frrconfigurations], verbs: [list, watch]}
    versions: [{image: ">=0.14.6"}]
    when:
      - {setting: bgpType, has: [frr-k8s]}
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/controllers/frrk8s_config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/k8s.go
  - id: frrconfiguration-writes
    reason: writes its node's FRRConfiguration
    scope: namespace
    namespace: "${frrNamespace}"
    rules:
      - {apiGroups: [frrk8s.metallb.io], resources: [frrconfigurations], verbs: [create, update]}
    versions: [{image: ">=0.14.6"}]
    when:
      - {setting: bgpType, has: [frr-k8s]}
    sources:
      - https://github.com/metallb/metallb/blob/v0.14.6/internal/k8s/controllers/frrk8s_config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.6/speaker/main.go
  - id: services-and-nodes
    reason: watches Services and Nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes, services], verbs: [list, watch]}
    sources:
      - https://github.com/metallb/metallb/blob/v0.9.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.9.0/speaker/main.go
      - https://github.com/metallb/metallb/blob/v0.16.1/speaker/main.go
  - id: events
    reason: records an event for each Service that it announces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    sources:
      - https://github.com/metallb/metallb/blob/v0.9.0/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.16.1/internal/k8s/k8s.go
      - https://github.com/metallb/metallb/blob/v0.9.0/speaker/main.go
      - https://github.com/metallb/metallb/blob/v0.16.1/speaker/main.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=0.14.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.12/internal/k8s/controllers/service_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/controllers/service_controller.go
  - id: addresspools
    reason: reads IPAddressPools instead
    resources: [addresspools.metallb.io]
    versions: [{image: ">=0.14.0"}]
    sources:
      - https://github.com/metallb/metallb/blob/v0.13.12/internal/k8s/controllers/config_controller.go
      - https://github.com/metallb/metallb/blob/v0.14.0/internal/k8s/controllers/config_controller.go
declined:
  - resources: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]
    reason: From 0.16.0 it creates them only when its metrics are scraped.
charts:
  - repository: https://github.com/metallb/metallb
    path: charts/metallb
tests:
  - {tag: v0.12.1, quiet: [configuration, secrets, addresspools]}
  - {tag: v0.13.0, fires: [configuration, secrets, addresspools]}
  - {tag: v0.13.7, quiet: [namespaces]}
  - {tag: v0.13.8, fires: [namespaces]}
  - {tag: v0.13.9, quiet: [configmaps]}
  - {tag: v0.13.10, fires: [configmaps]}
  - {tag: v0.13.12, fires: [addresspools], quiet: [endpointslices]}
  - {tag: v0.13.12, env: {METALLB_BGP_TYPE: frr-k8s}, quiet: [own-frrconfigurations]}
  - {tag: v0.14.0, fires: [endpointslices], quiet: [addresspools]}
  - {tag: v0.14.0, env: {METALLB_BGP_TYPE: frr-k8s}, fires: [own-frrconfigurations]}
  - {tag: v0.14.0, env: {METALLB_BGP_TYPE: frr}, quiet: [own-frrconfigurations]}
  - {tag: v0.14.5, quiet: [own-pod, l2statuses, l2status-writes]}
  - {tag: v0.14.5, env: {METALLB_BGP_TYPE: frr-k8s}, fires: [own-frrconfigurations], quiet: [frrconfigurations, frrconfiguration-writes]}
  - {tag: v0.14.6, fires: [own-pod, l2statuses, l2status-writes]}
  - {tag: v0.14.6, env: {METALLB_BGP_TYPE: frr-k8s}, fires: [frrconfigurations, frrconfiguration-writes], quiet: [own-frrconfigurations]}
  - {tag: v0.14.6, env: {METALLB_BGP_TYPE: frr}, quiet: [frrconfigurations, frrconfiguration-writes]}
  - {tag: v0.14.9, quiet: [bgpstatuses]}
  - {tag: v0.15.0, fires: [bgpstatuses]}
  - {tag: v0.15.2, quiet: [configurationstates, configurationstate-status]}
  - {tag: v0.15.3, fires: [configurationstates, configurationstate-status]}
  - {tag: v0.16.1, args: [--kubeconfig=/etc/remote/config], quiet: [endpointslices]}
  - {tag: v0.9.0, clusterWide: [services-and-nodes, events]}
  - {tag: v0.16.1, args: [--namespace=a], clusterWide: [services-and-nodes, events]}
  - {tag: v0.16.1, args: [--kubeconfig=/etc/remote/config], quiet: [services-and-nodes, events]}
  - {tag: v0.13.12, used: [endpoints]}
  - {tag: v0.14.0, unused: [endpoints]}
  - {tag: v0.13.12, used: [addresspools]}
  - {tag: v0.14.0, unused: [addresspools]}
