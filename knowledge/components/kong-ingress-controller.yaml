apiVersion: rolefit/v1
kind: Component
name: kong-ingress-controller
images:
  - kong/kubernetes-ingress-controller
  - kong-ingress-controller
title: Kong Ingress Controller
repository: https://github.com/Kong/kubernetes-ingress-controller
programs: [manager, kong-ingress-controller]
checked: {from: 2.0.0, through: 3.5.13}
settings:
  kubeconfig: {flags: [kubeconfig], env: [CONTROLLER_KUBECONFIG]}
  server: {flags: [apiserver-host], env: [CONTROLLER_APISERVER_HOST]}
  namespaces: {type: list, flags: [watch-namespace], env: [CONTROLLER_WATCH_NAMESPACE]}
  adminService: {flags: [kong-admin-svc], env: [CONTROLLER_KONG_ADMIN_SVC]}
  konnect: {type: bool, flags: [konnect-sync-enabled], env: [CONTROLLER_KONNECT_SYNC_ENABLED]}
  forceElection: {flags: [force-leader-election], env: [CONTROLLER_FORCE_LEADER_ELECTION]}
  lock: {flags: [election-id], env: [CONTROLLER_ELECTION_ID], default: 5b374a9e.konghq.com}
  lockNamespace: {flags: [election-namespace], env: [CONTROLLER_ELECTION_NAMESPACE]}
  services: {type: bool, flags: [enable-controller-service], env: [CONTROLLER_ENABLE_CONTROLLER_SERVICE], default: "true"}
  ingressClasses:
    type: bool
    flags: [enable-controller-ingress-class-networkingv1]
    env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_NETWORKINGV1]
    default: "true"
  classParameters:
    type: bool
    flags: [enable-controller-ingress-class-parameters]
    env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_PARAMETERS]
    default: "true"
  consumers: {type: bool, flags: [enable-controller-kongconsumer], env: [CONTROLLER_ENABLE_CONTROLLER_KONGCONSUMER], default: "true"}
  upstreamPolicies:
    type: bool
    flags: [enable-controller-kong-upstream-policy]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONG_UPSTREAM_POLICY]
    default: "true"
  vaults: {type: bool, flags: [enable-controller-kong-vault], env: [CONTROLLER_ENABLE_CONTROLLER_KONG_VAULT], default: "true"}
  customEntities:
    type: bool
    flags: [enable-controller-kong-custom-entity]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONG_CUSTOM_ENTITY]
    default: "true"
  facades:
    type: bool
    flags: [enable-controller-kong-service-facade]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONG_SERVICE_FACADE]
    default: "true"
  gateways: {type: bool, flags: [enable-controller-gwapi-gateway], env: [CONTROLLER_ENABLE_CONTROLLER_GWAPI_GATEWAY], default: "true"}
  httpRoutes: {type: bool, flags: [enable-controller-gwapi-httproute], env: [CONTROLLER_ENABLE_CONTROLLER_GWAPI_HTTPROUTE], default: "true"}
  referenceGrants:
    type: bool
    flags: [enable-controller-gwapi-reference-grant]
    env: [CONTROLLER_ENABLE_CONTROLLER_GWAPI_REFERENCE_GRANT]
    default: "true"
  grpcRoutes: {type: bool, flags: [enable-controller-gwapi-grpcroute], env: [CONTROLLER_ENABLE_CONTROLLER_GWAPI_GRPCROUTE], default: "true"}
  customEntityGate:
    type: bool
    flags: [feature-gates]
    env: [CONTROLLER_FEATURE_GATES]
    entry: KongCustomEntity
    defaults: [{image: ">=3.3.0", value: "true"}]
  facadeGate: {type: bool, flags: [feature-gates], env: [CONTROLLER_FEATURE_GATES], entry: KongServiceFacade}
  ingresses:
    type: bool
    flags: [enable-controller-ingress-networkingv1]
    env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_NETWORKINGV1]
    default: "true"
  plugins:
    type: bool
    flags: [enable-controller-kongplugin]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONGPLUGIN]
    default: "true"
  clusterPlugins:
    type: bool
    flags: [enable-controller-kongclusterplugin]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONGCLUSTERPLUGIN]
    default: "true"
  kongIngresses:
    type: bool
    flags: [enable-controller-kongingress]
    env: [CONTROLLER_ENABLE_CONTROLLER_KONGINGRESS]
    default: "true"
  tcpIngresses:
    type: bool
    flags: [enable-controller-tcpingress]
    env: [CONTROLLER_ENABLE_CONTROLLER_TCPINGRESS]
    default: "true"
  udpIngresses:
    type: bool
    flags: [enable-controller-udpingress]
    env: [CONTROLLER_ENABLE_CONTROLLER_UDPINGRESS]
    default: "true"
  updateStatus:
    type: bool
    flags: [update-status]
    env: [CONTROLLER_UPDATE_STATUS]
    default: "true"
  events:
    type: bool
    flags: [emit-kubernetes-events]
    env: [CONTROLLER_EMIT_KUBERNETES_EVENTS]
    default: "true"
  podName: {env: [POD_NAME]}
  podNamespace: {env: [POD_NAMESPACE]}
  gatewayGate: {type: bool, flags: [feature-gates], env: [CONTROLLER_FEATURE_GATES], entry: Gateway, default: "true"}
when:
  - {setting: kubeconfig, set: false}
  - {setting: server, set: false}
# It also watches the namespace in --publish-service=NAMESPACE/NAME, which a setting cannot extract.
watches: {setting: namespaces, like: services}
needs:
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=2.3.0", cluster: ">=1.19"}]
    when:
      - {setting: ingressClasses, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.3.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: ingressclassparameters
    reason: watches IngressClassParameters
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [ingressclassparameterses], verbs: [list, watch]}
    versions: [{image: ">=2.6.0 <2.8.0"}, {image: ">=2.12.0"}]
    when:
      - {setting: classParameters, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.6.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
  - id: served-ingressclassparameters
    reason: watches IngressClassParameters if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [ingressclassparameterses], verbs: [list, watch]}
    versions: [{image: ">=2.8.0 <2.12.0"}]
    when:
      - {setting: classParameters, enabled: true}
      - {served: ingressclassparameterses.configuration.konghq.com}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.9.0/internal/manager/controllerdef.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.10.0"}]
    when:
      - {setting: services, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.10.0/internal/manager/controllerdef.go
  - id: discovery-endpointslices
    reason: watches EndpointSlices to find its gateways
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.9.0 <2.10.0"}]
    when:
      - {setting: adminService, set: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.9.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.9.0/internal/controllers/configuration/kongadminapi_controller.go
  # It also elects a leader when Kong runs with a database, which it learns from the Admin API.
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.9.0"}]
    when:
      - {any: [{setting: adminService, set: true}, {setting: konnect, enabled: true}, {setting: forceElection, has: [enabled]}]}
      - {not: {setting: forceElection, has: [disabled]}}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.9.0/internal/manager/setup.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/setup.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.14.5/pkg/leaderelection/leader_election.go
  - id: served-consumergroups
    reason: watches KongConsumerGroups if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongconsumergroups], verbs: [list, watch]}
    versions: [{image: ">=2.11.0 <2.12.0"}]
    when:
      - {setting: consumers, enabled: true}
      - {served: kongconsumergroups.configuration.konghq.com}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.11.0/internal/manager/controllerdef.go
  - id: consumergroups
    reason: watches KongConsumerGroups
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongconsumergroups], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: consumers, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
  - id: upstreampolicies
    reason: watches KongUpstreamPolicies
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongupstreampolicies], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: upstreamPolicies, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.0.0/internal/manager/controllerdef.go
  - id: vaults
    reason: watches KongVaults
    scope: cluster
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongvaults], verbs: [list, watch]}
    versions: [{image: ">=3.1.0"}]
    when:
      - {setting: vaults, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.1.0/internal/manager/controllerdef.go
  - id: servicefacades
    reason: watches KongServiceFacades
    scope: watched
    rules:
      - {apiGroups: [incubator.ingress-controller.konghq.com], resources: [kongservicefacades], verbs: [list, watch]}
    versions: [{image: ">=3.1.0"}]
    when:
      - {setting: facadeGate, enabled: true}
      - {setting: facades, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: customentities
    reason: watches KongCustomEntities
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongcustomentities], verbs: [list, watch]}
    versions: [{image: ">=3.2.0"}]
    when:
      - {setting: customEntityGate, enabled: true}
      - {setting: customEntities, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/pkg/manager/config/feature_gates_keys.go
  - id: configmaps
    reason: watches ConfigMaps
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=3.4.0"}]
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.4.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.4.0/internal/controllers/configuration/configmap_controller.go
  - id: gatewayclasses
    reason: watches GatewayClasses if the Gateway API is installed
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: gateways, enabled: true}
      - &gatewayAPI {all: [{served: gateways.gateway.networking.k8s.io, version: v1}, {served: gatewayclasses.gateway.networking.k8s.io, version: v1}]}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: gateways
    reason: watches Gateways if the Gateway API is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: gateways, enabled: true}
      - *gatewayAPI
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: httproutes
    reason: watches HTTPRoutes if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: httpRoutes, enabled: true}
      - *gatewayAPI
      - {served: httproutes.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: referencegrants
    reason: watches ReferenceGrants if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [referencegrants], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: referenceGrants, enabled: true}
      - *gatewayAPI
      - {served: referencegrants.gateway.networking.k8s.io, version: v1beta1}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: grpcroutes
    reason: watches GRPCRoutes if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
    versions: [{image: ">=3.2.0"}]
    when:
      - {setting: grpcRoutes, enabled: true}
      - *gatewayAPI
      - {served: grpcroutes.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: secrets
    reason: watches Secrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.0.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: services
    reason: watches Services
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: services, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.0.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: endpoints
    reason: watches Endpoints
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: "<2.10.0"}]
    when:
      - {setting: services, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.0.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.9.0/internal/manager/controllerdef.go
  # Before 2.12.0 it asks the cluster which of the following kinds it serves, in ways that differ by release.
  - id: ingresses
    reason: watches Ingresses
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: ingresses, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: ingress-status
    reason: writes its address to the status of each Ingress
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: ingresses, enabled: true}
      - {setting: updateStatus, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/controllers/configuration/zz_generated_controllers.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/run.go
  - id: kongplugins
    reason: watches KongPlugins
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongplugins], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: plugins, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: kongclusterplugins
    reason: watches KongClusterPlugins
    scope: cluster
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongclusterplugins], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: clusterPlugins, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: kongingresses
    reason: watches KongIngresses
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongingresses], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: kongIngresses, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: tcpingresses
    reason: watches TCPIngresses
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [tcpingresses], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: tcpIngresses, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: udpingresses
    reason: watches UDPIngresses
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [udpingresses], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: udpIngresses, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: kongconsumers
    reason: watches KongConsumers
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [kongconsumers], verbs: [list, watch]}
    versions: [{image: ">=2.12.0"}]
    when:
      - {setting: consumers, enabled: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.12.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
  - id: events
    reason: records an event on its own Pod whenever it applies a configuration
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=2.10.0"}]
    when:
      - {setting: events, enabled: true}
      - {setting: podName, set: true, unknown: true}
      - {setting: podNamespace, set: true}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/util/k8s.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.10.0/internal/dataplane/kong_client.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.1.0/internal/manager/run.go
  - id: waits-for-crds
    reason: watches CustomResourceDefinitions if the Gateway API is not installed
    finding:
      severity: warning
      message: its account cannot list CustomResourceDefinitions. It watches them if the Gateway API is not installed, and these manifests do not install it
      remedy: Allow list and watch on customresourcedefinitions.apiextensions.k8s.io. If the Gateway API is installed, pass its CRDs with --with.
    versions: [{image: ">=2.10.0"}]
    when:
      - {setting: gatewayGate, enabled: true}
      - {setting: gateways, enabled: true}
      - {not: *gatewayAPI, unknown: true}
      - {not: {allowed: {resources: [customresourcedefinitions.apiextensions.k8s.io], verbs: [list]}}}
    sources:
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.10.0/internal/controllers/crds/dynamic_controller.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/controllers/crds/dynamic_controller.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v2.10.0/internal/manager/controllerdef.go
      - https://github.com/Kong/kubernetes-ingress-controller/blob/v3.5.13/internal/manager/controllerdef.go
declined:
  - resources: [customresourcedefinitions.apiextensions.k8s.io]
    reason: From 2.10 it watches CRDs only while a CRD that it waits for is not installed. Manifests cannot show that.
  - resources: [tcproutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io, referencepolicies.gateway.networking.k8s.io]
    reason: Alpha kinds need both a feature gate and their CRD. rolefit grants this only for a denial in a log.
  - resources: [konglicenses.configuration.konghq.com]
    reason: Its controller depends on the Konnect settings. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/Kong/charts
    path: charts/kong
tests:
  - {tag: 2.2.1, cluster: "1.19", quiet: [ingressclasses]}
  - {tag: 2.3.0, cluster: "1.19", fires: [ingressclasses]}
  - {tag: 2.3.0, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: 2.3.0, cluster: "1.19", env: {CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_NETWORKINGV1: "false"}, quiet: [ingressclasses]}
  - {tag: 2.5.1, quiet: [ingressclassparameters]}
  - {tag: 2.6.0, fires: [ingressclassparameters]}
  - {tag: 2.6.0, env: {CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_PARAMETERS: "false"}, quiet: [ingressclassparameters]}
  - {tag: 2.7.0, fires: [ingressclassparameters]}
  - {tag: 2.7.0, crds: [ingressclassparameterses.configuration.konghq.com], quiet: [served-ingressclassparameters]}
  - {tag: 2.8.0, quiet: [ingressclassparameters, served-ingressclassparameters]}
  - {tag: 2.8.0, crds: [ingressclassparameterses.configuration.konghq.com], fires: [served-ingressclassparameters]}
  - {tag: 2.8.2, env: {CONTROLLER_KONG_ADMIN_SVC: kong/admin}, quiet: [discovery-endpointslices, leader-lease]}
  - {tag: 2.9.0, env: {CONTROLLER_KONG_ADMIN_SVC: kong/admin}, fires: [discovery-endpointslices, leader-lease]}
  - {tag: 2.9.0, quiet: [discovery-endpointslices, leader-lease]}
  - {tag: 2.9.4, quiet: [endpointslices]}
  - {tag: 2.9.4, env: {CONTROLLER_KONG_ADMIN_SVC: kong/admin}, fires: [discovery-endpointslices]}
  - {tag: 2.10.0, fires: [endpointslices]}
  - {tag: 2.10.0, env: {CONTROLLER_ENABLE_CONTROLLER_SERVICE: "false"}, quiet: [endpointslices]}
  - {tag: 2.10.0, env: {CONTROLLER_KONG_ADMIN_SVC: kong/admin}, quiet: [discovery-endpointslices]}
  - {tag: 2.10.5, crds: [kongconsumergroups.configuration.konghq.com], quiet: [served-consumergroups]}
  - {tag: 2.11.0, crds: [kongconsumergroups.configuration.konghq.com], fires: [served-consumergroups]}
  - {tag: 2.11.0, quiet: [served-consumergroups]}
  - {tag: 2.11.1, quiet: [ingressclassparameters, consumergroups]}
  - {tag: 2.11.1, crds: [ingressclassparameterses.configuration.konghq.com], fires: [served-ingressclassparameters]}
  - {tag: 2.11.1, crds: [kongconsumergroups.configuration.konghq.com], fires: [served-consumergroups]}
  - {tag: 2.12.0, fires: [ingressclassparameters, consumergroups]}
  - {tag: 2.12.0, crds: [ingressclassparameterses.configuration.konghq.com], quiet: [served-ingressclassparameters]}
  - {tag: 2.12.0, crds: [kongconsumergroups.configuration.konghq.com], quiet: [served-consumergroups]}
  - {tag: 2.12.0, env: {CONTROLLER_ENABLE_CONTROLLER_KONGCONSUMER: "false"}, quiet: [consumergroups]}
  - {tag: 2.12.8, quiet: [upstreampolicies]}
  - {tag: 2.12.8, crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io], crdVersions: [v1], quiet: [gatewayclasses, gateways]}
  - tag: 2.12.8
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io]
    crdVersions: [v1]
    quiet: [httproutes]
  - tag: 2.12.8
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, referencegrants.gateway.networking.k8s.io]
    crdVersions: [v1, v1beta1]
    quiet: [referencegrants]
  - {tag: 3.0.0, fires: [upstreampolicies], quiet: [gatewayclasses, gateways, httproutes, referencegrants]}
  - {tag: 3.0.0, env: {CONTROLLER_ENABLE_CONTROLLER_KONG_UPSTREAM_POLICY: "false"}, quiet: [upstreampolicies]}
  - {tag: 3.0.0, crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io], crdVersions: [v1], fires: [gatewayclasses, gateways]}
  - tag: 3.0.0
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io]
    crdVersions: [v1]
    fires: [httproutes]
  - tag: 3.0.0
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, referencegrants.gateway.networking.k8s.io]
    crdVersions: [v1, v1beta1]
    fires: [referencegrants]
  - {tag: 3.0.2, quiet: [vaults]}
  - {tag: 3.0.2, args: [--feature-gates=KongServiceFacade=true], quiet: [servicefacades]}
  - {tag: 3.1.0, fires: [vaults], quiet: [servicefacades]}
  - {tag: 3.1.0, env: {CONTROLLER_ENABLE_CONTROLLER_KONG_VAULT: "false"}, quiet: [vaults]}
  - {tag: 3.1.0, args: [--feature-gates=KongServiceFacade=true], fires: [servicefacades]}
  - {tag: 3.1.6, args: [--feature-gates=KongCustomEntity=true], quiet: [customentities]}
  - tag: 3.1.6
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io]
    crdVersions: [v1]
    quiet: [grpcroutes]
  - {tag: 3.2.0, args: [--kong-admin-svc=kong/admin, --force-leader-election=disabled], quiet: [leader-lease]}
  - {tag: 3.2.0, args: [--feature-gates=KongCustomEntity=true], fires: [customentities]}
  - {tag: 3.2.0, quiet: [customentities, grpcroutes]}
  - tag: 3.2.0
    crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io]
    crdVersions: [v1]
    fires: [grpcroutes]
  - {tag: 3.3.0, fires: [customentities]}
  - {tag: 3.3.1, quiet: [configmaps]}
  - {tag: 3.4.0, fires: [configmaps]}
  - {tag: 3.5.13, args: [--kubeconfig=/etc/remote/config], quiet: [endpointslices, configmaps]}
  - {tag: 3.5.13, clusterWide: [endpointslices, configmaps, consumergroups]}
  - tag: 3.5.13
    env: {CONTROLLER_WATCH_NAMESPACE: "a,b"}
    namespaces: {endpointslices: [a, b], configmaps: [a, b], consumergroups: [a, b]}
  - {tag: 3.5.13, args: [--watch-namespace=a], clusterWide: [ingressclasses, vaults], namespaces: {configmaps: [a]}}
  - {tag: 2.0.0, clusterWide: [secrets, services, endpoints]}
  - {tag: 2.9.4, env: {POD_NAME: a, POD_NAMESPACE: test}, fires: [endpoints], quiet: [events, waits-for-crds]}
  - {tag: 2.9.4, args: [--enable-controller-service=false], quiet: [services, endpoints]}
  - {tag: 2.10.0, env: {POD_NAME: a, POD_NAMESPACE: test}, fires: [waits-for-crds], namespaces: {events: [test]}, quiet: [endpoints]}
  - {tag: 2.11.1, quiet: [ingresses, ingress-status, kongplugins, kongclusterplugins, kongingresses, tcpingresses, udpingresses, kongconsumers]}
  - {tag: 2.12.0, clusterWide: [ingresses, ingress-status, kongplugins, kongclusterplugins, kongingresses, tcpingresses, udpingresses, kongconsumers]}
  - {tag: 2.12.0, args: [--feature-gates=Gateway=false, --update-status=false], quiet: [waits-for-crds, ingress-status]}
  - {tag: 3.5.13, args: [--enable-controller-kongplugin=false, --enable-controller-kongclusterplugin=false, --enable-controller-kongingress=false, --enable-controller-tcpingress=false, --enable-controller-udpingress=false, --enable-controller-kongconsumer=false], quiet: [kongplugins, kongclusterplugins, kongingresses, tcpingresses, udpingresses, kongconsumers]}
  - {tag: 3.5.13, args: [--enable-controller-ingress-networkingv1=false, --emit-kubernetes-events=false], env: {POD_NAME: a, POD_NAMESPACE: test}, quiet: [ingresses, events]}
  - {tag: 3.5.13, args: [--watch-namespace=a], namespaces: {secrets: [a], kongplugins: [a]}, clusterWide: [kongclusterplugins]}
  - {tag: 3.5.13, crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io], crdVersions: [v1], quiet: [waits-for-crds]}
  - {tag: 3.5.13, holds: [{apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list]}], quiet: [waits-for-crds]}
  - {tag: 3.5.13, env: {POD_NAME: a}, quiet: [events]}
  - {tag: 3.5.13, env: {POD_NAME: a, POD_NAMESPACE: ops}, namespaces: {events: [ops]}}
  - {tag: 3.5.13, args: [--apiserver-host=], env: {CONTROLLER_KUBECONFIG: /etc/other}, quiet: [secrets, services]}
  - {tag: 3.0.0, crds: [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io], crdVersions: [v1beta1], quiet: [gatewayclasses, gateways]}
