apiVersion: rolefit/v1
kind: Component
name: ingress-nginx
images:
  - ingress-nginx/controller
  - ingress-nginx/controller-chroot
  - kubernetes-ingress-controller/nginx-ingress-controller
  - bitnami/nginx-ingress-controller
  - bitnamilegacy/nginx-ingress-controller
  - rancher/nginx-ingress-controller
title: ingress-nginx
repository: https://github.com/kubernetes/ingress-nginx
programs: [nginx-ingress-controller]
tagPrefixes: [nginx-]
checked: {from: 0.24.0, through: 1.15.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  otherServer: {flags: [apiserver-host]}
  namespace: {flags: [watch-namespace]}
  namespaceSelector: {flags: [watch-namespace-selector]}
  updateStatus: {type: bool, flags: [update-status], default: "true"}
  noElection: {type: bool, flags: [disable-leader-election]}
  lock: {flags: [election-id], default: ingress-controller-leader}
  ingressClass: {flags: [ingress-class], default: nginx}
  publishService: {flags: [publish-service]}
  publishAddress: {flags: [publish-status-address]}
  noSyncEvents: {type: bool, flags: [disable-sync-events]}
when:
  - {setting: kubeconfig, set: false}
  - {setting: otherServer, set: false}
watches: {setting: namespace, like: services}
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.25.0", cluster: ">=1.14"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/c681501c14db856f82e8824e9802b61e32b11054/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/c681501c14db856f82e8824e9802b61e32b11054/internal/k8s/main.go
  - id: networking-ingress-status
    reason: reads each Ingress in networking.k8s.io and writes the address to its status
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get]}
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=0.25.0", cluster: ">=1.14"}]
    when:
      - {setting: updateStatus, enabled: true}
      - {setting: noElection, enabled: false}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/c681501c14db856f82e8824e9802b61e32b11054/internal/ingress/status/status.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/ingress/controller/nginx.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 1.0.0 or later.
    versions: [{image: "<1.0.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.51.0/internal/ingress/controller/store/store.go
  # From 1.0.4 it first tries to list IngressClasses, and ignores them if that is denied.
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=1.0.0 <1.0.4", cluster: ">=1.19"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.0/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.4/cmd/nginx/main.go
  - id: namespaces
    reason: watches Namespaces to apply --watch-namespace-selector
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=1.0.5"}]
    when:
      - {setting: namespaceSelector, set: true}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.5/internal/ingress/controller/store/store.go
  - id: class-leader-configmap
    reason: uses a ConfigMap, named after the election ID and the ingress class, for leader election
    scope: own
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${lock}-${ingressClass}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    versions: [{image: "<1.0.0"}]
    when:
      - {setting: ingressClass, set: true}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.34.0/internal/ingress/controller/status.go
      - https://github.com/kubernetes/ingress-nginx/blob/45a5ab4c1e06fefd112979ad5f206a8a7fc7d92d/internal/ingress/controller/nginx.go
  - id: leader-configmap
    reason: uses a ConfigMap, named after the election ID only, for leader election
    scope: own
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    versions: [{image: ">=1.0.0 <1.3.1"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.0/internal/ingress/controller/nginx.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.0/internal/ingress/controller/status.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {setting: noElection, enabled: false}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.0/internal/ingress/controller/status.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/ingress/controller/nginx.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.4.0", cluster: ">=1.21"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.4.0/internal/ingress/controller/store/store.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: core-watches
    reason: watches Services, Secrets and ConfigMaps
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services, secrets, configmaps], verbs: [list, watch]}
    versions: [{image: ">=0.34.0"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.34.0/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/ingress/controller/store/store.go
  - id: endpoints
    reason: watches Endpoints
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: ">=0.34.0 <1.4.0"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.34.0/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.1/internal/ingress/controller/store/store.go
  - id: own-pod
    reason: reads its own Pod at startup
    scope: own
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=0.42.0"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.42.0/internal/k8s/main.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/k8s/main.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.42.0/cmd/nginx/main.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/cmd/nginx/main.go
  - id: controller-pods
    reason: lists its Pods to publish their nodes' addresses
    scope: own
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    versions: [{image: ">=0.34.0"}]
    when:
      - {setting: updateStatus, enabled: true}
      - {setting: noElection, enabled: false}
      - {setting: publishService, set: false}
      - {setting: publishAddress, set: false}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.34.0/internal/ingress/status/status.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/ingress/status/status.go
  - id: events
    reason: records an Event on each Ingress that it syncs
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.34.0"}]
    when:
      - {setting: noSyncEvents, enabled: false}
      - {setting: namespaceSelector, set: false}
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v0.34.0/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/internal/ingress/controller/store/store.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=1.4.0"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.1/internal/ingress/controller/store/store.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.4.0/internal/ingress/controller/store/store.go
  - id: extensions-ingresses
    reason: uses Ingresses only in networking.k8s.io
    resources: [ingresses.extensions, ingresses/status.extensions]
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.0.0/internal/ingress/controller/store/store.go
  - id: leader-configmap
    reason: uses only a Lease for leader election
    resources: [configmaps]
    verbs: [create, update]
    versions: [{image: ">=1.3.1"}]
    sources:
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.0/internal/ingress/controller/status.go
      - https://github.com/kubernetes/ingress-nginx/blob/controller-v1.3.1/internal/ingress/controller/status.go
declined:
  - resources: [secrets, validatingwebhookconfigurations.admissionregistration.k8s.io]
    reason: Only the chart's certificate Jobs write them, and those run another image.
charts:
  - repository: https://github.com/kubernetes/ingress-nginx
    path: charts/ingress-nginx
tests:
  - {tag: v0.24.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v0.24.0, cluster: "1.21", quiet: [ingress-v1beta1]}
  - {tag: v0.24.0, args: [--ingress-class=internal], fires: [class-leader-configmap]}
  - {tag: v0.24.0, args: [--ingress-class=], quiet: [class-leader-configmap]}
  - {tag: v0.24.1, cluster: "1.14", quiet: [networking-ingresses, networking-ingress-status]}
  - {tag: v0.25.0, cluster: "1.14", fires: [networking-ingresses, networking-ingress-status]}
  - {tag: v0.25.0, cluster: "1.13", quiet: [networking-ingresses, networking-ingress-status]}
  - {tag: v0.25.0, cluster: "1.14", args: [--update-status=false], quiet: [networking-ingress-status]}
  - {tag: v0.51.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v0.51.0, cluster: "1.19", quiet: [ingressclasses]}
  - {tag: v0.51.0, args: [--ingress-class=internal], fires: [class-leader-configmap]}
  - {tag: v0.51.0, quiet: [leader-configmap]}
  - {tag: v1.0.0, cluster: "1.22", quiet: [ingress-v1beta1]}
  - {tag: v1.0.0, cluster: "1.19", fires: [ingressclasses]}
  - {tag: v1.0.0, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: v1.0.0, args: [--ingress-class=internal], quiet: [class-leader-configmap]}
  - {tag: v1.0.0, fires: [leader-configmap]}
  - {tag: v1.0.3, cluster: "1.19", fires: [ingressclasses]}
  - {tag: v1.0.4, cluster: "1.19", quiet: [ingressclasses]}
  - {tag: v1.0.4, args: [--watch-namespace-selector=team=a], quiet: [namespaces]}
  - {tag: v1.0.5, args: [--watch-namespace-selector=team=a], fires: [namespaces]}
  - {tag: v1.0.5, quiet: [namespaces]}
  - {tag: v1.2.1, quiet: [leader-lease]}
  - {tag: v1.3.0, fires: [leader-configmap, leader-lease]}
  - {tag: v1.3.0, args: [--disable-leader-election], quiet: [leader-lease]}
  - {tag: v1.3.1, quiet: [leader-configmap]}
  - {tag: v1.3.1, cluster: "1.21", quiet: [endpointslices]}
  - {tag: v1.4.0, cluster: "1.21", fires: [endpointslices]}
  - {tag: v1.4.0, cluster: "1.20", quiet: [endpointslices]}
  - {tag: v1.15.1, args: [--kubeconfig=/etc/remote/config], quiet: [endpointslices, leader-lease]}
  - {tag: v1.15.1, args: [--disable-leader-election], quiet: [networking-ingress-status, leader-lease]}
  - {tag: v1.15.1, clusterWide: [networking-ingresses, networking-ingress-status, endpointslices]}
  - tag: v1.15.1
    args: [--watch-namespace=shop]
    namespaces: {networking-ingresses: [shop], networking-ingress-status: [shop], endpointslices: [shop]}
  - tag: v1.15.1
    args: [--watch-namespace-selector=team=a, --election-id=edge]
    clusterWide: [endpointslices, namespaces]
    namespaces: {leader-lease: [test]}
    names: {leader-lease: [edge]}
  - {tag: v0.34.0, fires: [core-watches, endpoints, controller-pods, events]}
  - {tag: v0.33.0, quiet: [core-watches, endpoints, controller-pods, events]}
  - {tag: v1.15.1, clusterWide: [core-watches, events], namespaces: {own-pod: [test], controller-pods: [test]}}
  - {tag: v1.15.1, args: [--watch-namespace=shop], namespaces: {core-watches: [shop], events: [shop]}}
  - {tag: v1.4.0, quiet: [endpoints]}
  - {tag: v1.3.1, clusterWide: [endpoints]}
  - {tag: v1.3.1, args: [--watch-namespace=shop], namespaces: {endpoints: [shop]}}
  - {tag: v0.42.0, fires: [own-pod]}
  - {tag: v0.41.2, quiet: [own-pod]}
  - {tag: v1.15.1, args: [--publish-service=test/edge], quiet: [controller-pods]}
  - {tag: v1.15.1, args: [--update-status=false], quiet: [controller-pods]}
  - {tag: v1.15.1, args: [--disable-sync-events], quiet: [events]}
  - {tag: v1.15.1, args: [--watch-namespace-selector=team=a], clusterWide: [core-watches], quiet: [events]}
  - {tag: v1.15.1, args: [--kubeconfig=/etc/remote/config, --apiserver-host=], quiet: [core-watches, own-pod]}
  - {tag: v1.3.1, used: [endpoints]}
  - {tag: v1.4.0, unused: [endpoints]}
  - {tag: v0.49.3, used: [extensions-ingresses]}
  - {tag: v1.0.0, unused: [extensions-ingresses]}
  - {tag: v1.3.0, used: [leader-configmap]}
  - {tag: v1.3.1, unused: [leader-configmap]}
