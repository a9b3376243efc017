apiVersion: rolefit/v1
kind: Component
name: nginx-gateway-fabric
images:
  - nginx-gateway-fabric
title: NGINX Gateway Fabric
repository: https://github.com/nginx/nginx-gateway-fabric
programs: [gateway]
checked: {from: 1.0.0, through: 2.6.7}
settings:
  namespaces: {type: list, flags: [watch-namespaces]}
  experimental: {type: bool, flags: [gateway-api-experimental-features]}
  snippetsFilters: {type: bool, flags: [snippets-filters]}
  snippets: {type: bool, flags: [snippets]}
  inference: {type: bool, flags: [gateway-api-inference-extension]}
  noElection: {type: bool, flags: [leader-election-disable]}
  lock: {flags: [leader-election-lock-name], default: nginx-gateway-leader-election-lock}
when:
  - {argument: [static-mode, controller]}
watches:
  in:
    - {setting: namespaces}
    - {own: true, when: [{setting: namespaces, set: true}]}
  like: services
needs:
  - id: crds
    reason: watches CRDs to check the Gateway API's version
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=1.1.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.1.0/internal/mode/static/manager.go
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.6.7/internal/controller/manager.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: noElection, enabled: false}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.2.0/internal/mode/static/manager.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.21.0/pkg/leaderelection/leader_election.go
  - id: experimental-backendtlspolicies
    reason: watches BackendTLSPolicies and ConfigMaps, and updates the status of the policies, if experimental features are on
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.2.0 <2.3.0"}]
    when:
      - {setting: experimental, enabled: true}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.2.0/internal/mode/static/manager.go
  - id: grpcroutes
    reason: watches GRPCRoutes and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.3.0/internal/mode/static/manager.go
  - id: nginxproxies
    reason: watches NginxProxies
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [nginxproxies], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.3.0/internal/mode/static/manager.go
  - id: client-policies
    reason: watches ClientSettingsPolicies and ObservabilityPolicies, and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [clientsettingspolicies, observabilitypolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [clientsettingspolicies/status, observabilitypolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.3.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.3.0/internal/mode/static/manager.go
  - id: experimental-tlsroutes
    reason: watches TLSRoutes and updates their status, if experimental features are on
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.4.0 <2.4.0"}]
    when:
      - {setting: experimental, enabled: true}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.4.0/internal/mode/static/manager.go
  - id: snippetsfilters
    reason: watches SnippetsFilters and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [snippetsfilters], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [snippetsfilters/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.5.0"}]
    when:
      - {any: [{setting: snippetsFilters, enabled: true}, {setting: snippets, enabled: true}]}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.5.0/internal/mode/static/manager.go
  - id: upstream-policies
    reason: watches UpstreamSettingsPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [upstreamsettingspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [upstreamsettingspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.6.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v1.6.0/internal/mode/static/manager.go
  - id: inferencepools
    reason: watches InferencePools and updates their status
    scope: watched
    rules:
      - {apiGroups: [inference.networking.k8s.io], resources: [inferencepools], verbs: [list, watch]}
      - {apiGroups: [inference.networking.k8s.io], resources: [inferencepools/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.2.0"}]
    when:
      - {setting: inference, enabled: true}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.2.0/internal/controller/manager.go
  - id: configmaps
    reason: watches ConfigMaps
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=2.3.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.3.0/internal/controller/manager.go
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.6.7/internal/controller/manager.go
  - id: backendtlspolicies
    reason: watches BackendTLSPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.3.0 <2.4.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.3.0/internal/controller/manager.go
  - id: served-backendtlspolicies
    reason: watches BackendTLSPolicies and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.4.0"}]
    when:
      - {served: backendtlspolicies.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
  - id: tcproutes
    reason: watches TCPRoutes and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: experimental, enabled: true}
      - {served: tcproutes.gateway.networking.k8s.io, version: v1alpha2}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
  - id: udproutes
    reason: watches UDPRoutes and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [udproutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [udproutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: experimental, enabled: true}
      - {served: udproutes.gateway.networking.k8s.io, version: v1alpha2}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
  - id: proxy-policies
    reason: watches AuthenticationFilters, ProxySettingsPolicies and RateLimitPolicies, and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [authenticationfilters, proxysettingspolicies, ratelimitpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [authenticationfilters/status, proxysettingspolicies/status, ratelimitpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
  - id: snippetspolicies
    reason: watches SnippetsPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [snippetspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [snippetspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: snippets, enabled: true}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.4.0/internal/controller/manager.go
  - id: tlsroutes
    reason: watches TLSRoutes and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.5.0"}]
    when:
      - {served: tlsroutes.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.5.0/internal/controller/manager.go
  - id: listenersets
    reason: watches ListenerSets and updates their status, if the CRD is installed
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.6.0"}]
    when:
      - {served: listenersets.gateway.networking.k8s.io, version: v1}
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.6.0/internal/controller/manager.go
  - id: wafpolicies
    reason: watches WAFPolicies and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.nginx.org], resources: [wafpolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.nginx.org], resources: [wafpolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.6.0"}]
    sources:
      - https://github.com/nginx/nginx-gateway-fabric/blob/v2.6.0/internal/controller/manager.go
declined:
  - resources: [deployments.apps, daemonsets.apps, replicasets.apps, serviceaccounts, horizontalpodautoscalers.autoscaling, nodes, pods, tokenreviews.authentication.k8s.io]
    reason: The provisioner in 2.0, the agent check and telemetry use them. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/nginx/nginx-gateway-fabric
    path: charts/nginx-gateway-fabric
tests:
  - {tag: 1.0.0, args: [controller], quiet: [crds]}
  - {tag: 1.1.0, args: [controller], fires: [crds], quiet: [leader-lease]}
  - {tag: 1.1.0, args: [controller, --gateway-api-experimental-features], quiet: [experimental-backendtlspolicies]}
  - tag: 1.2.0
    args: [controller]
    fires: [leader-lease]
    quiet: [experimental-backendtlspolicies, grpcroutes, nginxproxies, client-policies]
  - {tag: 1.2.0, args: [controller, --leader-election-disable], quiet: [leader-lease]}
  - {tag: 1.2.0, args: [controller, --gateway-api-experimental-features], fires: [experimental-backendtlspolicies]}
  - {tag: 1.3.0, args: [controller], fires: [grpcroutes, nginxproxies, client-policies]}
  - {tag: 1.3.0, args: [controller, --gateway-api-experimental-features], quiet: [experimental-tlsroutes]}
  - {tag: 1.4.0, args: [controller, --gateway-api-experimental-features], fires: [experimental-tlsroutes]}
  - {tag: 1.4.0, args: [controller], quiet: [experimental-tlsroutes]}
  - {tag: 1.4.0, args: [controller, --snippets-filters], quiet: [snippetsfilters]}
  - {tag: 1.5.0, args: [controller, --snippets-filters], fires: [snippetsfilters]}
  - {tag: 1.5.0, args: [controller], quiet: [snippetsfilters]}
  - {tag: 1.5.1, args: [controller], quiet: [upstream-policies]}
  - {tag: 1.6.0, args: [controller], fires: [upstream-policies]}
  - {tag: 1.6.0, args: [static-mode], fires: [crds]}
  - {tag: 1.6.0, args: [initialize], quiet: [crds, leader-lease]}
  - {tag: 2.1.4, args: [controller, --gateway-api-inference-extension], quiet: [inferencepools]}
  - {tag: 2.2.0, args: [controller, --gateway-api-inference-extension], fires: [inferencepools]}
  - {tag: 2.2.0, args: [controller], quiet: [inferencepools]}
  - {tag: 2.2.2, args: [controller, --gateway-api-experimental-features], fires: [experimental-backendtlspolicies]}
  - {tag: 2.2.2, args: [controller], quiet: [configmaps, backendtlspolicies]}
  - tag: 2.3.0
    args: [controller, --gateway-api-experimental-features]
    fires: [experimental-tlsroutes]
    quiet: [experimental-backendtlspolicies]
  - {tag: 2.3.0, args: [controller], fires: [configmaps, backendtlspolicies], quiet: [proxy-policies]}
  - {tag: 2.3.0, args: [controller], crds: [backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1], quiet: [served-backendtlspolicies]}
  - {tag: 2.3.0, args: [controller, --gateway-api-experimental-features], crds: [tcproutes.gateway.networking.k8s.io], crdVersions: [v1alpha2], quiet: [tcproutes]}
  - {tag: 2.3.0, args: [controller, --gateway-api-experimental-features], crds: [udproutes.gateway.networking.k8s.io], crdVersions: [v1alpha2], quiet: [udproutes]}
  - {tag: 2.3.0, args: [controller, --snippets], quiet: [snippetspolicies]}
  - {tag: 2.4.0, args: [controller, --gateway-api-experimental-features], quiet: [experimental-tlsroutes]}
  - tag: 2.4.0
    args: [controller]
    fires: [proxy-policies]
    quiet: [backendtlspolicies, served-backendtlspolicies, tcproutes, udproutes, snippetspolicies]
  - {tag: 2.4.0, args: [controller], crds: [backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1], fires: [served-backendtlspolicies]}
  - {tag: 2.4.0, args: [controller, --gateway-api-experimental-features], crds: [tcproutes.gateway.networking.k8s.io], crdVersions: [v1alpha2], fires: [tcproutes]}
  - {tag: 2.4.0, args: [controller, --gateway-api-experimental-features], crds: [udproutes.gateway.networking.k8s.io], crdVersions: [v1alpha2], fires: [udproutes]}
  - {tag: 2.4.0, args: [controller, --snippets], fires: [snippetspolicies]}
  - {tag: 2.4.0, args: [controller], crds: [tlsroutes.gateway.networking.k8s.io], crdVersions: [v1], quiet: [tlsroutes]}
  - {tag: 2.5.1, args: [controller], crds: [listenersets.gateway.networking.k8s.io], crdVersions: [v1], quiet: [listenersets]}
  - {tag: 2.5.1, args: [controller], quiet: [wafpolicies]}
  - {tag: 2.5.0, args: [controller], crds: [tlsroutes.gateway.networking.k8s.io], crdVersions: [v1], fires: [tlsroutes]}
  - {tag: 2.6.0, args: [controller], fires: [wafpolicies], quiet: [tlsroutes, listenersets]}
  - {tag: 2.6.0, args: [controller], crds: [listenersets.gateway.networking.k8s.io], crdVersions: [v1], fires: [listenersets]}
  - {tag: 2.6.7, args: [generate-certs], quiet: [crds, leader-lease]}
  - {tag: 2.6.7, args: [controller], clusterWide: [configmaps, grpcroutes, nginxproxies]}
  - tag: 2.6.7
    args: [controller, "--watch-namespaces=a,b"]
    namespaces: {configmaps: [a, b, test], grpcroutes: [a, b, test], nginxproxies: [a, b, test]}
  - {tag: 2.5.0, args: [controller], crds: [tlsroutes.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io], crdVersions: [v1alpha3], quiet: [tlsroutes, served-backendtlspolicies]}
