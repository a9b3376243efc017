apiVersion: rolefit/v1
kind: Component
name: external-dns
images:
  - external-dns
title: ExternalDNS
repository: https://github.com/kubernetes-sigs/external-dns
programs: [external-dns]
checked: {from: 0.7.0, through: 0.22.0}
settings:
  kubeconfig: {flags: [kubeconfig, server, master], env: [EXTERNAL_DNS_KUBECONFIG, EXTERNAL_DNS_SERVER, EXTERNAL_DNS_MASTER]}
  webhookServer: {type: bool, flags: [webhook-server], env: [EXTERNAL_DNS_WEBHOOK_SERVER]}
  source: {type: list, flags: [source], env: [EXTERNAL_DNS_SOURCE]}
  namespace: {flags: [namespace], env: [EXTERNAL_DNS_NAMESPACE]}
  serviceTypes: {type: list, flags: [service-type-filter], env: [EXTERNAL_DNS_SERVICE_TYPE_FILTER]}
  gatewayNamespace: {flags: [gateway-namespace], env: [EXTERNAL_DNS_GATEWAY_NAMESPACE]}
  listenerSets: {type: bool, flags: [gateway-listener-sets], env: [EXTERNAL_DNS_GATEWAY_LISTENER_SETS]}
  crdKind: {flags: [crd-source-kind], env: [EXTERNAL_DNS_CRD_SOURCE_KIND], default: DNSEndpoint}
  crdVersion: {flags: [crd-source-apiversion], env: [EXTERNAL_DNS_CRD_SOURCE_APIVERSION], default: externaldns.k8s.io/v1alpha1}
  traefikNoNew: {type: bool, flags: [traefik-disable-new], env: [EXTERNAL_DNS_TRAEFIK_DISABLE_NEW]}
  traefikNoLegacy: {type: bool, flags: [traefik-disable-legacy], env: [EXTERNAL_DNS_TRAEFIK_DISABLE_LEGACY]}
  traefikLegacy:
    type: bool
    flags: [traefik-enable-legacy]
    env: [EXTERNAL_DNS_TRAEFIK_ENABLE_LEGACY]
    defaults: [{image: "<0.19.0", value: "true"}]
  emit: {type: list, flags: [events-emit], env: [EXTERNAL_DNS_EVENTS_EMIT]}
when:
  - {setting: kubeconfig, set: false}
  - {setting: webhookServer, enabled: false}
watches: {setting: namespace, like: services}
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.10.0", cluster: ">=1.19"}]
    when:
      - {setting: source, has: [ingress]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/ingress.go
  - id: extensions-ingresses
    reason: watches Ingresses in the extensions group
    scope: watched
    rules:
      - {apiGroups: [extensions], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: "<0.10.0", cluster: "<1.22"}]
    when:
      - {setting: source, has: [ingress]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/ingress.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 0.10.0 or later.
    versions: [{image: "<0.10.0", cluster: ">=1.22"}]
    when:
      - {setting: source, has: [ingress]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.9.0/source/ingress.go
  - id: services
    reason: watches Services
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    when:
      - {setting: source, has: [service, istio-gateway, istio-virtualservice]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/istio_gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/istio_virtualservice.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/gateway.go
  - id: endpoints
    reason: watches Endpoints for the service source
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: "<0.18.0"}]
    when:
      - {setting: source, has: [service]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.17.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/service.go
  - id: service-pods
    reason: watches Pods for the service source
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: "<0.19.0"}]
    when:
      - {setting: source, has: [service]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.18.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/service.go
  - id: service-nodes
    reason: watches Nodes for the service source
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: "<0.19.0"}]
    when:
      - {setting: source, has: [service]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.18.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/service.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.18.0 <0.19.0"}]
    when:
      - {setting: source, has: [service]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.18.0/source/service.go
  - id: service-backends
    reason: watches EndpointSlices and Pods for ClusterIP and NodePort Services
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.19.0"}]
    when:
      - {setting: source, has: [service]}
      - {any: [{setting: serviceTypes, set: false}, {setting: serviceTypes, has: [ClusterIP, NodePort]}]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/service.go
  - id: nodeport-nodes
    reason: watches Nodes for NodePort Services
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=0.19.0"}]
    when:
      - {setting: source, has: [service]}
      - {any: [{setting: serviceTypes, set: false}, {setting: serviceTypes, has: [NodePort]}]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/service.go
  - id: nodes
    reason: watches Nodes for the node and pod sources
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    when:
      - {setting: source, has: [node, pod]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/node.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/pod.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.0/source/node.go
  - id: pods
    reason: watches Pods for the pod source
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.8.0"}]
    when:
      - {setting: source, has: [pod]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/pod.go
  - id: dnsendpoints
    reason: lists DNSEndpoints and writes the observed generation to their status
    scope: watched
    rules:
      - {apiGroups: [externaldns.k8s.io], resources: [dnsendpoints], verbs: [list]}
      - {apiGroups: [externaldns.k8s.io], resources: [dnsendpoints/status], verbs: [update]}
    when:
      - {setting: source, has: [crd]}
      - {setting: crdKind, has: [DNSEndpoint]}
      - {setting: crdVersion, has: ["externaldns.k8s.io/*"]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.20.0/source/crd.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/crd.go
  - id: dnsendpoints-watch
    reason: watches DNSEndpoints
    scope: watched
    rules:
      - {apiGroups: [externaldns.k8s.io], resources: [dnsendpoints], verbs: [list, watch]}
    versions: [{image: ">=0.21.0"}]
    when:
      - {setting: source, has: [crd]}
      - {setting: crdKind, has: [DNSEndpoint]}
      - {setting: crdVersion, has: ["externaldns.k8s.io/*"]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.21.0/source/crd.go
  - id: gateway-namespaces
    reason: watches Namespaces for the Gateway API sources
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: ["gateway-*route"]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/gateway.go
  - id: gateways
    reason: watches Gateways in every namespace
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: ["gateway-*route"]}
      - {setting: gatewayNamespace, set: false}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/gateway.go
  - id: namespace-gateways
    reason: watches Gateways in the namespace that --gateway-namespace names
    scope: namespace
    namespace: "${gatewayNamespace}"
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: ["gateway-*route"]}
      - {setting: gatewayNamespace, set: true}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/gateway.go
  - id: httproutes
    reason: watches HTTPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: [gateway-httproute]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway_httproute.go
  - id: grpcroutes
    reason: watches GRPCRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
    versions: [{image: ">=0.13.2"}]
    when:
      - {setting: source, has: [gateway-grpcroute]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.13.2/source/gateway_grpcroute.go
  - id: tlsroutes
    reason: watches TLSRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: [gateway-tlsroute]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway_tlsroute.go
  - id: tcproutes
    reason: watches TCPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: [gateway-tcproute]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway_tcproute.go
  - id: udproutes
    reason: watches UDPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [udproutes], verbs: [list, watch]}
    versions: [{image: ">=0.12.0"}]
    when:
      - {setting: source, has: [gateway-udproute]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/gateway_udproute.go
  - id: listenersets
    reason: watches ListenerSets
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets], verbs: [list, watch]}
    versions: [{image: ">=0.21.0"}]
    when:
      - {setting: source, has: ["gateway-*route"]}
      - {setting: listenerSets, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/gateway.go
  - id: istio-gateways
    reason: watches Istio Gateways
    scope: watched
    # Older releases watch them in every namespace, even with --namespace.
    watches: {in: [{setting: namespace, image: ">=0.21.0"}]}
    rules:
      - {apiGroups: [networking.istio.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=0.7.4"}]
    when:
      - {setting: source, has: [istio-gateway]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/istio_gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.22.0/source/istio_gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.4/source/gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.21.0/source/istio_gateway.go
  - id: istio-virtualservices
    reason: watches Istio VirtualServices
    scope: watched
    watches: {in: [{setting: namespace, image: ">=0.12.0"}]}
    rules:
      - {apiGroups: [networking.istio.io], resources: [virtualservices], verbs: [list, watch]}
    versions: [{image: ">=0.7.4"}]
    when:
      - {setting: source, has: [istio-virtualservice]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/istio_virtualservice.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.4/source/virtualservice.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/source/istio_virtualservice.go
  - id: istio-virtualservice-gateway-reads
    reason: reads the Istio Gateways that VirtualServices name
    scope: watched
    rules:
      - {apiGroups: [networking.istio.io], resources: [gateways], verbs: [get]}
    versions: [{image: ">=0.7.3 <0.16.0"}]
    when:
      - {setting: source, has: [istio-virtualservice]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/istio_virtualservice.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.15.1/source/istio_virtualservice.go
      - https://github.com/kubernetes-sigs/external-dns/pull/2564
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.3/source/virtualservice.go
  - id: istio-virtualservice-gateways
    reason: watches the Istio Gateways that VirtualServices name
    scope: watched
    rules:
      - {apiGroups: [networking.istio.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=0.16.0"}]
    when:
      - {setting: source, has: [istio-virtualservice]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.16.0/source/istio_virtualservice.go
  - id: istio-ingresses
    reason: watches Ingresses for the Istio sources
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.19.0"}]
    when:
      - {setting: source, has: [istio-gateway, istio-virtualservice]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/istio_gateway.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/istio_virtualservice.go
  - id: traefik-routes
    reason: watches Traefik's routes
    scope: watched
    rules:
      - {apiGroups: [traefik.io], resources: [ingressroutes, ingressroutetcps, ingressrouteudps], verbs: [list, watch]}
    versions: [{image: ">=0.13.6"}]
    when:
      - {setting: source, has: [traefik-proxy]}
      - {setting: traefikNoNew, enabled: false}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.13.6/source/traefik_proxy.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.14.1/source/traefik_proxy.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/traefik_proxy.go
  - id: traefik-legacy-routes
    reason: watches Traefik's routes in traefik.containo.us
    scope: watched
    rules:
      - {apiGroups: [traefik.containo.us], resources: [ingressroutes, ingressroutetcps, ingressrouteudps], verbs: [list, watch]}
    versions: [{image: ">=0.13.6"}]
    when:
      - {setting: source, has: [traefik-proxy]}
      - {setting: traefikLegacy, enabled: true}
      - {setting: traefikNoLegacy, enabled: false}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.13.6/source/traefik_proxy.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.14.1/source/traefik_proxy.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/source/traefik_proxy.go
  - id: contour-httpproxies
    reason: watches Contour's HTTPProxies
    scope: watched
    rules:
      - {apiGroups: [projectcontour.io], resources: [httpproxies], verbs: [list, watch]}
    versions: [{image: ">=0.7.4"}]
    when:
      - {setting: source, has: [contour-httpproxy]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/contour_httpproxy.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.4/source/httpproxy.go
  - id: openshift-routes
    reason: watches OpenShift Routes
    scope: watched
    rules:
      - {apiGroups: [route.openshift.io], resources: [routes], verbs: [list, watch]}
    versions: [{image: ">=0.7.2"}]
    when:
      - {setting: source, has: [openshift-route]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/openshift_route.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.7.2/source/ocproute.go
  - id: kong-tcpingresses
    reason: watches Kong's TCPIngresses
    scope: watched
    rules:
      - {apiGroups: [configuration.konghq.com], resources: [tcpingresses], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    when:
      - {setting: source, has: [kong-tcpingress]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.9.0/source/kong_tcpingress.go
  - id: ambassador-hosts
    reason: watches Ambassador's Hosts
    scope: watched
    rules:
      - {apiGroups: [getambassador.io], resources: [hosts], verbs: [list, watch]}
    versions: [{image: ">=0.8.0"}]
    when:
      - {setting: source, has: [ambassador-host]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.8.0/source/ambassador_host.go
  - id: f5-virtualservers
    reason: watches F5's VirtualServers
    scope: watched
    rules:
      - {apiGroups: [cis.f5.com], resources: [virtualservers], verbs: [list, watch]}
    versions: [{image: ">=0.13.4"}]
    when:
      - {setting: source, has: [f5-virtualserver]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.13.4/source/f5_virtualserver.go
  - id: f5-transportservers
    reason: watches F5's TransportServers
    scope: watched
    rules:
      - {apiGroups: [cis.f5.com], resources: [transportservers], verbs: [list, watch]}
    versions: [{image: ">=0.16.0"}]
    when:
      - {setting: source, has: [f5-transportserver]}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.16.0/source/f5_transportserver.go
  - id: events
    reason: creates Events about the DNS records that it writes
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
    triggers: [create]
    versions: [{image: ">=0.19.0"}]
    when:
      - {setting: emit, set: true}
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/pkg/events/controller.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.19.0/controller/execute.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=0.18.0"}]
    when: [{not: {setting: source, has: [unstructured]}}]
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.17.0/source/service.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.18.0/source/service.go
  - id: extensions-ingresses
    reason: reads Ingresses only from networking.k8s.io
    resources: [ingresses.extensions]
    versions: [{image: ">=0.10.0"}]
    when: [{not: {setting: source, has: [unstructured]}}]
    sources:
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.9.0/source/ingress.go
      - https://github.com/kubernetes-sigs/external-dns/blob/v0.10.0/source/ingress.go
declined:
  - resources: ["*.gloo.solo.io", "*.gateway.solo.io", routegroups.zalando.org]
    reason: The Gloo and Skipper sources have their own namespace and credential flags. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/kubernetes-sigs/external-dns
    path: charts/external-dns
tests:
  - {tag: v0.7.0, cluster: "1.21", args: [--source=ingress], fires: [extensions-ingresses], quiet: [ingress-v1beta1]}
  - {tag: v0.7.0, cluster: "1.22", args: [--source=ingress], fires: [ingress-v1beta1], quiet: [extensions-ingresses]}
  - {tag: v0.7.0, cluster: "1.21", args: [--source=fake], quiet: [extensions-ingresses]}
  - {tag: v0.7.0, cluster: "1.22", args: [--source=fake], quiet: [ingress-v1beta1]}
  - {tag: v0.7.0, args: [--source=crd], fires: [dnsendpoints]}
  - {tag: v0.7.0, args: [--source=fake], quiet: [dnsendpoints]}
  - {tag: v0.7.0, args: [--source=crd, --crd-source-apiversion=example.com/v1], quiet: [dnsendpoints]}
  - {tag: v0.7.0, args: [--source=node], clusterWide: [nodes]}
  - {tag: v0.7.6, args: [--source=pod], quiet: [pods]}
  - {tag: v0.7.6, args: [--source=ambassador-host], quiet: [ambassador-hosts]}
  - {tag: v0.8.0, args: [--source=node], fires: [nodes]}
  - {tag: v0.8.0, args: [--source=fake], quiet: [nodes, pods, ambassador-hosts]}
  - {tag: v0.8.0, args: [--source=pod], fires: [pods]}
  - {tag: v0.8.0, args: [--source=kong-tcpingress], quiet: [kong-tcpingresses]}
  - {tag: v0.8.0, args: [--source=ambassador-host], fires: [ambassador-hosts]}
  - {tag: v0.9.0, cluster: "1.19", args: [--source=ingress], quiet: [networking-ingresses]}
  - {tag: v0.9.0, cluster: "1.21", args: [--source=ingress], fires: [extensions-ingresses]}
  - {tag: v0.9.0, cluster: "1.22", args: [--source=ingress], fires: [ingress-v1beta1]}
  - {tag: v0.9.0, args: [--source=service], clusterWide: [services, endpoints, service-pods, service-nodes]}
  - {tag: v0.7.0, args: [--source=service, --namespace=a], namespaces: {services: [a], endpoints: [a], service-pods: [a]}, clusterWide: [service-nodes]}
  - {tag: v0.7.3, args: [--source=istio-gateway], quiet: [istio-gateways]}
  - {tag: v0.7.3, args: [--source=istio-virtualservice], fires: [istio-virtualservice-gateway-reads], quiet: [istio-virtualservices]}
  - {tag: v0.7.3, args: [--source=contour-httpproxy], quiet: [contour-httpproxies]}
  - {tag: v0.7.1, args: [--source=openshift-route], quiet: [openshift-routes]}
  - {tag: v0.9.0, args: [--source=kong-tcpingress], fires: [kong-tcpingresses]}
  - {tag: v0.9.0, args: [--source=fake], quiet: [kong-tcpingresses]}
  - {tag: v0.10.0, cluster: "1.19", args: [--source=ingress], fires: [networking-ingresses]}
  - {tag: v0.10.0, cluster: "1.18", args: [--source=ingress], quiet: [networking-ingresses]}
  - {tag: v0.10.0, cluster: "1.19", args: [--source=fake], quiet: [networking-ingresses]}
  - {tag: v0.10.0, cluster: "1.21", args: [--source=ingress], quiet: [extensions-ingresses]}
  - {tag: v0.10.0, cluster: "1.22", args: [--source=ingress], quiet: [ingress-v1beta1]}
  - {tag: v0.10.0, args: [--source=service], fires: [services, endpoints, service-pods, service-nodes]}
  - tag: v0.10.0
    args: [--source=fake]
    quiet: [services, endpoints, service-pods, service-nodes, istio-gateways, istio-virtualservices, contour-httpproxies, openshift-routes]
  - {tag: v0.7.4, args: [--source=istio-gateway], fires: [istio-gateways]}
  - {tag: v0.7.4, args: [--source=istio-virtualservice], fires: [istio-virtualservices]}
  - {tag: v0.7.4, args: [--source=contour-httpproxy], fires: [contour-httpproxies]}
  - {tag: v0.7.2, args: [--source=openshift-route], fires: [openshift-routes]}
  - {tag: v0.11.1, args: [--source=gateway-httproute], quiet: [gateway-namespaces, gateways, httproutes]}
  - {tag: v0.11.1, args: [--source=gateway-httproute, --gateway-namespace=edge], quiet: [namespace-gateways]}
  - {tag: v0.11.1, args: [--source=gateway-tlsroute], quiet: [tlsroutes]}
  - {tag: v0.11.1, args: [--source=gateway-tcproute], quiet: [tcproutes]}
  - {tag: v0.11.1, args: [--source=gateway-udproute], quiet: [udproutes]}
  - {tag: v0.12.0, args: [--source=gateway-httproute], fires: [gateway-namespaces, gateways, httproutes], quiet: [namespace-gateways]}
  - tag: v0.12.0
    args: [--source=fake]
    quiet: [gateway-namespaces, gateways, namespace-gateways, httproutes, tlsroutes, tcproutes, udproutes]
  - {tag: v0.12.0, args: [--source=gateway-httproute, --gateway-namespace=edge], fires: [namespace-gateways], quiet: [gateways]}
  - {tag: v0.12.0, args: [--source=gateway-tlsroute], fires: [tlsroutes]}
  - {tag: v0.12.0, args: [--source=gateway-tcproute], fires: [tcproutes]}
  - {tag: v0.12.0, args: [--source=gateway-udproute], fires: [udproutes]}
  - {tag: v0.13.1, args: [--source=gateway-grpcroute], quiet: [grpcroutes]}
  - {tag: v0.13.2, args: [--source=gateway-grpcroute], fires: [grpcroutes]}
  - {tag: v0.13.2, args: [--source=fake], quiet: [grpcroutes]}
  - {tag: v0.13.2, args: [--source=f5-virtualserver], quiet: [f5-virtualservers]}
  - {tag: v0.13.4, args: [--source=f5-virtualserver], fires: [f5-virtualservers]}
  - {tag: v0.13.4, args: [--source=fake], quiet: [f5-virtualservers]}
  - {tag: v0.13.5, args: [--source=traefik-proxy], quiet: [traefik-routes, traefik-legacy-routes]}
  - {tag: v0.13.6, args: [--source=traefik-proxy], fires: [traefik-routes, traefik-legacy-routes]}
  - {tag: v0.13.6, args: [--source=fake], quiet: [traefik-routes, traefik-legacy-routes]}
  - {tag: v0.13.6, args: [--source=traefik-proxy, --traefik-disable-new], quiet: [traefik-routes]}
  - {tag: v0.13.6, args: [--source=traefik-proxy, --traefik-disable-legacy], quiet: [traefik-legacy-routes]}
  - {tag: v0.15.1, args: [--source=fake], quiet: [istio-virtualservice-gateway-reads]}
  - {tag: v0.15.1, args: [--source=istio-virtualservice], fires: [istio-virtualservice-gateway-reads], quiet: [istio-virtualservice-gateways]}
  - {tag: v0.15.1, args: [--source=f5-transportserver], quiet: [f5-transportservers]}
  - {tag: v0.16.0, args: [--source=istio-virtualservice], fires: [istio-virtualservice-gateways], quiet: [istio-virtualservice-gateway-reads]}
  - {tag: v0.16.0, args: [--source=fake], quiet: [istio-virtualservice-gateways, f5-transportservers]}
  - {tag: v0.16.0, args: [--source=f5-transportserver], fires: [f5-transportservers]}
  - {tag: v0.17.0, args: [--source=service], fires: [endpoints], quiet: [endpointslices]}
  - tag: v0.18.0
    args: [--source=service]
    fires: [service-pods, service-nodes, endpointslices]
    quiet: [endpoints, service-backends, nodeport-nodes]
  - {tag: v0.18.0, args: [--source=fake], quiet: [endpointslices]}
  - {tag: v0.18.0, args: [--source=istio-gateway], quiet: [istio-ingresses]}
  - {tag: v0.18.0, args: [--events-emit=RecordReady], quiet: [events]}
  - tag: v0.19.0
    args: [--source=service]
    fires: [service-backends, nodeport-nodes]
    quiet: [service-pods, service-nodes, endpointslices]
  - {tag: v0.19.0, args: [--source=fake], quiet: [service-backends, nodeport-nodes, istio-ingresses]}
  - {tag: v0.19.0, args: [--source=service, --service-type-filter=LoadBalancer], quiet: [service-backends]}
  - {tag: v0.19.0, args: [--source=service, --service-type-filter=ClusterIP], fires: [service-backends], quiet: [nodeport-nodes]}
  - {tag: v0.19.0, env: {EXTERNAL_DNS_SOURCE: service}, fires: [service-backends]}
  - {tag: v0.19.0, args: [--source=istio-gateway], fires: [istio-ingresses]}
  - {tag: v0.19.0, args: [--source=traefik-proxy], quiet: [traefik-legacy-routes]}
  - {tag: v0.19.0, args: [--source=traefik-proxy, --traefik-enable-legacy], fires: [traefik-legacy-routes]}
  - {tag: v0.19.0, args: [--events-emit=RecordReady], fires: [events]}
  - {tag: v0.19.0, quiet: [events]}
  - {tag: v0.20.0, args: [--source=crd], quiet: [dnsendpoints-watch]}
  - {tag: v0.20.0, args: [--source=gateway-httproute, --gateway-listener-sets], quiet: [listenersets]}
  - {tag: v0.21.0, args: [--source=crd], fires: [dnsendpoints-watch]}
  - {tag: v0.21.0, args: [--source=fake], quiet: [dnsendpoints-watch, listenersets]}
  - {tag: v0.21.0, args: [--source=gateway-httproute, --gateway-listener-sets], fires: [listenersets]}
  - {tag: v0.21.0, args: [--source=gateway-httproute], quiet: [listenersets]}
  - {tag: v0.22.0, args: [--source=service, --kubeconfig=/etc/remote/config], quiet: [services, service-backends]}
  - {tag: v0.22.0, args: [--source=service, --webhook-server], quiet: [services, service-backends]}
  - {tag: v0.20.0, args: [--source=istio-gateway, --namespace=a], boundIn: [a], clusterWide: [istio-gateways], namespaces: {services: [a]}}
  - {tag: v0.21.0, args: [--source=istio-gateway, --namespace=a], namespaces: {istio-gateways: [a], istio-ingresses: [a]}}
  - {tag: v0.11.1, args: [--source=istio-virtualservice, --namespace=a], clusterWide: [istio-virtualservices]}
  - {tag: v0.12.0, args: [--source=istio-virtualservice, --namespace=a], namespaces: {istio-virtualservices: [a]}}
  - {tag: v0.22.0, args: [--source=gateway-httproute, --namespace=a], namespaces: {httproutes: [a]}, clusterWide: [gateways, gateway-namespaces]}
  - {tag: v0.22.0, args: [--source=gateway-httproute, --gateway-namespace=b], namespaces: {namespace-gateways: [b]}, clusterWide: [httproutes]}
  - {tag: v0.17.0, used: [endpoints]}
  - {tag: v0.18.0, unused: [endpoints]}
  - {tag: v0.18.0, args: [--source=unstructured], used: [endpoints]}
  - {tag: v0.9.0, used: [extensions-ingresses]}
  - {tag: v0.10.0, unused: [extensions-ingresses]}
  - {tag: v0.10.0, args: [--source=unstructured], used: [extensions-ingresses]}
