apiVersion: rolefit/v1
kind: Component
name: haproxy-ingress
images:
  - jcmoraisjr/haproxy-ingress
title: HAProxy Ingress
repository: https://github.com/jcmoraisjr/haproxy-ingress
programs: [dumb-init, start.sh, haproxy-ingress-controller]
checked: {from: 0.10.0, through: 0.16.1}
settings:
  kubeconfig: {flags: [kubeconfig, apiserver-host], env: [KUBECONFIG]}
  runtime: {env: [HAPROXY_INGRESS_RUNTIME]}
  namespace: {flags: [watch-namespace]}
  updateStatus: {type: bool, flags: [update-status], default: "true"}
  acme: {type: bool, flags: [acme-server]}
  watchGateway: {type: bool, flags: [watch-gateway], default: "true"}
  lock: {flags: [election-id]}
  ingressClass: {flags: [ingress-class], default: haproxy}
when:
  - {setting: kubeconfig, set: false}
watches: {setting: namespace, like: services}
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=0.11.0"}]
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.11/pkg/controller/listers.go
  - id: ingress-status
    reason: writes its address to the status of each Ingress
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=0.11.0 <0.15.0"}, {image: ">=0.15.1"}]
    when:
      - {setting: updateStatus, enabled: true}
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.11/pkg/common/ingress/controller/status.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.16.1/pkg/controller/services/cache.go
  - id: ingress-status-patch
    reason: patches the status of each Ingress with its address
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [patch]}
    versions: [{image: ">=0.15.0 <0.15.1"}]
    when:
      - {setting: updateStatus, enabled: true}
      - &newRuntime {not: {setting: runtime, matches: "(?i)^legacy$"}}
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/services/svcstatus.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 0.13.0 or later.
    versions: [{image: "<0.13.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.12/pkg/controller/listers.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.13.0/pkg/controller/listers.go
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=0.12.0", cluster: ">=1.18"}]
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.12/pkg/controller/listers.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/reconciler/watchers.go
  - id: endpointslices
    reason: watches EndpointSlices
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.15.0"}]
    when:
      - *newRuntime
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/reconciler/watchers.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/main.go
  - id: class-lease
    reason: uses a Lease, named after its ingress class, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["class-${ingressClass}.haproxy-ingress.github.io"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.15.0"}]
    when:
      - *newRuntime
      - &elects {any: [{setting: updateStatus, enabled: true}, {setting: acme, enabled: true}, {setting: watchGateway, enabled: true}]}
      - {setting: lock, set: false}
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/config/config.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/config/options.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/launch/launch.go
  - id: leader-lease
    reason: uses a Lease, named after the election ID and its ingress class, for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}-${ingressClass}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.15.0"}]
    when:
      - *newRuntime
      - *elects
      - {setting: lock, set: true}
      - {not: {setting: lock, matches: "%s"}}
    sources:
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/config/config.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/config/options.go
      - https://github.com/jcmoraisjr/haproxy-ingress/blob/v0.15.0/pkg/controller/launch/launch.go
declined:
  - resources: ["*.gateway.networking.k8s.io", "*.networking.x-k8s.io"]
    reason: The installed CRDs decide which kinds and versions it watches. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/haproxy-ingress/charts
    path: haproxy-ingress
tests:
  - {tag: v0.10.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v0.10.0, cluster: "1.21", quiet: [ingress-v1beta1]}
  - {tag: v0.10.19, quiet: [networking-ingresses, ingress-status]}
  - {tag: v0.11.0, fires: [networking-ingresses, ingress-status]}
  - {tag: v0.11.0, args: [--update-status=false], quiet: [ingress-status]}
  - {tag: v0.11.9, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: v0.12.0, cluster: "1.18", fires: [ingressclasses]}
  - {tag: v0.12.0, cluster: "1.17", quiet: [ingressclasses]}
  - {tag: v0.12.22, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v0.13.0, cluster: "1.22", quiet: [ingress-v1beta1]}
  - {tag: v0.14.12, fires: [ingress-status], quiet: [ingress-status-patch, endpointslices, class-lease]}
  - {tag: v0.14.12, args: [--election-id=edge], quiet: [leader-lease]}
  - {tag: v0.15.0, fires: [ingress-status-patch, endpointslices, class-lease], quiet: [ingress-status, leader-lease]}
  - {tag: v0.15.0, args: [--update-status=false], quiet: [ingress-status-patch]}
  - {tag: v0.15.0, env: {HAPROXY_INGRESS_RUNTIME: LEGACY}, quiet: [endpointslices]}
  - {tag: v0.15.0, args: [--election-id=edge], fires: [leader-lease], quiet: [class-lease]}
  - {tag: v0.15.0, args: [--update-status=false, --watch-gateway=false], quiet: [class-lease]}
  - {tag: v0.15.0, args: ["--election-id=edge-%s"], quiet: [leader-lease]}
  - {tag: v0.15.1, fires: [ingress-status], quiet: [ingress-status-patch]}
  - {tag: v0.16.1, args: [--kubeconfig=/etc/remote/config], quiet: [endpointslices]}
  - {tag: v0.16.1, clusterWide: [networking-ingresses, ingress-status, endpointslices]}
  - tag: v0.16.1
    args: [--watch-namespace=shop]
    namespaces: {networking-ingresses: [shop], ingress-status: [shop], endpointslices: [shop]}
  - tag: v0.16.1
    args: [--watch-namespace=shop, --election-id=edge]
    clusterWide: [ingressclasses]
    namespaces: {leader-lease: [test]}
    names: {leader-lease: [edge-haproxy]}
