apiVersion: rolefit/v1
kind: Component
name: coredns
images:
  - coredns
  - hardened-coredns
title: CoreDNS
repository: https://github.com/coredns/coredns
programs: [coredns]
checked: {from: 1.6.0, through: 1.14.7}
settings:
  corefile:
    file: {flags: [conf], paths: [/Corefile], required: true}
when:
  # Nearly every CoreDNS in a cluster serves that cluster, so assume this if the Corefile is not in the input.
  - {setting: corefile, matches: '(?m)^\s*kubernetes(\s|$)', unknown: true}
  - not: {setting: corefile, matches: '(?m)^\s*(kubeconfig|endpoint)\s', unknown: false}
# It always watches every namespace. If it can list Services in only some, the need "services" reports that, and the other needs
# grant nothing wider until it is fixed.
watches: {like: services}
needs:
  - id: services
    reason: watches Services, and is not ready until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    sources: &controller
      - https://github.com/coredns/coredns/blob/v1.6.0/plugin/kubernetes/controller.go
      - https://github.com/coredns/coredns/blob/v1.14.7/plugin/kubernetes/controller.go
  - id: namespaces
    reason: watches Namespaces, and is not ready until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    sources: *controller
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions:
      # These releases request only v1beta1, and fall back to Endpoints if the cluster does not serve it.
      - {image: ">=1.8.1 <1.8.4", cluster: ">=1.19 <1.25"}
      - {image: ">=1.8.4 <1.11.0", cluster: ">=1.19"}
      - {image: ">=1.11.0", cluster: ">=1.21"}
    when:
      - not: {setting: corefile, matches: '(?m)^\s*noendpoints(\s|$)', unknown: false}
    sources:
      - https://github.com/coredns/coredns/blob/v1.8.1/plugin/kubernetes/kubernetes.go
      - https://github.com/coredns/coredns/blob/v1.10.1/plugin/kubernetes/kubernetes.go
      - https://github.com/coredns/coredns/blob/v1.12.2/plugin/kubernetes/controller.go
  - id: endpoints
    reason: watches Endpoints, because it cannot use this cluster's EndpointSlices
    scope: watched
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [list, watch]}
    versions:
      - {image: ">=1.8.1 <1.8.4", cluster: ">=1.25"}
      - {image: "<1.11.0", cluster: "<1.19"}
      - {image: "<1.8.1"}
    when:
      - not: {setting: corefile, matches: '(?m)^\s*noendpoints(\s|$)', unknown: false}
    sources: [https://github.com/coredns/coredns/blob/v1.8.1/plugin/kubernetes/kubernetes.go]
  - id: cluster-too-old
    reason: reads EndpointSlices only from discovery.k8s.io/v1
    finding:
      severity: error
      message: it reads only EndpointSlices v1, which Kubernetes serves from 1.21, so it will never become ready
      remedy: Run CoreDNS 1.10.1 or earlier until the cluster is upgraded. No RBAC rule can fix this.
    versions: [{image: ">=1.11.0", cluster: "<1.21"}]
    when:
      - not: {setting: corefile, matches: '(?m)^\s*noendpoints(\s|$)', unknown: false}
    sources: [https://github.com/coredns/coredns/blob/v1.11.0/plugin/kubernetes/kubernetes.go]
  - id: pods
    reason: watches Pods to verify pod records
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    when:
      - {setting: corefile, matches: '(?m)^\s*pods\s+verified(\s|$)', unknown: false}
    sources: [https://github.com/coredns/coredns/blob/v1.12.2/plugin/kubernetes/kubernetes.go]
  - id: multicluster
    reason: watches ServiceImports and their EndpointSlices
    scope: watched
    rules:
      - {apiGroups: [multicluster.x-k8s.io], resources: [serviceimports], verbs: [list, watch]}
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.12.2"}]
    when:
      - {setting: corefile, matches: '(?m)^\s*multicluster\s', unknown: false}
    sources: [https://github.com/coredns/coredns/blob/v1.12.2/plugin/kubernetes/controller.go]
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=1.11.0"}]
    sources:
      - https://github.com/coredns/coredns/blob/v1.10.1/plugin/kubernetes/controller.go
      - https://github.com/coredns/coredns/blob/v1.11.0/plugin/kubernetes/controller.go
charts:
  - {repository: https://github.com/coredns/helm, path: charts/coredns}
tests:
  - {tag: 1.8.0, cluster: "1.21", fires: [endpoints], quiet: [endpointslices, pods]}
  - {tag: 1.8.1, cluster: "1.18", fires: [endpoints], quiet: [endpointslices]}
  - {tag: 1.8.1, cluster: "1.19", fires: [endpointslices], quiet: [endpoints]}
  - {tag: v1.8.3, cluster: "1.24", fires: [endpointslices], quiet: [endpoints]}
  - {tag: v1.8.3, cluster: "1.25", fires: [endpoints], quiet: [endpointslices]}
  - {tag: v1.8.4, cluster: "1.25", fires: [endpointslices], quiet: [endpoints]}
  - {tag: v1.10.1, cluster: "1.20", fires: [endpointslices], quiet: [cluster-too-old]}
  - {tag: v1.11.0, cluster: "1.20", fires: [cluster-too-old], quiet: [endpointslices]}
  - {tag: v1.11.1-eksbuild.4, cluster: "1.21", fires: [endpointslices], quiet: [cluster-too-old]}
  - {tag: v1.11.0, cluster: "1.20", files: {/Corefile: ".:53 {\n  # kubernetes\n  forward . 192.0.2.1\n}"}, quiet: [cluster-too-old]}
  - {tag: 1.8.0, files: {/Corefile: ". {\n  kubernetes {\n    noendpoints\n  }\n}"}, quiet: [endpoints]}
  - {tag: v1.12.1, files: {/Corefile: ". {\n  kubernetes {\n    kubeconfig /etc/other\n  }\n}"}, quiet: [endpointslices]}
  - {tag: v1.12.1, files: {/Corefile: ". {\n  kubernetes {\n    multicluster clusterset.local\n  }\n}"}, quiet: [multicluster]}
  - tag: v1.12.2
    args: [-conf, /etc/coredns/Corefile]
    files: {/etc/coredns/Corefile: ". {\n  kubernetes {\n    noendpoints\n    pods verified\n    multicluster clusterset.local\n  }\n}"}
    fires: [pods, multicluster]
    quiet: [endpointslices]
  - {tag: v1.12.2, quiet: [multicluster]}
  - {tag: 1.6.0, files: {/Corefile: ". {\n  kubernetes\n}"}, clusterWide: [services, namespaces, endpoints]}
  - {tag: v1.14.7, files: {/Corefile: ". {\n  kubernetes {\n    namespaces a\n  }\n}"}, clusterWide: [services, namespaces, endpointslices]}
  - {tag: v1.14.7, files: {/Corefile: ". {\n  forward . 192.0.2.1\n}"}, quiet: [services, namespaces]}
  - {tag: v1.14.7, fires: [services, namespaces]}
  - {tag: v1.14.7, boundIn: [a], clusterWide: [services, namespaces], namespaces: {endpointslices: [a]}}
  - {tag: 1.10.1, used: [endpoints]}
  - {tag: 1.11.0, unused: [endpoints]}
