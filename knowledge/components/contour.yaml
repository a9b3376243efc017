apiVersion: rolefit/v1
kind: Component
name: contour
images:
  - projectcontour/contour
  - bitnami/contour
  - bitnamilegacy/contour
title: Contour
repository: https://github.com/projectcontour/contour
programs: [contour]
checked: {from: 1.6.0, through: 1.33.6}
settings:
  inCluster: {type: bool, flags: [incluster], file: &file {flags: [config-path, c]}, keys: [incluster]}
  noElection: {type: bool, flags: [disable-leader-election]}
  lock: {flags: [leader-election-resource-name], default: leader-elect}
  lockNamespace: {flags: [leader-election-resource-namespace], env: [CONTOUR_NAMESPACE], default: projectcontour}
  lockInFile: {file: *file, keys: [leaderelection]}
  namespaces: {type: list, flags: [watch-namespaces]}
  disabled: {type: list, flags: [disable-feature]}
  configName: {flags: [contour-config-name]}
  featureFlags: {type: list, file: *file, keys: [featureFlags]}
  gateway: {file: *file, keys: [gateway.controllerName, gateway.gatewayRef.name]}
  configNamespace: {env: [CONTOUR_NAMESPACE], default: projectcontour}
when:
  - {argument: [serve]}
  - {setting: inCluster, enabled: true}
watches: {setting: namespaces, like: services}
needs:
  - id: extensionservices
    reason: watches ExtensionServices and updates their status
    scope: watched
    rules:
      - {apiGroups: [projectcontour.io], resources: [extensionservices], verbs: [list, watch]}
      - {apiGroups: [projectcontour.io], resources: [extensionservices/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.9.0"}]
    when:
      - {not: {setting: disabled, has: [extensionservices]}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.9.0/internal/k8s/informers.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/internal/k8s/status.go
  - id: ingressclasses
    reason: watches IngressClasses
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
    versions: [{image: ">=1.13.0 <1.21.0", cluster: ">=1.19"}]
    sources:
      - https://github.com/projectcontour/contour/blob/v1.13.0/internal/k8s/informers.go
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
  - id: contourconfigurations
    reason: watches ContourConfigurations
    scope: watched
    rules:
      - {apiGroups: [projectcontour.io], resources: [contourconfigurations], verbs: [list, watch]}
    versions: [{image: ">=1.19.0 <1.25.0"}]
    sources:
      - https://github.com/projectcontour/contour/blob/v1.19.0/internal/k8s/informers.go
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
  - id: own-configuration
    reason: reads the ContourConfiguration that --contour-config-name names
    scope: namespace
    namespace: "${configNamespace}"
    rules:
      - {apiGroups: [projectcontour.io], resources: [contourconfigurations], resourceNames: ["${configName}"], verbs: [get]}
    versions: [{image: ">=1.25.0"}]
    when:
      - {setting: configName, set: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.20.0"}]
    when:
      - {setting: noElection, enabled: false}
      - {setting: lockInFile, set: false, unknown: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.21.0/cmd/contour/serve.go
  - id: opt-in-endpointslices
    reason: watches EndpointSlices if the useEndpointSlices feature flag is on
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.27.0 <1.29.0"}]
    when:
      - {setting: featureFlags, has: [useEndpointSlices]}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.27.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.27.0/apis/projectcontour/v1alpha1/contourconfig_helpers.go
  - id: default-endpointslices
    reason: watches EndpointSlices in place of Endpoints by default
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.29.0 <1.31.0"}]
    when:
      - {setting: configName, set: false}
      - {not: {setting: featureFlags, matches: "^useEndpointSlices=(?i:false)$"}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.29.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.29.0/apis/projectcontour/v1alpha1/contourconfig_helpers.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.31.0"}]
    sources:
      - https://github.com/projectcontour/contour/blob/v1.31.0/cmd/contour/serve.go
  - id: gatewayclasses
    reason: watches GatewayClasses and Namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
    versions: [{image: ">=1.20.0"}]
    when:
      - {setting: gateway, set: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
  - id: gateways
    reason: watches Gateways and HTTPRoutes, and writes their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways, httproutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways/status, httproutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.20.0"}]
    when:
      - {setting: gateway, set: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/internal/k8s/status.go
  - id: referencepolicies
    reason: watches ReferencePolicies
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [referencepolicies], verbs: [list, watch]}
    versions: [{image: ">=1.20.0 <1.24.0"}]
    when:
      - {setting: gateway, set: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
  - id: referencegrants
    reason: watches ReferenceGrants
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [referencegrants], verbs: [list, watch]}
    versions: [{image: ">=1.22.0"}]
    when:
      - {setting: gateway, set: true}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.22.0/cmd/contour/serve.go
  - id: tlsroutes
    reason: watches TLSRoutes and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tlsroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.20.0"}]
    when:
      - {setting: gateway, set: true}
      - {not: {setting: disabled, has: [tlsroutes]}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.20.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
  - id: grpcroutes
    reason: watches GRPCRoutes and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [grpcroutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.25.0"}]
    when:
      - {setting: gateway, set: true}
      - {not: {setting: disabled, has: [grpcroutes]}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.25.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
  - id: tcproutes
    reason: watches TCPRoutes and updates their status
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [tcproutes/status], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=1.26.0"}]
    when:
      - {setting: gateway, set: true}
      - {not: {setting: disabled, has: [tcproutes]}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.26.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
  - id: backendtlspolicies
    reason: watches BackendTLSPolicies and ConfigMaps, and updates the status of the policies
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies], verbs: [list, watch]}
      - {apiGroups: [gateway.networking.k8s.io], resources: [backendtlspolicies/status], verbs: [update]}
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    triggers: [list, watch]
    versions: [{image: ">=1.28.0"}]
    when:
      - {setting: gateway, set: true}
      - {not: {setting: disabled, has: [backendtlspolicies]}}
    sources:
      - https://github.com/projectcontour/contour/blob/v1.28.0/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.33.6/cmd/contour/serve.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=1.31.0"}]
    sources:
      - https://github.com/projectcontour/contour/blob/v1.30.5/cmd/contour/serve.go
      - https://github.com/projectcontour/contour/blob/v1.31.0/cmd/contour/serve.go
declined:
  - resources: ["*.networking.x-k8s.io"]
    reason: Before 1.20 it checks whether the cluster serves the alpha Gateway API, and continues without it.
charts:
  - {repository: "https://github.com/bitnami/charts", path: bitnami/contour}
tests:
  - {tag: v1.8.2, args: [serve, --incluster], quiet: [extensionservices]}
  - {tag: v1.9.0, args: [serve, --incluster], fires: [extensionservices]}
  - {tag: v1.9.0, args: [serve, --incluster, --disable-feature=extensionservices], quiet: [extensionservices]}
  - {tag: v1.12.0, cluster: "1.19", args: [serve, --incluster], quiet: [ingressclasses]}
  - {tag: v1.13.0, cluster: "1.19", args: [serve, --incluster], fires: [ingressclasses]}
  - {tag: v1.13.0, cluster: "1.18", args: [serve, --incluster], quiet: [ingressclasses]}
  - {tag: v1.18.3, args: [serve, --incluster], quiet: [contourconfigurations]}
  - {tag: v1.19.0, args: [serve, --incluster], fires: [contourconfigurations]}
  - {tag: v1.19.1, args: [serve, --incluster], quiet: [leader-lease]}
  - tag: v1.19.1
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [gatewayclasses, gateways, referencepolicies, tlsroutes]
  - {tag: v1.20.0, args: [serve, --incluster], fires: [leader-lease], quiet: [gatewayclasses, gateways, referencepolicies, tlsroutes]}
  - {tag: v1.20.0, args: [serve, --incluster, --disable-leader-election], quiet: [leader-lease]}
  - tag: v1.20.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "leaderelection:\n  configmap-name: other\n"}
    quiet: [leader-lease]
  - tag: v1.20.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [gatewayclasses, gateways, referencepolicies, tlsroutes]
  - {tag: v1.20.2, cluster: "1.19", args: [serve, --incluster], fires: [ingressclasses]}
  - {tag: v1.21.0, cluster: "1.19", args: [serve, --incluster], quiet: [ingressclasses]}
  - tag: v1.21.3
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [referencegrants]
  - tag: v1.22.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [referencegrants]
  - {tag: v1.22.0, args: [serve, --incluster], quiet: [referencegrants]}
  - tag: v1.23.6
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [referencepolicies]
  - tag: v1.24.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [referencepolicies]
  - {tag: v1.24.6, args: [serve, --incluster], fires: [contourconfigurations]}
  - {tag: v1.24.6, args: [serve, --incluster, --contour-config-name=contour], quiet: [own-configuration]}
  - tag: v1.24.6
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [grpcroutes]
  - {tag: v1.25.0, args: [serve, --incluster], quiet: [contourconfigurations, own-configuration, grpcroutes]}
  - {tag: v1.25.0, args: [serve, --incluster, --contour-config-name=contour], fires: [own-configuration]}
  - tag: v1.25.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [grpcroutes]
  - tag: v1.25.3
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [tcproutes]
  - tag: v1.26.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [tcproutes]
  - {tag: v1.26.0, args: [serve, --incluster], quiet: [tcproutes]}
  - tag: v1.26.3
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "featureFlags: [useEndpointSlices]\n"}
    quiet: [opt-in-endpointslices]
  - tag: v1.27.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "featureFlags: [useEndpointSlices]\n"}
    fires: [opt-in-endpointslices]
  - {tag: v1.27.0, args: [serve, --incluster], quiet: [opt-in-endpointslices]}
  - tag: v1.27.4
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [backendtlspolicies]
  - tag: v1.28.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    fires: [backendtlspolicies]
  - {tag: v1.28.0, args: [serve, --incluster], quiet: [backendtlspolicies]}
  - tag: v1.28.8
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "featureFlags: [useEndpointSlices]\n"}
    fires: [opt-in-endpointslices]
  - {tag: v1.28.8, args: [serve, --incluster], quiet: [default-endpointslices]}
  - tag: v1.29.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "featureFlags: [useEndpointSlices]\n"}
    quiet: [opt-in-endpointslices]
  - {tag: v1.29.0, args: [serve, --incluster], fires: [default-endpointslices]}
  - tag: v1.29.0
    args: [serve, --incluster, --config-path=/config/contour.yaml]
    files: {/config/contour.yaml: "featureFlags: [useEndpointSlices=false]\n"}
    quiet: [default-endpointslices]
  - {tag: v1.29.0, args: [serve, --incluster, --contour-config-name=contour], quiet: [default-endpointslices]}
  - {tag: v1.30.5, args: [serve, --incluster], fires: [default-endpointslices], quiet: [endpointslices]}
  - {tag: v1.31.0, args: [serve, --incluster], fires: [endpointslices], quiet: [default-endpointslices]}
  - tag: v1.33.6
    args: [serve, --incluster, --config-path=/config/contour.yaml, --disable-feature=tlsroutes]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [tlsroutes]
  - tag: v1.33.6
    args: [serve, --incluster, --config-path=/config/contour.yaml, --disable-feature=grpcroutes]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [grpcroutes]
  - tag: v1.33.6
    args: [serve, --incluster, --config-path=/config/contour.yaml, --disable-feature=tcproutes]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [tcproutes]
  - tag: v1.33.6
    args: [serve, --incluster, --config-path=/config/contour.yaml, --disable-feature=backendtlspolicies]
    files: {/config/contour.yaml: "gateway:\n  gatewayRef: {namespace: edge, name: contour}\n"}
    quiet: [backendtlspolicies]
  - {tag: v1.33.6, args: [certgen, --incluster], quiet: [endpointslices, leader-lease]}
  - {tag: v1.33.6, args: [serve, --kubeconfig=/etc/remote/config], quiet: [endpointslices, leader-lease]}
  - {tag: v1.33.6, args: [serve, --incluster], clusterWide: [extensionservices, endpointslices]}
  - {tag: v1.33.6, args: [serve, --incluster, "--watch-namespaces=a,b"], namespaces: {extensionservices: [a, b], endpointslices: [a, b]}}
  - tag: v1.33.6
    args: [serve, --incluster, --contour-config-name=main]
    env: {CONTOUR_NAMESPACE: edge}
    namespaces: {own-configuration: [edge], leader-lease: [edge]}
    names: {own-configuration: [main], leader-lease: [leader-elect]}
  - {tag: v1.25.0, args: [serve, --incluster, --contour-config-name=main], namespaces: {own-configuration: [projectcontour]}}
  - {tag: v1.30.5, args: [serve, --incluster], used: [endpoints]}
  - {tag: v1.31.0, args: [serve, --incluster], unused: [endpoints]}
