apiVersion: rolefit/v1
kind: Component
name: aws-load-balancer-controller
images:
  - aws-load-balancer-controller
  - amazon/aws-alb-ingress-controller
title: AWS Load Balancer Controller
repository: https://github.com/kubernetes-sigs/aws-load-balancer-controller
programs: [controller]
checked: {from: 2.0.0, through: 3.5.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  namespace: {flags: [watch-namespace]}
  leaderElect: {type: bool, flags: [enable-leader-election], default: "true"}
  lock: {flags: [leader-election-id], default: aws-load-balancer-controller-leader}
  lockNamespace: {flags: [leader-election-namespace]}
  slices: {type: bool, flags: [enable-endpoint-slices], defaults: [{image: ">=2.14.0", value: "true"}], default: "false"}
  # From 3.2.0 the installed CRDs decide these two gates, so later releases get a grant only for a denial in a log.
  albGateway: {type: bool, flags: [feature-gates], entry: ALBGatewayAPI}
  nlbGateway: {type: bool, flags: [feature-gates], entry: NLBGatewayAPI}
  accelerator: {type: bool, flags: [feature-gates], entry: GlobalAcceleratorController}
  serviceController: {type: bool, flags: [feature-gates], entry: EnableServiceController, default: "true"}
when:
  - {setting: kubeconfig, set: false}
watches: {setting: namespace, like: services}
needs:
  - id: ingressclasses
    reason: watches IngressClasses and IngressClassParams
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
      - {apiGroups: [elbv2.k8s.aws], resources: [ingressclassparams], verbs: [list, watch]}
    versions: [{image: ">=2.2.0 <2.4.0", cluster: ">=1.18"}, {image: ">=2.4.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.2.0/controllers/ingress/group_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/ingress/group_controller.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 2.4.0 or later.
    versions: [{image: "<2.4.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.3.1/controllers/ingress/group_controller.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=2.3.0"}]
    when:
      - {setting: slices, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.3.0/pkg/config/controller_config.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.14.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.14.0/pkg/config/controller_config.go
  - id: leader-configmap
    reason: uses a ConfigMap for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [create]}
    versions: [{image: ">=2.3.0 <2.8.1"}]
    when:
      - {setting: leaderElect, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.3.0/pkg/config/runtime_config.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.8.0/pkg/config/runtime_config.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.5.0"}]
    when:
      - {setting: leaderElect, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.5.0/pkg/config/runtime_config.go
  - id: gatewayclasses
    reason: watches GatewayClasses and writes their status
    scope: cluster
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses/status], verbs: [patch]}
    versions: [{image: ">=2.13.0 <3.2.0"}]
    when:
      - &gateway {any: [{setting: albGateway, enabled: true}, {setting: nlbGateway, enabled: true}]}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.0/controllers/gateway/gateway_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.0/controllers/gateway/utils.go
  - id: gateways
    reason: watches Gateways and their configurations, and writes their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways/status], verbs: [patch]}
      - {apiGroups: [gateway.k8s.aws], resources: [loadbalancerconfigurations, targetgroupconfigurations], verbs: [list, watch]}
    versions: [{image: ">=2.13.0 <3.2.0"}]
    when:
      - *gateway
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.0/controllers/gateway/gateway_controller.go
  - id: alb-routes
    reason: watches HTTPRoutes and GRPCRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes, grpcroutes], verbs: [list, watch]}
    versions: [{image: ">=2.13.0 <3.2.0"}]
    when:
      - {setting: albGateway, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.4/controllers/gateway/gateway_controller.go
  - id: nlb-routes
    reason: watches TCPRoutes, TLSRoutes and UDPRoutes
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes, tlsroutes, udproutes], verbs: [list, watch]}
    versions: [{image: ">=2.13.0 <3.2.0"}]
    when:
      - {setting: nlbGateway, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.4/controllers/gateway/gateway_controller.go
  - id: referencegrants
    reason: watches ReferenceGrants and ListenerRuleConfigurations
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [referencegrants], verbs: [list, watch]}
      - {apiGroups: [gateway.k8s.aws], resources: [listenerruleconfigurations], verbs: [list, watch]}
    versions: [{image: ">=2.13.4 <3.2.0"}]
    when:
      - *gateway
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.4/controllers/gateway/gateway_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.4/main.go
  - id: globalaccelerators
    reason: watches GlobalAccelerators and writes their status
    scope: watched
    rules:
      - {apiGroups: [aga.k8s.aws], resources: [globalaccelerators], verbs: [list, watch]}
      - {apiGroups: [aga.k8s.aws], resources: [globalaccelerators/status], verbs: [patch]}
    versions: [{image: ">=2.17.0"}]
    when:
      - {setting: accelerator, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.17.0/controllers/aga/globalaccelerator_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.17.0/pkg/status/aga/status_updater.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: ingresses
    reason: watches Ingresses and Services
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/ingress/group_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/ingress/group_controller.go
  - id: ingress-status
    reason: adds a finalizer to each Ingress, and writes the load balancer's address to its status
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses, ingresses/status], verbs: [patch]}
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/ingress/group_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/ingress/group_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/pkg/k8s/finalizer.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/pkg/k8s/finalizer.go
  - id: service-status
    reason: adds a finalizer to each Service that it manages, and writes the load balancer's address to its status
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services, services/status], verbs: [patch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: serviceController, enabled: true}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/service/service_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/service/service_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/pkg/k8s/finalizer.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/pkg/k8s/finalizer.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/main.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/main.go
  - id: targetgroupbindings
    reason: watches TargetGroupBindings, adds their finalizer and writes their status
    scope: watched
    rules:
      - {apiGroups: [elbv2.k8s.aws], resources: [targetgroupbindings], verbs: [list, watch, patch]}
      - {apiGroups: [elbv2.k8s.aws], resources: [targetgroupbindings/status], verbs: [patch]}
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/elbv2/targetgroupbinding_controller.go
  - id: pods
    reason: watches Pods to register them as targets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/pkg/k8s/pod_info_repo.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/pkg/k8s/pod_info_repo.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/main.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/main.go
  - id: nodes
    reason: watches Nodes to register them as targets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/elbv2/targetgroupbinding_controller.go
  - id: endpoints
    reason: watches Endpoints
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: slices, enabled: false}
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/elbv2/targetgroupbinding_controller.go
  - id: events
    reason: records Events on the objects that it reconciles
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=2.4.0"}]
    sources:
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/controllers/elbv2/targetgroupbinding_controller.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.0/main.go
      - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/main.go
declined:
  - resources: [listenersets.gateway.networking.k8s.io, listenersets/status.gateway.networking.k8s.io, listenersets/finalizers.gateway.networking.k8s.io]
    reason: It uses API discovery at startup to decide whether to watch them.
  - resources: [albtargetcontrolconfigs.elbv2.k8s.aws]
    reason: Only an optional Pod injector uses it. rolefit grants this only for a denial in a log.
  - resources: [ingressclassparams/status.elbv2.k8s.aws]
    reason: The Ingress controller does not use it.
charts:
  - repository: https://github.com/kubernetes-sigs/aws-load-balancer-controller
    path: helm/aws-load-balancer-controller
    set: [clusterName=replay]
tests:
  - {tag: v2.0.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v2.0.0, cluster: "1.21", quiet: [ingress-v1beta1]}
  - {tag: v2.1.3, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: v2.2.0, cluster: "1.18", fires: [ingressclasses]}
  - {tag: v2.2.0, cluster: "1.17", quiet: [ingressclasses]}
  - {tag: v2.2.4, args: [--enable-endpoint-slices], quiet: [endpointslices]}
  - {tag: v2.2.4, quiet: [leader-configmap]}
  - {tag: v2.3.0, args: [--enable-endpoint-slices], fires: [endpointslices]}
  - {tag: v2.3.0, fires: [leader-configmap], quiet: [endpointslices]}
  - {tag: v2.3.0, args: [--enable-leader-election=false], quiet: [leader-configmap]}
  - {tag: v2.3.1, cluster: "1.18", fires: [ingressclasses]}
  - {tag: v2.3.1, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: v2.4.0, cluster: "1.19", fires: [ingressclasses]}
  - {tag: v2.4.0, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: v2.4.0, cluster: "1.22", quiet: [ingress-v1beta1]}
  - {tag: v2.4.7, quiet: [leader-lease]}
  - {tag: v2.5.0, fires: [leader-lease]}
  - {tag: v2.5.0, args: [--enable-leader-election=false], quiet: [leader-lease]}
  - {tag: v2.8.0, fires: [leader-configmap]}
  - {tag: v2.8.1, quiet: [leader-configmap]}
  - {tag: v2.12.0, args: [--feature-gates=ALBGatewayAPI=true], quiet: [gatewayclasses, gateways, alb-routes]}
  - {tag: v2.12.0, args: [--feature-gates=NLBGatewayAPI=true], quiet: [nlb-routes]}
  - {tag: v2.13.0, args: [--feature-gates=ALBGatewayAPI=true], fires: [gatewayclasses, gateways, alb-routes], quiet: [nlb-routes]}
  - {tag: v2.13.0, quiet: [gatewayclasses, gateways]}
  - {tag: v2.13.0, args: [--feature-gates=NLBGatewayAPI=true], fires: [gatewayclasses, nlb-routes], quiet: [alb-routes]}
  - {tag: v2.13.3, args: [--feature-gates=ALBGatewayAPI=true], quiet: [referencegrants]}
  - {tag: v2.13.4, quiet: [endpointslices, referencegrants]}
  - {tag: v2.13.4, args: [--feature-gates=ALBGatewayAPI=true], fires: [referencegrants]}
  - {tag: v2.14.0, fires: [endpointslices]}
  - {tag: v2.14.0, args: [--enable-endpoint-slices=false], quiet: [endpointslices]}
  - {tag: v2.16.0, args: [--feature-gates=GlobalAcceleratorController=true], quiet: [globalaccelerators]}
  - {tag: v2.17.0, args: [--feature-gates=GlobalAcceleratorController=true], fires: [globalaccelerators]}
  - {tag: v2.17.0, quiet: [globalaccelerators]}
  - {tag: v3.1.0, args: [--feature-gates=ALBGatewayAPI=true], fires: [gatewayclasses, gateways, alb-routes, referencegrants]}
  - {tag: v3.1.0, args: [--feature-gates=NLBGatewayAPI=true], fires: [nlb-routes]}
  - {tag: v3.2.0, args: [--feature-gates=ALBGatewayAPI=true], quiet: [gatewayclasses, gateways, alb-routes, referencegrants]}
  - {tag: v3.2.0, args: [--feature-gates=NLBGatewayAPI=true], quiet: [nlb-routes]}
  - {tag: v3.5.0, args: [--kubeconfig=/etc/remote/config], quiet: [leader-lease, endpointslices]}
  - {tag: v2.17.0, args: [--feature-gates=ALBGatewayAPI=true], clusterWide: [endpointslices, gateways, alb-routes]}
  - tag: v2.17.0
    args: [--feature-gates=ALBGatewayAPI=true, --watch-namespace=shop]
    namespaces: {endpointslices: [shop], gateways: [shop], alb-routes: [shop]}
  - tag: v3.5.0
    args: [--watch-namespace=shop]
    clusterWide: [ingressclasses]
    namespaces: {leader-lease: [test]}
    names: {leader-lease: [aws-load-balancer-controller-leader]}
  - {tag: v2.4.0, fires: [ingresses, ingress-status, service-status, targetgroupbindings, pods, nodes, events]}
  - {tag: v2.3.1, quiet: [ingresses, ingress-status, service-status, targetgroupbindings, pods, nodes, events]}
  - {tag: v3.5.0, clusterWide: [ingresses, ingress-status, service-status, targetgroupbindings, pods, nodes, events], quiet: [endpoints]}
  - tag: v3.5.0
    args: [--watch-namespace=shop]
    namespaces: {ingresses: [shop], ingress-status: [shop], service-status: [shop], targetgroupbindings: [shop], pods: [shop], events: [shop]}
  - {tag: v3.5.0, args: [--feature-gates=EnableServiceController=false], quiet: [service-status]}
  - {tag: v2.4.0, args: [--enable-endpoint-slices=false], fires: [endpoints]}
  - {tag: v2.3.1, args: [--enable-endpoint-slices=false], quiet: [endpoints]}
  - {tag: v3.5.0, args: [--enable-endpoint-slices=false], clusterWide: [endpoints]}
  - {tag: v3.5.0, args: [--enable-endpoint-slices=false, --watch-namespace=shop], namespaces: {endpoints: [shop]}}
