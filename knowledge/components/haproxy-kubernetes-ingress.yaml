apiVersion: rolefit/v1
kind: Component
name: haproxy-kubernetes-ingress
images:
  - haproxytech/kubernetes-ingress
title: HAProxy Kubernetes Ingress Controller
repository: https://github.com/haproxytech/kubernetes-ingress
programs: [start.sh, haproxy-ingress-controller]
checked: {from: 1.4.0, through: 3.2.11}
settings:
  external: {type: bool, flags: [external, e]}
  crdJob: {type: bool, flags: [job-check-crd]}
  namespaces: {type: list, flags: [namespace-whitelist]}
  # From 1.6.1 until 1.8.0 it lists the whole cluster in addition to the named namespaces.
  narrows: {type: bool, defaults: [{image: ">=1.6.1 <1.8.0", value: "false"}], default: "true"}
when:
  - {setting: external, enabled: false}
  - {setting: crdJob, enabled: false}
# It also watches the namespace in --configmap=NAMESPACE/NAME, which a setting cannot extract.
watches:
  in: [{setting: namespaces, when: [{setting: narrows, enabled: true}]}]
  like: services
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=1.5.0", cluster: ">=1.14"}]
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.5.0/controller/monitor.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/informers.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.6.1/controller/monitor.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/main.go
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=1.5.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.5.0/controller/monitor.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/informers.go
  - id: endpointslices
    reason: watches EndpointSlices if the cluster serves them
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.7.0", cluster: ">=1.17"}]
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.7.0/controller/monitor.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/informers.go
  - id: crds
    reason: watches CRDs, and does not sync until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
    versions: [{image: ">=1.9.13 <1.10.0"}, {image: ">=1.10.10"}]
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.9.13/pkg/k8s/crs-monitor.go
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/crs-monitor.go
  - id: core-resources
    reason: watches its resources in core.haproxy.org if their CRDs are installed
    scope: watched
    rules:
      - {apiGroups: [core.haproxy.org], resources: [backends, defaults, globals], verbs: [list, watch]}
    versions: [{image: ">=1.7.0 <3.2.0"}]
    when:
      - {served: backends.core.haproxy.org}
      - {served: defaults.core.haproxy.org}
      - {served: globals.core.haproxy.org}
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v1.7.0/controller/crmanager.go
  - id: v1-resources
    reason: watches its resources in ingress.v1.haproxy.org if their CRDs are installed
    scope: watched
    rules:
      - {apiGroups: [ingress.v1.haproxy.org], resources: [backends, defaults, globals], verbs: [list, watch]}
    versions: [{image: ">=1.11.0"}]
    when:
      - {served: backends.ingress.v1.haproxy.org}
      - {served: defaults.ingress.v1.haproxy.org}
      - {served: globals.ingress.v1.haproxy.org}
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/main.go
  - id: v3-resources
    reason: watches its resources in ingress.v3.haproxy.org if their CRDs are installed
    scope: watched
    rules:
      - {apiGroups: [ingress.v3.haproxy.org], resources: [backends, defaults, globals], verbs: [list, watch]}
    versions: [{image: ">=3.2.0"}]
    when:
      - {served: backends.ingress.v3.haproxy.org}
      - {served: defaults.ingress.v3.haproxy.org}
      - {served: globals.ingress.v3.haproxy.org}
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/main.go
  - id: v1-tcps
    reason: watches TCPs in ingress.v1.haproxy.org if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [ingress.v1.haproxy.org], resources: [tcps], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {served: tcps.ingress.v1.haproxy.org}
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/main.go
  - id: v3-tcps
    reason: watches TCPs in ingress.v3.haproxy.org if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [ingress.v3.haproxy.org], resources: [tcps], verbs: [list, watch]}
    versions: [{image: ">=3.2.0"}]
    when:
      - {served: tcps.ingress.v3.haproxy.org}
    sources:
      - https://github.com/haproxytech/kubernetes-ingress/blob/v3.2.11/pkg/k8s/main.go
declined:
  - resources: ["*.gateway.networking.k8s.io"]
    reason: It watches them only if the Gateway CRDs have one exact bundle version.
  - resources: [daemonsets.apps, deployments.apps, replicasets.apps]
    reason: Release 3.2.11 of the controller does not use them.
charts:
  - repository: https://github.com/haproxytech/helm-charts
    path: kubernetes-ingress
tests:
  - {tag: 1.4.13, cluster: "1.14", quiet: [networking-ingresses]}
  - {tag: 1.4.13, cluster: "1.19", quiet: [ingressclasses]}
  - {tag: 1.5.0, cluster: "1.14", fires: [networking-ingresses]}
  - {tag: 1.5.0, cluster: "1.13", quiet: [networking-ingresses]}
  - {tag: 1.5.0, cluster: "1.19", fires: [ingressclasses]}
  - {tag: 1.5.0, cluster: "1.18", quiet: [ingressclasses]}
  - {tag: 1.6.9, cluster: "1.17", quiet: [endpointslices]}
  - {tag: 1.6.9, crds: [backends.core.haproxy.org, defaults.core.haproxy.org, globals.core.haproxy.org], quiet: [core-resources]}
  - {tag: 1.7.0, cluster: "1.17", fires: [endpointslices]}
  - {tag: 1.7.0, cluster: "1.16", quiet: [endpointslices]}
  - {tag: 1.7.0, crds: [backends.core.haproxy.org, defaults.core.haproxy.org, globals.core.haproxy.org], fires: [core-resources]}
  - {tag: 1.7.0, quiet: [core-resources]}
  - {tag: 1.9.12, quiet: [crds]}
  - {tag: 1.9.13, fires: [crds]}
  - {tag: 1.9.15, fires: [crds]}
  - {tag: 1.10.0, quiet: [crds]}
  - {tag: 1.10.9, quiet: [crds]}
  - {tag: 1.10.10, fires: [crds]}
  - tag: 1.10.16
    crds: [backends.ingress.v1.haproxy.org, defaults.ingress.v1.haproxy.org, globals.ingress.v1.haproxy.org]
    quiet: [v1-resources]
  - tag: 1.11.0
    crds: [backends.ingress.v1.haproxy.org, defaults.ingress.v1.haproxy.org, globals.ingress.v1.haproxy.org]
    fires: [v1-resources]
  - {tag: 1.11.0, quiet: [v1-resources]}
  - {tag: 1.11.12, crds: [tcps.ingress.v1.haproxy.org], quiet: [v1-tcps]}
  - {tag: 3.0.0, crds: [tcps.ingress.v1.haproxy.org], fires: [v1-tcps]}
  - {tag: 3.0.0, quiet: [v1-tcps]}
  - {tag: 3.1.17, crds: [backends.core.haproxy.org, defaults.core.haproxy.org, globals.core.haproxy.org], fires: [core-resources]}
  - tag: 3.1.17
    crds: [backends.ingress.v3.haproxy.org, defaults.ingress.v3.haproxy.org, globals.ingress.v3.haproxy.org]
    quiet: [v3-resources]
  - {tag: 3.1.17, crds: [tcps.ingress.v3.haproxy.org], quiet: [v3-tcps]}
  - {tag: 3.2.0, crds: [backends.core.haproxy.org, defaults.core.haproxy.org, globals.core.haproxy.org], quiet: [core-resources]}
  - tag: 3.2.0
    crds: [backends.ingress.v3.haproxy.org, defaults.ingress.v3.haproxy.org, globals.ingress.v3.haproxy.org]
    fires: [v3-resources]
  - {tag: 3.2.0, quiet: [v3-resources, v3-tcps]}
  - {tag: 3.2.0, crds: [tcps.ingress.v3.haproxy.org], fires: [v3-tcps]}
  - {tag: 3.2.11, args: [--job-check-crd], quiet: [crds, endpointslices]}
  - {tag: 3.2.11, args: [--external], quiet: [crds, endpointslices]}
  - {tag: 3.2.11, clusterWide: [networking-ingresses, endpointslices]}
  - tag: 3.2.11
    args: [--namespace-whitelist=a, --namespace-whitelist=b]
    namespaces: {networking-ingresses: [a, b], endpointslices: [a, b]}
  - {tag: 1.6.0, args: [--namespace-whitelist=a], namespaces: {networking-ingresses: [a]}}
  - {tag: 1.6.1, args: [--namespace-whitelist=a], clusterWide: [networking-ingresses]}
  - {tag: 1.8.0, args: [--namespace-whitelist=a], namespaces: {networking-ingresses: [a], endpointslices: [a]}}
