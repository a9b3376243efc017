apiVersion: rolefit/v1
kind: Component
name: application-gateway-ingress
images:
  - azure-application-gateway/kubernetes-ingress
title: Azure Application Gateway Ingress Controller
repository: https://github.com/Azure/application-gateway-kubernetes-ingress
programs: [appgw-ingress]
checked: {from: 1.2.0, through: 1.9.8}
settings:
  inCluster: {type: bool, flags: [in-cluster], default: "true"}
  multiCluster: {type: bool, env: [MULTI_CLUSTER_MODE]}
  namespaces: {type: list, env: [KUBERNETES_WATCHNAMESPACE]}
  shared: {type: bool, env: [APPGW_ENABLE_SHARED_APPGW]}
when:
  - {setting: inCluster, enabled: true}
  - {setting: multiCluster, enabled: false}
# KUBERNETES_WATCHNAMESPACE only filters the results. The informers still list the whole cluster.
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions, and writes the address to their status
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, list, watch]}
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=1.5.0", cluster: ">=1.19"}]
    when: [{setting: namespaces, set: false}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.5.0/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.5.0/pkg/k8scontext/supported_apiversion.go
  # If namespaces are set, it gets Ingresses and writes their status only in those. So there are two needs, with different scopes.
  - id: filtered-ingresses
    reason: watches Ingresses in networking.k8s.io in all namespaces, even if it is set to handle only some
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=1.5.0", cluster: ">=1.19"}]
    when: [{setting: namespaces, set: true}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.5.0/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.9.8/pkg/k8scontext/context.go
  - id: filtered-ingress-status
    reason: writes the address to the status of Ingresses in the namespaces that it is set to handle
    scope: watched
    watches: {setting: namespaces}
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get]}
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=1.5.0", cluster: ">=1.19"}]
    when: [{setting: namespaces, set: true}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.5.0/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.9.8/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.9.8/cmd/appgw-ingress/utils.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 1.5.0 or later.
    versions: [{image: "<1.5.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.4.0/pkg/k8scontext/context.go
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=1.5.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.5.0/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.9.8/pkg/k8scontext/context.go
  - id: rewrites
    reason: watches AzureApplicationGatewayRewrites
    scope: cluster
    rules:
      - {apiGroups: [appgw.ingress.azure.io], resources: [azureapplicationgatewayrewrites], verbs: [list, watch]}
    versions: [{image: ">=1.6.0"}]
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.6.0/pkg/k8scontext/context.go
  - id: prohibited-targets
    reason: watches AzureIngressProhibitedTargets if the gateway is shared
    scope: cluster
    rules:
      - {apiGroups: [appgw.ingress.k8s.io], resources: [azureingressprohibitedtargets], verbs: [list, watch]}
    when:
      - {setting: shared, enabled: true}
    sources:
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.2.0/pkg/k8scontext/context.go
      - https://github.com/Azure/application-gateway-kubernetes-ingress/blob/1.9.8/pkg/environment/environment.go
declined:
  - resources: [azureapplicationgatewaybackendpools.appgw.ingress.azure.io, azureapplicationgatewayinstanceupdatestatuses.appgw.ingress.azure.io]
    reason: It creates informers for them, but never starts them.
tests:
  - {tag: 1.2.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: 1.2.0, cluster: "1.21", quiet: [ingress-v1beta1]}
  - {tag: 1.4.0, cluster: "1.19", quiet: [networking-ingresses, ingressclasses]}
  - {tag: 1.4.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: 1.2.0, env: {APPGW_ENABLE_SHARED_APPGW: "true"}, fires: [prohibited-targets]}
  - {tag: 1.5.0, cluster: "1.19", fires: [networking-ingresses, ingressclasses]}
  - {tag: 1.5.0, cluster: "1.18", quiet: [networking-ingresses, ingressclasses]}
  - {tag: 1.5.0, cluster: "1.22", quiet: [ingress-v1beta1]}
  - {tag: 1.5.0, env: {APPGW_ENABLE_SHARED_APPGW: "true"}, fires: [prohibited-targets]}
  - {tag: 1.5.0, quiet: [prohibited-targets]}
  - {tag: 1.5.4, quiet: [rewrites]}
  - {tag: 1.6.0, fires: [rewrites]}
  - {tag: 1.9.8, env: {MULTI_CLUSTER_MODE: "true"}, quiet: [rewrites, ingressclasses]}
  - {tag: 1.9.8, env: {APPGW_ENABLE_SHARED_APPGW: "true"}, clusterWide: [networking-ingresses, rewrites, prohibited-targets]}
  - tag: 1.9.8
    env: {APPGW_ENABLE_SHARED_APPGW: "true", KUBERNETES_WATCHNAMESPACE: "a,b"}
    clusterWide: [filtered-ingresses, rewrites, prohibited-targets]
    namespaces: {filtered-ingress-status: [a, b]}
    quiet: [networking-ingresses]
  - {tag: 1.9.8, env: {KUBERNETES_WATCHNAMESPACE: ""}, clusterWide: [networking-ingresses], quiet: [filtered-ingresses, filtered-ingress-status]}
  - {tag: 1.4.0, cluster: "1.19", env: {KUBERNETES_WATCHNAMESPACE: a}, quiet: [filtered-ingresses, filtered-ingress-status]}
  - {tag: 1.5.0, cluster: "1.19", env: {KUBERNETES_WATCHNAMESPACE: a}, fires: [filtered-ingresses, filtered-ingress-status]}
