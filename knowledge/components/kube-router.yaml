apiVersion: rolefit/v1
kind: Component
name: kube-router
images:
  - cloudnativelabs/kube-router
title: kube-router
repository: https://github.com/cloudnativelabs/kube-router
programs: [kube-router]
checked: {from: 1.0.0, through: 2.11.1}
settings:
  kubeconfig: {flags: [kubeconfig]}
  master: {flags: [master]}
  firewall: {type: bool, flags: [run-firewall], default: "true"}
  router: {type: bool, flags: [run-router], default: "true"}
  serviceProxy: {type: bool, flags: [run-service-proxy], default: "true"}
  cleanup: {type: bool, flags: [cleanup-config], default: "false"}
  loadBalancer: {type: bool, flags: [run-loadbalancer], default: "false"}
  namespace: {env: [POD_NAMESPACE], default: ""}
when:
  - {setting: kubeconfig, set: false}
  - {setting: master, set: false}
  - {setting: cleanup, enabled: false}
  # With none of these it exits before any request, even with --run-loadbalancer.
  - {any: [{setting: firewall, enabled: true}, {setting: router, enabled: true}, {setting: serviceProxy, enabled: true}]}
needs:
  - id: endpointslices
    reason: watches EndpointSlices, no matter which of its controllers are on
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.0.0"}]
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v2.0.0/pkg/cmd/kube-router.go
      - https://github.com/cloudnativelabs/kube-router/blob/v2.11.1/pkg/cmd/kube-router.go
  - id: load-balancer-lease
    reason: uses a Lease to elect the pod that allocates load balancer addresses
    scope: namespace
    namespace: ${namespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [kube-router-lballoc], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.0.0"}]
    when: [{setting: loadBalancer, enabled: true}]
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v2.0.0/pkg/controllers/lballoc/lballoc.go
  - id: load-balancer-status
    reason: writes allocated addresses to the status of Services
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services/status], verbs: [update]}
    versions: [{image: ">=2.0.0"}]
    when: [{setting: loadBalancer, enabled: true}]
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v2.0.0/pkg/controllers/lballoc/lballoc.go
  - id: cluster-state
    reason: watches Services, Pods, Nodes, Namespaces and NetworkPolicies, no matter which of its controllers are on
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services, pods, nodes, namespaces], verbs: [list, watch]}
      - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v1.0.0/pkg/cmd/kube-router.go
      - https://github.com/cloudnativelabs/kube-router/blob/v2.11.1/pkg/cmd/kube-router.go
  - id: endpoints
    reason: watches Endpoints, no matter which of its controllers are on
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: "<2.6.0"}]
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v1.0.0/pkg/cmd/kube-router.go
      - https://github.com/cloudnativelabs/kube-router/blob/v2.5.0/pkg/cmd/kube-router.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=2.6.0"}]
    sources:
      - https://github.com/cloudnativelabs/kube-router/blob/v2.5.0/pkg/cmd/kube-router.go
      - https://github.com/cloudnativelabs/kube-router/blob/v2.6.0/pkg/cmd/kube-router.go
tests:
  - {tag: v1.6.1, args: [--run-loadbalancer], quiet: [endpointslices, load-balancer-lease, load-balancer-status]}
  - {tag: v2.0.0, args: [--run-loadbalancer], fires: [endpointslices, load-balancer-lease, load-balancer-status]}
  - {tag: v2.11.1, fires: [endpointslices], quiet: [load-balancer-lease, load-balancer-status]}
  - {tag: v2.11.1, args: [--kubeconfig=/var/lib/kube-router/kubeconfig], quiet: [endpointslices]}
  - {tag: v2.5.0, used: [endpoints]}
  - {tag: v2.6.0, unused: [endpoints]}
  - {tag: v2.5.0, clusterWide: [cluster-state, endpoints]}
  - {tag: v2.6.0, fires: [cluster-state], quiet: [endpoints]}
  - {tag: v2.5.0, args: [--run-firewall=false, --run-router=false, --run-service-proxy=false], quiet: [cluster-state, endpoints]}
  - {tag: v2.5.0, args: [--run-router=false, --run-service-proxy=false], fires: [cluster-state, endpoints]}
  - {tag: v2.5.0, args: [--kubeconfig=/etc/other, --master=], quiet: [cluster-state, endpoints]}
