apiVersion: rolefit/v1
kind: Component
name: envoy-gateway
images:
  - envoyproxy/gateway
title: Envoy Gateway
repository: https://github.com/envoyproxy/gateway
programs: [envoy-gateway]
checked: {from: 0.5.0, through: 1.9.0}
settings:
  ownNamespace: {env: [ENVOY_GATEWAY_NAMESPACE], default: envoy-gateway-system}
  provider: {file: &file {flags: [config-path, c]}, keys: [provider.type]}
  namespaces: {type: list, file: *file, keys: [provider.kubernetes.watch.namespaces]}
  noElection: {type: bool, file: *file, keys: [provider.kubernetes.leaderElection.disable]}
  patchPolicy: {type: bool, file: *file, keys: [extensionApis.enableEnvoyPatchPolicy]}
  backend: {type: bool, file: *file, keys: [extensionApis.enableBackend]}
  watchMode: {file: {flags: [config-path, c]}, keys: [provider.kubernetes.watch.type]}
  deployMode: {file: *file, keys: [provider.kubernetes.deploy.type]}
  daemonSet: {file: *file, keys: [envoyProxy.provider.kubernetes.envoyDaemonSet]}
  # Before 1.0.0 the keys under watch are Go field names, so they are case-sensitive, and 0.5.0 has no type.
  earlyWatchKeys: {type: bool, defaults: [{image: "<1.0.0", value: "true"}], default: "false"}
  # From 1.8.1 it watches ConfigMaps in its own namespace too.
  ownConfigMaps: {type: bool, defaults: [{image: ">=1.8.1", value: "true"}], default: "false"}
  # The API versions in which it looks for optional kinds.
  tlsRouteAPI: {defaults: [{image: "<1.6.0", value: v1alpha2}, {image: "<1.8.0", value: v1alpha3}], default: v1}
  portRouteAPI: {defaults: [{image: "<1.9.0", value: v1alpha2}], default: v1}
  backendTLSAPI: {defaults: [{image: "<1.6.0", value: v1alpha3}], default: v1}
when:
  - {argument: [server, serve]}
  - {not: {setting: provider, has: [Custom, File]}}
  - {any: [{setting: earlyWatchKeys, enabled: false}, {setting: namespaces, set: false}]}
watches:
  in: [{setting: namespaces, when: [{setting: watchMode, has: [Namespaces]}]}]
  like: services
needs:
  - id: envoyproxies
    reason: watches EnvoyProxies in gateway.envoyproxy.io
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyproxies], verbs: [list, watch]}
    versions: [{image: ">=0.6.0 <1.2.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.6.0/internal/provider/kubernetes/controller.go
  - id: served-envoyproxies
    reason: watches EnvoyProxies in gateway.envoyproxy.io if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyproxies], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: envoyproxies.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: policies
    reason: watches ClientTrafficPolicies, BackendTrafficPolicies and SecurityPolicies, and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [clienttrafficpolicies, backendtrafficpolicies, securitypolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [clienttrafficpolicies/status, backendtrafficpolicies/status, securitypolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=0.6.0 <1.2.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.6.0/internal/provider/kubernetes/controller.go
  - id: served-policies
    reason: watches ClientTrafficPolicies, BackendTrafficPolicies and SecurityPolicies, and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [clienttrafficpolicies, backendtrafficpolicies, securitypolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [clienttrafficpolicies/status, backendtrafficpolicies/status, securitypolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: clienttrafficpolicies.gateway.envoyproxy.io}
      - {served: backendtrafficpolicies.gateway.envoyproxy.io}
      - {served: securitypolicies.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: patchpolicies
    reason: watches EnvoyPatchPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoypatchpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoypatchpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=0.6.0 <1.2.0"}]
    when:
      - {setting: patchPolicy, enabled: true}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.6.0/internal/provider/kubernetes/controller.go
  - id: served-patchpolicies
    reason: watches EnvoyPatchPolicies and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoypatchpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoypatchpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: patchPolicy, enabled: true}
      - {served: envoypatchpolicies.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: backendtlspolicies
    reason: watches BackendTLSPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.0.0 <1.2.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.0.0/internal/provider/kubernetes/controller.go
  - id: served-backendtlspolicies
    reason: watches BackendTLSPolicies and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: backendtlspolicies.gateway.networking.k8s.io, version: "${backendTLSAPI}"}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: extensionpolicies
    reason: watches EnvoyExtensionPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyextensionpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyextensionpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.1.0 <1.2.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/provider/kubernetes/controller.go
  - id: served-extensionpolicies
    reason: watches EnvoyExtensionPolicies and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyextensionpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [envoyextensionpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: envoyextensionpolicies.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: backends
    reason: watches Backends and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [backends], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [backends/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.1.0 <1.2.0"}]
    when:
      - {setting: backend, enabled: true}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/provider/kubernetes/controller.go
  - id: served-backends
    reason: watches Backends and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [backends], verbs: [list, watch]}
      - {apiGroups: [gateway.envoyproxy.io], resources: [backends/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: backend, enabled: true}
      - {served: backends.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: served-httproutefilters
    reason: watches HTTPRouteFilters if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.envoyproxy.io], resources: [httproutefilters], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: httproutefilters.gateway.envoyproxy.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: listenersets
    reason: watches ListenerSets and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.8.0 <1.9.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.8.0/internal/provider/kubernetes/controller.go
  - id: served-listenersets
    reason: watches ListenerSets and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.9.0"}]
    when:
      - {served: listenersets.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: serviceimports
    reason: watches ServiceImports if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [multicluster.x-k8s.io], resources: [serviceimports], verbs: [list, watch]}
    versions: [{image: ">=0.6.0"}]
    when:
      - {served: serviceimports.multicluster.x-k8s.io}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.6.0/internal/provider/kubernetes/controller.go
  - id: configmaps
    reason: watches ConfigMaps
    scope: watched
    watches:
      in:
        - {setting: namespaces, when: [{setting: watchMode, has: [Namespaces]}]}
        - {setting: ownNamespace, when: [{setting: watchMode, has: [Namespaces]}, {setting: ownConfigMaps, enabled: true}]}
      like: services
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.0.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.0.0/api/v1alpha1/envoygateway_helpers.go
      - https://github.com/envoyproxy/gateway/blob/v1.8.1/internal/provider/kubernetes/kubernetes.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${ownNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [5b9825d2.gateway.envoyproxy.io], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.1.0"}]
    when:
      - {setting: noElection, enabled: false}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/provider/kubernetes/kubernetes.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.21.0/pkg/leaderelection/leader_election.go
  # From 1.6.0 the namespaces of this informer depend on the deployment mode.
  - id: daemonsets
    reason: watches DaemonSets
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
    versions: [{image: ">=1.2.0 <1.6.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
  - id: gatewayclasses
    reason: watches GatewayClasses and Nodes, and marks its own GatewayClasses as accepted
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses/status], verbs: [update]}
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.5.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/status_updater.go
  - id: gateways
    reason: watches Gateways, HTTPRoutes and ReferenceGrants, and writes the status of Gateways and HTTPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways, httproutes, referencegrants], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways/status, httproutes/status], verbs: [update]}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.5.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/status_updater.go
  - id: route-backends
    reason: watches Services, EndpointSlices and Secrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets, services], verbs: [list, watch]}
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.5.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: other-routes
    reason: watches GRPCRoutes, TLSRoutes, TCPRoutes and UDPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes, tcproutes, tlsroutes, udproutes], verbs: [list, watch]}
    versions: [{image: "<1.2.0"}]
    sources:
      - https://github.com/envoyproxy/gateway/blob/v0.5.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/provider/kubernetes/controller.go
  - id: served-grpcroutes
    reason: watches GRPCRoutes if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: grpcroutes.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: served-tlsroutes
    reason: watches TLSRoutes if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: tlsroutes.gateway.networking.k8s.io, version: "${tlsRouteAPI}"}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: served-tcproutes
    reason: watches TCPRoutes if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: tcproutes.gateway.networking.k8s.io, version: "${portRouteAPI}"}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: served-udproutes
    reason: watches UDPRoutes if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [udproutes], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {served: udproutes.gateway.networking.k8s.io, version: "${portRouteAPI}"}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.2.0/internal/provider/kubernetes/controller.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/provider/kubernetes/controller.go
  - id: proxies
    reason: creates and patches the Deployment, Service, ConfigMap and ServiceAccount of each proxy, in the controller's namespace
    scope: namespace
    namespace: "${ownNamespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps, serviceaccounts, services], verbs: [create, patch]}
      - {apiGroups: [apps], resources: [deployments], verbs: [create, patch]}
    versions: [{image: ">=1.1.0"}]
    when:
      - {not: {setting: deployMode, has: [GatewayNamespace]}}
      - {setting: daemonSet, set: false}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/infrastructure/kubernetes/infra_resource.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/infrastructure/kubernetes/infra_resource.go
      - https://github.com/envoyproxy/gateway/blob/v1.1.0/internal/infrastructure/kubernetes/infra_client.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/infrastructure/kubernetes/proxy_infra.go
  - id: gateway-namespace-proxies
    reason: creates and patches the Deployment, Service, ConfigMap and ServiceAccount of each proxy, in the Gateway's namespace
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps, serviceaccounts, services], verbs: [create, patch]}
      - {apiGroups: [apps], resources: [deployments], verbs: [create, patch]}
    versions: [{image: ">=1.4.0"}]
    when:
      - {setting: deployMode, has: [GatewayNamespace]}
      - {setting: daemonSet, set: false}
      - {not: {setting: watchMode, has: [NamespaceSelector]}}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.4.0/internal/infrastructure/kubernetes/proxy_infra.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/infrastructure/kubernetes/proxy_infra.go
      - https://github.com/envoyproxy/gateway/blob/v1.4.0/internal/infrastructure/kubernetes/infra_resource.go
      - https://github.com/envoyproxy/gateway/blob/v1.9.0/internal/infrastructure/kubernetes/infra_resource.go
  - id: proxy-tokens
    reason: creates TokenReviews to authenticate proxies that run in their Gateways' namespaces
    scope: cluster
    rules:
      - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
    versions: [{image: ">=1.4.0"}]
    when:
      - {setting: deployMode, has: [GatewayNamespace]}
    sources:
      - https://github.com/envoyproxy/gateway/blob/v1.4.0/internal/xds/server/kubejwt/tokenreview.go
      - https://github.com/envoyproxy/gateway/blob/v1.4.0/internal/xds/server/runner/runner.go
declined:
  - resources: [pods, pods/binding]
    reason: The topology injector uses them. rolefit grants this only for a denial in a log.
  - resources: [xlistenersets.gateway.networking.x-k8s.io]
    reason: Only 1.7 has this experimental kind. rolefit grants this only for a denial in a log.
tests:
  - {tag: v0.5.0, args: [server], quiet: [envoyproxies, policies]}
  - tag: v0.5.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    quiet: [patchpolicies]
  - {tag: v0.5.0, args: [server], crds: [serviceimports.multicluster.x-k8s.io], quiet: [serviceimports]}
  - {tag: v0.6.0, args: [server], fires: [envoyproxies, policies], quiet: [patchpolicies, backendtlspolicies, serviceimports, configmaps]}
  - tag: v0.6.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    fires: [patchpolicies]
  - {tag: v0.6.0, args: [server], crds: [serviceimports.multicluster.x-k8s.io], fires: [serviceimports]}
  - {tag: v1.0.0, args: [server], fires: [backendtlspolicies, configmaps]}
  - {tag: v1.0.2, args: [server], quiet: [extensionpolicies, leader-lease]}
  - tag: v1.0.2
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    quiet: [backends]
  - {tag: v1.1.0, args: [server], fires: [extensionpolicies, leader-lease], quiet: [backends]}
  - tag: v1.1.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    fires: [backends]
  - tag: v1.1.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "provider:\n  kubernetes:\n    leaderElection: {disable: true}\n"}
    quiet: [leader-lease]
  - {tag: v1.1.4, args: [server], fires: [envoyproxies, policies, backendtlspolicies, extensionpolicies], quiet: [daemonsets]}
  - {tag: v1.1.4, args: [server], crds: [envoyproxies.gateway.envoyproxy.io], quiet: [served-envoyproxies]}
  - tag: v1.1.4
    args: [server]
    crds: [clienttrafficpolicies.gateway.envoyproxy.io, backendtrafficpolicies.gateway.envoyproxy.io, securitypolicies.gateway.envoyproxy.io]
    quiet: [served-policies]
  - tag: v1.1.4
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    fires: [patchpolicies]
  - tag: v1.1.4
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    crds: [envoypatchpolicies.gateway.envoyproxy.io]
    quiet: [served-patchpolicies]
  - {tag: v1.1.4, args: [server], crds: [backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha3], quiet: [served-backendtlspolicies]}
  - {tag: v1.1.4, args: [server], crds: [envoyextensionpolicies.gateway.envoyproxy.io], quiet: [served-extensionpolicies]}
  - tag: v1.1.4
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    fires: [backends]
  - tag: v1.1.4
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    crds: [backends.gateway.envoyproxy.io]
    quiet: [served-backends]
  - {tag: v1.1.4, args: [server], crds: [httproutefilters.gateway.envoyproxy.io], quiet: [served-httproutefilters]}
  - tag: v1.2.0
    args: [server]
    fires: [daemonsets]
    quiet: [envoyproxies, served-envoyproxies, policies, served-policies, served-patchpolicies, backendtlspolicies, served-backendtlspolicies, extensionpolicies, served-extensionpolicies, served-backends, served-httproutefilters]
  - {tag: v1.2.0, args: [server], crds: [envoyproxies.gateway.envoyproxy.io], fires: [served-envoyproxies]}
  - tag: v1.2.0
    args: [server]
    crds: [clienttrafficpolicies.gateway.envoyproxy.io, backendtrafficpolicies.gateway.envoyproxy.io, securitypolicies.gateway.envoyproxy.io]
    fires: [served-policies]
  - tag: v1.2.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    quiet: [patchpolicies]
  - tag: v1.2.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableEnvoyPatchPolicy: true}\n"}
    crds: [envoypatchpolicies.gateway.envoyproxy.io]
    fires: [served-patchpolicies]
  - {tag: v1.2.0, args: [server], crds: [backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha3], fires: [served-backendtlspolicies]}
  - {tag: v1.2.0, args: [server], crds: [envoyextensionpolicies.gateway.envoyproxy.io], fires: [served-extensionpolicies]}
  - tag: v1.2.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    quiet: [backends]
  - tag: v1.2.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "extensionApis: {enableBackend: true}\n"}
    crds: [backends.gateway.envoyproxy.io]
    fires: [served-backends]
  - {tag: v1.2.0, args: [server], crds: [httproutefilters.gateway.envoyproxy.io], fires: [served-httproutefilters]}
  - {tag: v1.5.9, args: [server], fires: [daemonsets]}
  - {tag: v1.6.0, args: [server], quiet: [daemonsets]}
  - {tag: v1.7.5, args: [server], quiet: [listenersets]}
  - {tag: v1.8.0, args: [server], fires: [listenersets]}
  - {tag: v1.8.3, args: [server], fires: [listenersets]}
  - {tag: v1.8.3, args: [server], crds: [listenersets.gateway.networking.k8s.io], crdVersions: [v1], quiet: [served-listenersets]}
  - {tag: v1.9.0, args: [server], quiet: [listenersets, served-listenersets]}
  - {tag: v1.9.0, args: [server], crds: [listenersets.gateway.networking.k8s.io], crdVersions: [v1], fires: [served-listenersets]}
  - {tag: v1.9.0, args: [certgen], quiet: [configmaps, leader-lease]}
  - tag: v1.9.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "provider: {type: Custom}\n"}
    quiet: [configmaps, leader-lease]
  - {tag: v1.8.0, args: [server], clusterWide: [listenersets, configmaps]}
  - tag: v1.8.0
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "provider: {kubernetes: {watch: {type: Namespaces, namespaces: [a, b]}}}"}
    namespaces: {listenersets: [a, b], configmaps: [a, b]}
  - tag: v1.8.1
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "provider: {kubernetes: {watch: {type: Namespaces, namespaces: [a, b]}}}"}
    env: {ENVOY_GATEWAY_NAMESPACE: edge}
    namespaces: {listenersets: [a, b], configmaps: [a, b, edge], leader-lease: [edge]}
  - tag: v1.8.1
    args: [server, --config-path=/config/eg.yaml]
    files: {/config/eg.yaml: "provider: {kubernetes: {watch: {type: NamespaceSelector, namespaces: [a, b]}}}"}
    clusterWide: [listenersets, configmaps]
  - {tag: v0.5.0, args: [server], clusterWide: [gatewayclasses, gateways, route-backends, other-routes], quiet: [proxies]}
  - {tag: v1.1.0, args: [server], crds: [grpcroutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io], crdVersions: [v1, v1alpha2], namespaces: {proxies: [envoy-gateway-system]}, quiet: [served-grpcroutes, served-tlsroutes, served-tcproutes, served-udproutes]}
  - {tag: v1.2.0, args: [server], crds: [grpcroutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io], crdVersions: [v1, v1alpha2], fires: [served-grpcroutes, served-tlsroutes, served-tcproutes, served-udproutes], quiet: [other-routes]}
  - {tag: v1.9.0, args: [server], unknown: [served-grpcroutes, served-tlsroutes, served-tcproutes, served-udproutes], quiet: [gateway-namespace-proxies, proxy-tokens]}
  - {tag: v1.3.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {deploy: {type: GatewayNamespace}}}"}, quiet: [gateway-namespace-proxies, proxy-tokens]}
  - {tag: v1.4.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {deploy: {type: GatewayNamespace}}}"}, clusterWide: [gateway-namespace-proxies, proxy-tokens], quiet: [proxies]}
  - {tag: v1.9.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {deploy: {type: GatewayNamespace}, watch: {type: Namespaces, namespaces: [a]}}}"}, namespaces: {gateway-namespace-proxies: [a], gateways: [a]}}
  - {tag: v0.5.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {watch: {Namespaces: [a]}}}"}, quiet: [gateways, route-backends, other-routes]}
  - {tag: v0.6.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {watch: {type: Namespaces, namespaces: [a]}}}"}, quiet: [gateways, route-backends, other-routes]}
  - {tag: v1.0.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {watch: {type: Namespaces, namespaces: [a]}}}"}, namespaces: {gateways: [a], route-backends: [a], other-routes: [a]}}
  - {tag: v1.9.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "provider: {kubernetes: {deploy: {type: GatewayNamespace}, watch: {type: NamespaceSelector}}}"}, fires: [proxy-tokens], quiet: [gateway-namespace-proxies]}
  - {tag: v1.7.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "envoyProxy: {provider: {kubernetes: {envoyDaemonSet: {}}}}"}, quiet: [proxies]}
  - {tag: v1.7.0, args: [server, -c, /c/eg.yaml], files: {/c/eg.yaml: "{provider: {kubernetes: {deploy: {type: GatewayNamespace}}}, envoyProxy: {provider: {kubernetes: {envoyDaemonSet: {}}}}}"}, quiet: [gateway-namespace-proxies]}
  - {tag: v1.6.0, args: [server], crds: [tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha2], fires: [served-tcproutes, served-udproutes], quiet: [served-tlsroutes, served-backendtlspolicies]}
  - {tag: v1.6.0, args: [server], crds: [tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha3], fires: [served-tlsroutes], quiet: [served-backendtlspolicies]}
  - {tag: v1.9.0, args: [server], crds: [tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha2], quiet: [served-tlsroutes, served-tcproutes, served-udproutes]}
  - {tag: v1.9.0, args: [server], crds: [tlsroutes.gateway.networking.k8s.io, tcproutes.gateway.networking.k8s.io, udproutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1], fires: [served-tlsroutes, served-tcproutes, served-udproutes, served-backendtlspolicies]}
