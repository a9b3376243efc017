apiVersion: rolefit/v1
kind: Component
name: traefik
images:
  - traefik
  - library/traefik
title: Traefik
repository: https://github.com/traefik/traefik
programs: [traefik, entrypoint.sh]
checked: {from: 2.0.0, through: 3.7.9}
settings:
  # Traefik ignores its flags when it finds a static configuration file. The file may be TOML, so most of it is read as text.
  config: {file: &file {flags: [configfile], paths: [/etc/traefik/traefik.toml, /etc/traefik/traefik.yaml, /etc/traefik/traefik.yml, /traefik.toml, /traefik.yaml, /traefik.yml, /root/.config/traefik.toml, /root/.config/traefik.yaml, /root/.config/traefik.yml, traefik.toml, traefik.yaml, traefik.yml]}}
  crd: {type: bool, flags: [providers.kubernetescrd]}
  crdOptions: {flags: ["providers.kubernetescrd.*"]}
  ingress: {type: bool, flags: [providers.kubernetesingress]}
  ingressOptions: {flags: ["providers.kubernetesingress.*"]}
  gateway: {type: bool, flags: [providers.kubernetesgateway]}
  gatewayOptions: {flags: ["providers.kubernetesgateway.*"]}
  nginx: {type: bool, flags: [providers.kubernetesingressnginx]}
  nginxOptions: {flags: ["providers.kubernetesingressnginx.*"]}
  crdNamespaced: {type: bool, flags: [providers.kubernetescrd.disableclusterscoperesources]}
  ingressNamespaced: {type: bool, flags: [providers.kubernetesingress.disableclusterscoperesources]}
  noClassLookup: {type: bool, flags: [providers.kubernetesingress.disableingressclasslookup]}
  ingressEndpoint:
    flags: ["providers.kubernetesingress.ingressendpoint.*"]
    file: *file
    keys: [providers.kubernetesIngress.ingressEndpoint]
  experimentalChannel:
    type: bool
    flags: [providers.kubernetesgateway.experimentalchannel]
    file: *file
    keys: [providers.kubernetesGateway.experimentalChannel]
  nginxSelector:
    flags: [providers.kubernetesingressnginx.watchnamespaceselector]
    file: *file
    keys: [providers.kubernetesIngressNGINX.watchNamespaceSelector]
  nginxPublish:
    flags: [providers.kubernetesingressnginx.publishservice, providers.kubernetesingressnginx.publishstatusaddress]
    file: *file
    keys: [providers.kubernetesIngressNGINX.publishService]
  endpoint: {flags: ["providers.kubernetes*.endpoint"], file: *file, keys: ["providers.kubernetes*.endpoint"]}
  crdNamespaces: {type: list, flags: [providers.kubernetescrd.namespaces]}
  crdFileNamespaces: {type: list, file: *file, keys: [providers.kubernetesCRD.namespaces]}
  ingressNamespaces: {type: list, flags: [providers.kubernetesingress.namespaces]}
  ingressFileNamespaces: {type: list, file: *file, keys: [providers.kubernetesIngress.namespaces]}
  gatewayNamespaces: {type: list, flags: [providers.kubernetesgateway.namespaces]}
  gatewayFileNamespaces: {type: list, file: *file, keys: [providers.kubernetesGateway.namespaces]}
  nginxNamespaces: {flags: [providers.kubernetesingressnginx.watchnamespace]}
  nginxFileNamespaces: {file: *file, keys: [providers.kubernetesIngressNGINX.watchNamespace]}
  namespaces:
    type: list
    flags: ["providers.kubernetes*.namespaces", providers.kubernetesingressnginx.watchnamespace]
    file: *file
    keys: ["providers.kubernetes*.namespaces", providers.kubernetesIngressNGINX.watchNamespace]
when:
  - {setting: endpoint, set: false, unknown: true}
# Each provider watches its own namespaces. These entries are for resources that several providers read.
watches:
  in:
    - &crdByFlag
      setting: crdNamespaces
      when:
        - {setting: config, set: false}
        - &crd
          any:
            - all:
                - {setting: config, set: false}
                - {any: [{setting: crd, enabled: true}, {setting: crdOptions, set: true}]}
                - {not: {setting: crd, has: ["false"]}}
            - {setting: config, matches: '(?im)^\s*(\[providers\.kubernetescrd[\].]|kubernetescrd:\s*(\{|true|#|$))'}
    - &crdByFile {setting: crdFileNamespaces, when: [&fileNarrows {setting: config, matches: '(?i)\b(namespaces|watchnamespace)\b'}, *crd]}
    - &ingressByFlag
      setting: ingressNamespaces
      when:
        - {setting: config, set: false}
        - &ingress
          any:
            - all:
                - {setting: config, set: false}
                - {any: [{setting: ingress, enabled: true}, {setting: ingressOptions, set: true}]}
                - {not: {setting: ingress, has: ["false"]}}
            - {setting: config, matches: '(?im)^\s*(\[providers\.kubernetesingress[\].]|kubernetesingress:\s*(\{|true|#|$))'}
    - &ingressByFile {setting: ingressFileNamespaces, when: [*fileNarrows, *ingress]}
    - &gatewayByFlag
      setting: gatewayNamespaces
      when:
        - {setting: config, set: false}
        - &gateway
          any:
            - all:
                - {setting: config, set: false}
                - {any: [{setting: gateway, enabled: true}, {setting: gatewayOptions, set: true}]}
                - {not: {setting: gateway, has: ["false"]}}
            # With the value true, this key and the NGINX provider's key can be under `experimental`, where they start no
            # provider.
            - {setting: config, matches: '(?im)^\s*(\[providers\.kubernetesgateway[\].]|kubernetesgateway:\s*(\{|#|$))'}
    - &gatewayByFile {setting: gatewayFileNamespaces, when: [*fileNarrows, *gateway]}
  like: services
needs:
  - id: extensions-ingresses
    reason: watches Ingresses in the extensions group
    scope: watched
    watches: &ingressWatches {in: [*ingressByFlag, *ingressByFile], like: services}
    rules:
      - {apiGroups: [extensions], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: "<2.5.0", cluster: "<1.22"}]
    when:
      - *ingress
      # If the namespace lists cannot be read, the roles for Services show the namespaces, but only if a single provider runs.
      - &ingressScopeKnown
        any:
          - &listsRead
            any:
              - {not: {setting: namespaces, matches: "[*$%{A-Z]"}}
              - {all: [{setting: config, set: true}, {not: *fileNarrows}]}
          - not:
              any:
                - *crd
                - *gateway
                - &nginx
                  any:
                    - all:
                        - {setting: config, set: false}
                        - {any: [{setting: nginx, enabled: true}, {setting: nginxOptions, set: true}]}
                        - {not: {setting: nginx, has: ["false"]}}
                    - {setting: config, matches: '(?im)^\s*(\[providers\.kubernetesingressnginx[\].]|kubernetesingressnginx:\s*(\{|#|$))'}
    sources:
      - https://github.com/traefik/traefik/blob/v2.4.0/pkg/provider/kubernetes/ingress/client.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 2.5.0 or later.
    versions: [{image: "<2.5.0", cluster: ">=1.22"}]
    when:
      - *ingress
    sources:
      - https://github.com/traefik/traefik/blob/v2.4.0/pkg/provider/kubernetes/ingress/client.go
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions
    scope: watched
    watches: *ingressWatches
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=2.5.0"}]
    when:
      - *ingress
      - *ingressScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.5.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v2.5.0/pkg/provider/kubernetes/ingress/kubernetes.go
  - id: ingress-status
    reason: writes its address to the status of each Ingress
    scope: watched
    watches: *ingressWatches
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=2.5.0"}]
    when:
      - *ingress
      - *ingressScopeKnown
      - {setting: ingressEndpoint, set: true}
    sources:
      - https://github.com/traefik/traefik/blob/v2.5.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress/kubernetes.go
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=2.3.0 <3.1.2", cluster: ">=1.18"}]
    when:
      - *ingress
      - {setting: noClassLookup, enabled: false}
      - {not: {setting: config, matches: '(?i)disableIngressClassLookup\W+true'}}
    sources:
      - https://github.com/traefik/traefik/blob/v2.3.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/ingress/client.go
  - id: cluster-ingressclasses
    reason: watches IngressClasses unless cluster-scoped resources are disabled
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=3.1.2"}]
    when:
      - *ingress
      - {setting: ingressNamespaced, enabled: false}
      - &clusterScoped {not: {setting: config, matches: '(?i)disableClusterScopeResources\W+true'}}
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.2/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.1.2/pkg/provider/kubernetes/ingress/kubernetes.go
  - id: containous-routes
    reason: watches its routing resources in traefik.containo.us
    scope: watched
    watches: &crdWatches {in: [*crdByFlag, *crdByFile], like: services}
    rules:
      - {apiGroups: [traefik.containo.us], resources: [ingressroutes, ingressroutetcps, middlewares, tlsoptions], verbs: [list, watch]}
    versions: [{image: "<3.0.0"}]
    when:
      - *crd
      - &crdScopeKnown {any: [*listsRead, {not: {any: [*ingress, *gateway, *nginx]}}]}
    sources:
      - https://github.com/traefik/traefik/blob/v2.0.0/pkg/provider/kubernetes/crd/client.go
  - id: containous-traefikservices
    reason: watches TraefikServices
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.containo.us], resources: [traefikservices], verbs: [list, watch]}
    versions: [{image: ">=2.1.0 <3.0.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.1.0/pkg/provider/kubernetes/crd/client.go
  - id: containous-udp-tlsstores
    reason: watches IngressRouteUDPs and TLSStores
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.containo.us], resources: [ingressrouteudps, tlsstores], verbs: [list, watch]}
    versions: [{image: ">=2.2.0 <3.0.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.2.0/pkg/provider/kubernetes/crd/client.go
  - id: containous-serverstransports
    reason: watches ServersTransports
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.containo.us], resources: [serverstransports], verbs: [list, watch]}
    versions: [{image: ">=2.4.0 <3.0.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.4.0/pkg/provider/kubernetes/crd/client.go
  - id: containous-middlewaretcps
    reason: watches MiddlewareTCPs
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.containo.us], resources: [middlewaretcps], verbs: [list, watch]}
    versions: [{image: ">=2.5.0 <3.0.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.5.0/pkg/provider/kubernetes/crd/client.go
  - id: traefik-io
    reason: watches its resources in the traefik.io group
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.io], resources: [ingressroutes, ingressroutetcps, ingressrouteudps, middlewares, middlewaretcps, serverstransports, tlsoptions, tlsstores, traefikservices], verbs: [list, watch]}
    versions: [{image: ">=2.10.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v2.10.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v2.10.0/pkg/provider/kubernetes/crd/kubernetes.go
  - id: serverstransporttcps
    reason: watches ServersTransportTCPs
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [traefik.io], resources: [serverstransporttcps], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v3.0.0/pkg/provider/kubernetes/crd/client.go
  - id: configmaps
    reason: watches ConfigMaps for its custom resources
    scope: watched
    watches: *crdWatches
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=3.4.0-rc.1"}]
    when:
      - *crd
      - *crdScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v3.4.0-rc1/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.4.0/pkg/provider/kubernetes/crd/client.go
  - id: endpoints
    reason: watches Endpoints
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: "<3.1.0"}]
    when:
      - {any: [*crd, *ingress]}
    sources:
      - https://github.com/traefik/traefik/blob/v3.0.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.0.0/pkg/provider/kubernetes/ingress/client.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=3.1.0", cluster: ">=1.21"}]
    when:
      - any:
          - *crd
          - *ingress
          - *gateway
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/gateway/client.go
  - id: nodes
    reason: watches Nodes, for NodePort load balancing
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=3.1.0"}]
    when:
      - {any: [{all: [*crd, {setting: crdNamespaced, enabled: false}]}, {all: [*ingress, {setting: ingressNamespaced, enabled: false}]}]}
      - *clusterScoped
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.1.2/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.1.2/pkg/provider/kubernetes/ingress/client.go
  - id: gatewayclasses
    reason: watches GatewayClasses and Namespaces, and marks its own GatewayClasses as accepted
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses/status], verbs: [update]}
    versions: [{image: ">=3.1.0"}]
    when:
      - *gateway
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/gateway/client.go
  - id: gateways
    reason: watches Gateways and HTTPRoutes, and writes their status
    scope: watched
    watches: &gatewayWatches {in: [*gatewayByFlag, *gatewayByFile], like: services}
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways, httproutes, referencegrants], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways/status, httproutes/status], verbs: [update]}
    versions: [{image: ">=3.1.0"}]
    when:
      - *gateway
      - &gatewayScopeKnown {any: [*listsRead, {not: {any: [*crd, *ingress, *nginx]}}]}
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/gateway/client.go
  - id: grpcroutes
    reason: watches GRPCRoutes and updates their status
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=3.2.0-rc.1"}]
    when:
      - *gateway
      - *gatewayScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v3.2.0-rc1/pkg/provider/kubernetes/gateway/client.go
      - https://github.com/traefik/traefik/blob/v3.2.0/pkg/provider/kubernetes/gateway/client.go
  - id: experimental-routes
    reason: watches TCPRoutes and TLSRoutes, and updates their status, if the experimental channel is on
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes, tlsroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes/status, tlsroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=3.1.0"}]
    when:
      - *gateway
      - *gatewayScopeKnown
      - {setting: experimentalChannel, enabled: true}
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/gateway/client.go
  - id: tlsroutes
    reason: watches TLSRoutes and updates their status, even if the experimental channel is off
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=3.7.0-rc.1"}]
    when:
      - *gateway
      - *gatewayScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.0-rc.1/pkg/provider/kubernetes/gateway/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/gateway/client.go
  - id: experimental-backendtlspolicies
    reason: watches BackendTLSPolicies and ConfigMaps, and updates the status of the policies, if the experimental channel is on
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=3.2.0-rc.1 <3.6.0-rc.1"}]
    when:
      - *gateway
      - *gatewayScopeKnown
      - {setting: experimentalChannel, enabled: true}
    sources:
      - https://github.com/traefik/traefik/blob/v3.2.0-rc1/pkg/provider/kubernetes/gateway/client.go
      - https://github.com/traefik/traefik/blob/v3.2.0/pkg/provider/kubernetes/gateway/client.go
  - id: backendtlspolicies
    reason: watches BackendTLSPolicies and ConfigMaps, and updates the status of the policies
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=3.6.0-rc.1"}]
    when:
      - *gateway
      - *gatewayScopeKnown
    sources:
      - https://github.com/traefik/traefik/blob/v3.6.0-rc1/pkg/provider/kubernetes/gateway/client.go
      - https://github.com/traefik/traefik/blob/v3.6.0/pkg/provider/kubernetes/gateway/client.go
  # Before 3.6.2 this provider also needed an experimental flag. With a selector, its namespaces are unknown.
  - id: nginx-provider
    reason: watches Ingresses and EndpointSlices for the Ingress NGINX provider
    scope: watched
    watches: &nginxWatches {in: [{setting: nginxNamespaces, when: [{setting: config, set: false}]}, {setting: nginxFileNamespaces, when: [*fileNarrows]}], like: services}
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=3.6.2"}]
    when:
      - *nginx
      - &nginxScopeKnown {any: [*listsRead, {not: {any: [*crd, *ingress, *gateway]}}]}
      - {setting: nginxSelector, set: false}
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress-nginx/client.go
      - https://github.com/traefik/traefik/blob/v3.6.2/pkg/config/static/static_config.go
  - id: nginx-configmaps
    reason: watches ConfigMaps for the Ingress NGINX provider
    scope: watched
    watches: *nginxWatches
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=3.7.0"}]
    when:
      - *nginx
      - *nginxScopeKnown
      - {setting: nginxSelector, set: false}
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress-nginx/client.go
  - id: nginx-status
    reason: writes its address to the Ingresses of the Ingress NGINX provider
    scope: watched
    watches: *nginxWatches
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=3.6.2"}]
    when:
      - *nginx
      - *nginxScopeKnown
      - {setting: nginxSelector, set: false}
      - {setting: nginxPublish, set: true}
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress-nginx/kubernetes.go
  - id: nginx-namespaces
    reason: lists Namespaces to apply the Ingress NGINX provider's selector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list]}
    versions: [{image: ">=3.6.2"}]
    when:
      - *nginx
      - {setting: nginxSelector, set: true}
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress-nginx/client.go
  - id: services
    reason: watches Services
    scope: watched
    watches: &routeWatches {in: [*crdByFlag, *crdByFile, *ingressByFlag, *ingressByFile], like: services}
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when: [{any: [*crd, *ingress]}]
    sources:
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/cli/loader_file.go
      - https://github.com/traefik/traefik/blob/v2.0.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v2.0.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress/client.go
  - id: secrets
    reason: watches Secrets, and cannot route traffic until it has listed them
    scope: watched
    watches: *routeWatches
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=2.2.0"}]
    when: [{any: [*crd, *ingress]}]
    sources:
      - https://github.com/traefik/traefik/blob/v2.2.0/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/crd/client.go
      - https://github.com/traefik/traefik/blob/v2.2.0/pkg/provider/kubernetes/ingress/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress/client.go
  - id: gateway-backends
    reason: watches Services and Secrets for the Gateway provider
    scope: watched
    watches: *gatewayWatches
    rules:
      - {apiGroups: [""], resources: [secrets, services], verbs: [list, watch]}
    versions: [{image: ">=3.1.0"}]
    when: [*gateway, *gatewayScopeKnown]
    sources:
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/config/static/experimental.go
      - https://github.com/traefik/traefik/blob/v3.1.0/pkg/provider/kubernetes/gateway/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/gateway/client.go
  - id: nginx-backends
    reason: watches Services and Secrets for the Ingress NGINX provider
    scope: watched
    watches: *nginxWatches
    rules:
      - {apiGroups: [""], resources: [secrets, services], verbs: [list, watch]}
    versions: [{image: ">=3.6.2"}]
    when: [*nginx, *nginxScopeKnown, {setting: nginxSelector, set: false}]
    sources:
      - https://github.com/traefik/traefik/blob/v3.6.2/pkg/provider/kubernetes/ingress-nginx/client.go
      - https://github.com/traefik/traefik/blob/v3.7.9/pkg/provider/kubernetes/ingress-nginx/client.go
declined:
  - resources: [pods]
    reason: It reads its own Pod for telemetry attributes, and continues if that is denied.
  - resources: ["*.networking.x-k8s.io", "*.networking.internal.knative.dev"]
    reason: Experimental providers use them, and so does the Gateway provider before 3.1. rolefit grants this only for a denial in a log.
  - resources: [referencegrants/status.gateway.networking.k8s.io]
    reason: The program never writes it.
charts:
  - repository: https://github.com/traefik/traefik-helm-chart
    path: traefik
tests:
  - {tag: v2.0.0, cluster: "1.21", args: [--providers.kubernetesingress], fires: [extensions-ingresses], quiet: [ingress-v1beta1]}
  - {tag: v2.0.0, cluster: "1.22", args: [--providers.kubernetesingress], fires: [ingress-v1beta1], quiet: [extensions-ingresses]}
  - {tag: v2.0.0, cluster: "1.21", args: [--providers.kubernetescrd], quiet: [extensions-ingresses]}
  - {tag: v2.0.0, cluster: "1.22", args: [--providers.kubernetescrd], quiet: [ingress-v1beta1]}
  - {tag: v2.0.0, args: [--providers.kubernetescrd], fires: [containous-routes, endpoints]}
  - {tag: v2.0.0, args: [--providers.kubernetesingress], quiet: [containous-routes]}
  - {tag: v2.0.0, args: [--providers.file.directory=/conf], quiet: [endpoints]}
  - {tag: v2.0.7, args: [--providers.kubernetescrd], quiet: [containous-traefikservices]}
  - {tag: v2.1.0, args: [--providers.kubernetescrd], fires: [containous-traefikservices]}
  - {tag: v2.1.0, args: [--providers.kubernetesingress], quiet: [containous-traefikservices]}
  - {tag: v2.1.9, args: [--providers.kubernetescrd], quiet: [containous-udp-tlsstores]}
  - {tag: v2.2.0, args: [--providers.kubernetescrd], fires: [containous-udp-tlsstores]}
  - {tag: v2.2.0, args: [--providers.kubernetesingress], quiet: [containous-udp-tlsstores]}
  - {tag: v2.2.11, cluster: "1.18", args: [--providers.kubernetesingress], quiet: [ingressclasses]}
  - {tag: v2.3.0, cluster: "1.18", args: [--providers.kubernetesingress], fires: [ingressclasses]}
  - {tag: v2.3.0, cluster: "1.17", args: [--providers.kubernetesingress], quiet: [ingressclasses]}
  - {tag: v2.3.0, cluster: "1.18", args: [--providers.kubernetescrd], quiet: [ingressclasses]}
  - {tag: v2.3.7, args: [--providers.kubernetescrd], quiet: [containous-serverstransports]}
  - {tag: v2.4.0, args: [--providers.kubernetescrd], fires: [containous-serverstransports]}
  - {tag: v2.4.0, args: [--providers.kubernetesingress], quiet: [containous-serverstransports]}
  - {tag: v2.4.14, cluster: "1.21", args: [--providers.kubernetesingress], fires: [extensions-ingresses]}
  - {tag: v2.4.14, cluster: "1.22", args: [--providers.kubernetesingress], fires: [ingress-v1beta1]}
  - {tag: v2.4.14, args: [--providers.kubernetesingress], quiet: [networking-ingresses]}
  - {tag: v2.4.14, args: [--providers.kubernetesingress.ingressendpoint.publishedservice=a/b], quiet: [ingress-status]}
  - {tag: v2.4.14, args: [--providers.kubernetescrd], quiet: [containous-middlewaretcps]}
  - {tag: v2.5.0, cluster: "1.21", args: [--providers.kubernetesingress], quiet: [extensions-ingresses]}
  - {tag: v2.5.0, cluster: "1.22", args: [--providers.kubernetesingress], quiet: [ingress-v1beta1]}
  - {tag: v2.5.0, args: [--providers.kubernetesingress], fires: [networking-ingresses], quiet: [ingress-status, containous-middlewaretcps]}
  - {tag: v2.5.0, args: [--providers.kubernetescrd], fires: [containous-middlewaretcps], quiet: [networking-ingresses]}
  - {tag: v2.5.0, args: [--providers.kubernetesingress=false], quiet: [networking-ingresses]}
  - tag: v2.5.0
    args: [--providers.kubernetesingress.namespaces=a, "--providers.kubernetescrd.namespaces=a,b"]
    namespaces: {networking-ingresses: [a], containous-routes: [a, b], endpoints: [a, b]}
  - tag: v2.5.0
    args: [--providers.kubernetesingress]
    files: {/etc/traefik/traefik.yaml: "providers:\n  file: {}\n"}
    quiet: [networking-ingresses]
  - {tag: v2.5.0, args: [--providers.kubernetesingress.ingressclass=a], fires: [networking-ingresses]}
  - {tag: v2.5.0, files: {/etc/traefik/traefik.yaml: "providers:\n  kubernetesIngress: {}\n"}, fires: [networking-ingresses]}
  - {tag: v2.5.0, files: {/etc/traefik/traefik.toml: "[providers.kubernetesIngress]\n"}, fires: [networking-ingresses]}
  - {tag: v2.5.0, args: [--providers.kubernetesingress.ingressendpoint.publishedservice=a/b], fires: [ingress-status]}
  - {tag: v2.9.10, args: [--providers.kubernetescrd], quiet: [traefik-io]}
  - {tag: v2.10.0, args: [--providers.kubernetescrd], fires: [traefik-io]}
  - {tag: v2.10.0, args: [--providers.kubernetesingress], quiet: [traefik-io]}
  - tag: v2.11.53
    args: [--providers.kubernetescrd]
    fires: [containous-routes, containous-traefikservices, containous-udp-tlsstores, containous-serverstransports, containous-middlewaretcps]
    quiet: [serverstransporttcps]
  - {tag: v3.0.0, args: [--providers.kubernetesingress.disableIngressClassLookup=true], quiet: [ingressclasses]}
  - tag: v3.0.0
    args: [--providers.kubernetescrd]
    fires: [serverstransporttcps]
    quiet: [containous-routes, containous-traefikservices, containous-udp-tlsstores, containous-serverstransports, containous-middlewaretcps]
  - {tag: v3.0.0, args: [--providers.kubernetesingress], quiet: [serverstransporttcps]}
  - {tag: v3.0.4, args: [--providers.kubernetescrd], fires: [endpoints], quiet: [nodes]}
  - {tag: v3.0.4, cluster: "1.21", args: [--providers.kubernetescrd], quiet: [endpointslices]}
  - {tag: v3.0.4, args: [--providers.kubernetesgateway], quiet: [gatewayclasses, gateways]}
  - {tag: v3.0.4, args: [--providers.kubernetesgateway.experimentalchannel=true], quiet: [experimental-routes]}
  - {tag: v3.1.0, args: [--providers.kubernetescrd], fires: [nodes], quiet: [endpoints, gatewayclasses, gateways]}
  - {tag: v3.1.0, cluster: "1.21", args: [--providers.kubernetescrd], fires: [endpointslices]}
  - {tag: v3.1.0, cluster: "1.20", args: [--providers.kubernetescrd], quiet: [endpointslices]}
  - {tag: v3.1.0, cluster: "1.21", args: [--providers.file.directory=/conf], quiet: [endpointslices]}
  - {tag: v3.1.0, cluster: "1.21", args: ["--providers.kubernetescrd.endpoint=https://remote.example"], quiet: [endpointslices]}
  - {tag: v3.1.0, cluster: "1.21", args: [--providers.kubernetesingress], fires: [endpointslices]}
  - {tag: v3.1.0, cluster: "1.21", args: [--providers.kubernetesgateway], fires: [endpointslices]}
  - {tag: v3.1.0, args: [--providers.kubernetesgateway], fires: [gatewayclasses, gateways], quiet: [nodes, experimental-routes]}
  - {tag: v3.1.0, args: [--providers.kubernetesingress], fires: [nodes]}
  - {tag: v3.1.0, args: [--providers.kubernetesgateway.experimentalchannel=true], fires: [experimental-routes]}
  - {tag: v3.1.1, cluster: "1.18", args: [--providers.kubernetesingress], fires: [ingressclasses]}
  - {tag: v3.1.1, args: [--providers.kubernetesingress], quiet: [cluster-ingressclasses]}
  - {tag: v3.1.2, cluster: "1.18", args: [--providers.kubernetesingress], quiet: [ingressclasses]}
  - {tag: v3.1.2, args: [--providers.kubernetesingress], fires: [cluster-ingressclasses]}
  - {tag: v3.1.2, args: [--providers.kubernetesingress.disableClusterScopeResources=true], quiet: [cluster-ingressclasses]}
  - {tag: v3.1.2, args: [--providers.kubernetesingress.disableIngressClassLookup=true], fires: [cluster-ingressclasses]}
  - {tag: v3.1.2, args: [--providers.kubernetescrd.disableClusterScopeResources=true], quiet: [nodes]}
  - tag: v3.1.2
    files: {/etc/traefik/traefik.yaml: "providers:\n  kubernetesCRD:\n    disableClusterScopeResources: true\n"}
    quiet: [nodes]
  - {tag: v3.1.7, args: [--providers.kubernetesgateway], quiet: [grpcroutes]}
  - {tag: v3.1.7, args: [--providers.kubernetesgateway.experimentalchannel=true], quiet: [experimental-backendtlspolicies]}
  - {tag: v3.2.0, args: [--providers.kubernetesgateway], fires: [grpcroutes], quiet: [experimental-backendtlspolicies]}
  - {tag: v3.2.0, args: [--providers.kubernetescrd], quiet: [grpcroutes]}
  - {tag: v3.2.0, args: [--providers.kubernetesgateway.experimentalchannel=true], fires: [experimental-backendtlspolicies]}
  - {tag: v3.3.7, args: [--providers.kubernetescrd], quiet: [configmaps]}
  - {tag: v3.4.0, args: [--providers.kubernetescrd], fires: [configmaps]}
  - {tag: v3.4.0, args: [--providers.kubernetesingress], quiet: [configmaps]}
  - {tag: v3.5.6, args: [--providers.kubernetesgateway.experimentalchannel=true], fires: [experimental-backendtlspolicies]}
  - {tag: v3.5.6, args: [--providers.kubernetesgateway], quiet: [backendtlspolicies]}
  - {tag: v3.6.0, args: [--providers.kubernetesgateway.experimentalchannel=true], quiet: [experimental-backendtlspolicies]}
  - {tag: v3.6.0, args: [--providers.kubernetesgateway], fires: [backendtlspolicies]}
  - {tag: v3.6.0, args: [--providers.kubernetescrd], quiet: [backendtlspolicies]}
  - {tag: v3.6.1, args: [--providers.kubernetesingressnginx], quiet: [nginx-provider]}
  - {tag: v3.6.1, args: [--providers.kubernetesingressnginx.publishservice=a/b], quiet: [nginx-status]}
  - {tag: v3.6.1, args: [--providers.kubernetesingressnginx.watchnamespaceselector=a=b], quiet: [nginx-namespaces]}
  - {tag: v3.6.2, args: [--providers.kubernetesingressnginx], fires: [nginx-provider], quiet: [nginx-status, nginx-namespaces]}
  - {tag: v3.6.2, args: [--providers.kubernetescrd], quiet: [nginx-provider]}
  - {tag: v3.6.2, args: [--providers.kubernetesingressnginx.watchnamespaceselector=a=b], fires: [nginx-namespaces], quiet: [nginx-provider]}
  - {tag: v3.6.2, args: [--providers.kubernetesingressnginx.publishservice=a/b], fires: [nginx-status]}
  - {tag: v3.6.24, args: [--providers.kubernetesgateway], quiet: [tlsroutes]}
  - {tag: v3.6.24, args: [--providers.kubernetesingressnginx], quiet: [nginx-configmaps]}
  - {tag: v3.7.0, args: [--providers.kubernetesgateway], fires: [tlsroutes]}
  - {tag: v3.7.0, args: [--providers.kubernetescrd], quiet: [tlsroutes]}
  - {tag: v3.7.0, args: [--providers.kubernetesingressnginx], fires: [nginx-configmaps]}
  - {tag: v3.7.0, args: [--providers.kubernetesingress], quiet: [nginx-configmaps]}
  - tag: v3.7.0
    args:
      - --providers.kubernetescrd.namespaces=a
      - --providers.kubernetesingress.namespaces=b
      - --providers.kubernetesgateway.namespaces=c
      - --providers.kubernetesingressnginx.watchnamespace=d
    namespaces: {traefik-io: [a], configmaps: [a], networking-ingresses: [b], gateways: [c], nginx-provider: [d], endpointslices: [a, b, c]}
    clusterWide: [nodes, gatewayclasses]
  - tag: v3.7.0
    args: [--providers.kubernetescrd.namespaces=a, --providers.kubernetesingress]
    namespaces: {traefik-io: [a]}
    clusterWide: [networking-ingresses, endpointslices]
  - tag: v3.7.0
    args: [--providers.kubernetescrd.namespaces=ignored]
    files: {/etc/traefik/traefik.yaml: "providers:\n  kubernetesCRD: {namespaces: [a]}\n  kubernetesIngress: {namespaces: [b]}\n"}
    namespaces: {traefik-io: [a], networking-ingresses: [b], endpointslices: [a, b]}
  - tag: v3.7.0
    files: {/etc/traefik/traefik.toml: "[providers.kubernetesCRD]\nnamespaces = ['a']\n[providers.kubernetesIngress]\nnamespaces = ['b']\n"}
    boundIn: [a, b]
    namespaces: {endpointslices: [a, b]}
    unknown: [traefik-io, networking-ingresses]
  - tag: v3.7.0
    files: {/etc/traefik/traefik.toml: "[providers.kubernetesCRD]\nnamespaces = ['a']\n"}
    boundIn: [a]
    namespaces: {traefik-io: [a]}
  - {tag: v2.0.0, args: [--providers.kubernetescrd], clusterWide: [services]}
  - {tag: v2.1.9, args: [--providers.kubernetescrd], quiet: [secrets]}
  - {tag: v2.2.0, args: [--providers.kubernetesingress], clusterWide: [services, secrets]}
  - {tag: v3.0.4, args: [--providers.kubernetesgateway], quiet: [gateway-backends]}
  - {tag: v3.1.0, args: [--providers.kubernetesgateway.namespaces=g], namespaces: {gateway-backends: [g]}, quiet: [services, secrets]}
  - {tag: v3.6.1, args: [--providers.kubernetesingressnginx], quiet: [nginx-backends]}
  - {tag: v3.6.2, args: [--providers.kubernetesingressnginx.watchnamespace=web], namespaces: {nginx-backends: [web]}}
  - {tag: v3.7.9, args: [--providers.kubernetesingressnginx.watchnamespaceselector=a=b], quiet: [nginx-backends]}
  - {tag: v3.7.9, args: [--providers.kubernetesingress.namespaces=a, --providers.kubernetescrd.namespaces=b], namespaces: {services: [a, b], secrets: [a, b]}, quiet: [gateway-backends, nginx-backends]}
  - {tag: v3.7.9, args: [--providers.file.directory=/conf], quiet: [services, secrets]}
  - {tag: v3.7.9, args: [--providers.kubernetescrd], files: {/traefik.yml: "providers:\n  file: {}\n"}, quiet: [services, secrets]}
  - {tag: v3.2.0-rc1, args: [--providers.kubernetesgateway.experimentalchannel=true], fires: [grpcroutes, experimental-backendtlspolicies]}
  - {tag: v3.4.0-rc1, args: [--providers.kubernetescrd], fires: [configmaps]}
  - {tag: v3.6.0-rc1, args: [--providers.kubernetesgateway.experimentalchannel=true], fires: [backendtlspolicies], quiet: [experimental-backendtlspolicies]}
  - {tag: v3.7.0-rc.1, args: [--providers.kubernetesgateway], fires: [tlsroutes]}
  - tag: v3.7.9
    files: {/etc/traefik/traefik.yaml: "experimental:\n  kubernetesGateway: true\n  kubernetesIngressNGINX: true\n"}
    quiet: [gateway-backends, nginx-backends]
  - tag: v3.7.9
    files: {/etc/traefik/traefik.yaml: "providers:\n  kubernetesGateway: {}\n  kubernetesIngressNGINX:\n    watchNamespace: web\n"}
    clusterWide: [gateway-backends]
    namespaces: {nginx-backends: [web]}
  - {tag: v3.7.9, args: ["--providers.kubernetesingressnginx.watchnamespace=a,b"], unknown: [nginx-backends]}
  - {tag: v3.7.9, args: [--providers.kubernetescrd], files: {/root/.config/traefik.yml: "providers:\n  file: {}\n"}, quiet: [services, secrets]}
