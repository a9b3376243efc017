apiVersion: rolefit/v1
kind: Component
name: istiod
images:
  - istio/pilot
  - istio-release/pilot
title: istiod
repository: https://github.com/istio/istio
programs: [pilot-discovery]
checked: {from: 1.8.0, through: 1.30.3}
settings:
  otherSource: {flags: [kubeconfig, configDir]}
  external: {type: bool, env: [EXTERNAL_ISTIOD]}
  configSources: {file: {configMap: {name: istio, key: mesh}}, keys: [configSources]}
  namespace: {flags: [namespace, n], env: [POD_NAMESPACE], default: istio-system}
  revision: {env: [REVISION]}
  slices: {type: bool, env: [PILOT_USE_ENDPOINT_SLICE], default: "true"}
  election: {type: bool, env: [ENABLE_LEADER_ELECTION], default: "true"}
  gatewayAPI: {type: bool, env: [PILOT_ENABLE_GATEWAY_API], default: "true"}
  deployer: {type: bool, env: [PILOT_ENABLE_GATEWAY_API_DEPLOYMENT_CONTROLLER], default: "true"}
  ambient: {type: bool, env: [PILOT_ENABLE_AMBIENT]}
  ambientStatus: {type: bool, env: [AMBIENT_ENABLE_STATUS], default: "true"}
  watchNamespace: {env: [ISTIO_WATCH_NAMESPACE]}
  # Releases before 1.18.0 do not read that variable.
  narrows: {type: bool, defaults: [{image: "<1.18.0", value: "false"}], default: "true"}
when:
  - {argument: [discovery]}
  - {setting: otherSource, set: false}
  - {setting: external, enabled: false}
  - {setting: configSources, set: false, unknown: true}
watches:
  in: [{setting: watchNamespace, when: [{setting: narrows, enabled: true}]}]
  like: services
needs:
  - id: telemetries
    reason: watches Telemetries if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [telemetry.istio.io], resources: [telemetries], verbs: [list, watch]}
    versions: [{image: ">=1.10.0"}]
    when:
      - {served: telemetries.telemetry.istio.io}
    sources:
      - https://github.com/istio/istio/blob/1.10.0/pkg/config/schema/metadata.yaml
      - https://github.com/istio/istio/blob/1.30.3/pilot/pkg/bootstrap/configcontroller.go
  - id: wasmplugins
    reason: watches WasmPlugins if their CRD is installed
    scope: watched
    rules:
      - {apiGroups: [extensions.istio.io], resources: [wasmplugins], verbs: [list, watch]}
    versions: [{image: ">=1.12.0"}]
    when:
      - {served: wasmplugins.extensions.istio.io}
    sources:
      - https://github.com/istio/istio/blob/1.12.0/pkg/config/schema/metadata.yaml
      - https://github.com/istio/istio/blob/1.30.3/pilot/pkg/bootstrap/configcontroller.go
  - id: default-endpointslices
    reason: watches EndpointSlices by default from Kubernetes 1.21
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.13.0 <1.19.0", cluster: ">=1.21"}]
    when:
      - {setting: slices, enabled: true}
    sources:
      - https://github.com/istio/istio/blob/1.13.0/pilot/pkg/serviceregistry/kube/controller/controller.go
      - https://github.com/istio/istio/blob/1.18.0/pilot/pkg/serviceregistry/kube/controller/controller.go
      - https://github.com/istio/istio/blob/1.18.0/pkg/kube/client.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=1.19.0"}]
    sources:
      - https://github.com/istio/istio/blob/1.19.0/pilot/pkg/serviceregistry/kube/controller/controller.go
      - https://github.com/istio/istio/blob/1.19.0/pkg/kube/kclient/client.go
      - https://github.com/istio/istio/blob/1.30.3/pkg/kube/kclient/client.go
  - id: gateway-deployment-lease
    reason: uses a Lease to elect the leader that deploys Gateways
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["istio-gateway-deployment-${revision}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.18.0"}]
    when:
      - {setting: election, enabled: true}
      - {setting: gatewayAPI, enabled: true}
      - {setting: deployer, enabled: true}
      - {setting: revision, set: true}
    sources:
      - https://github.com/istio/istio/blob/1.18.0/pilot/pkg/bootstrap/configcontroller.go
      - https://github.com/istio/istio/blob/1.18.0/pilot/pkg/leaderelection/leaderelection.go
  - id: gateway-status-lease
    reason: uses a Lease to elect the leader that writes the status of Gateways
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["istio-gateway-status-leader-${revision}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.27.0"}]
    when:
      - {setting: election, enabled: true}
      - {setting: gatewayAPI, enabled: true}
      - {setting: revision, set: true}
    sources:
      - https://github.com/istio/istio/blob/1.27.0/pilot/pkg/bootstrap/configcontroller.go
      - https://github.com/istio/istio/blob/1.30.3/pilot/pkg/leaderelection/leaderelection.go
  - id: ambient-status-lease
    reason: uses a Lease to elect the leader that writes status in ambient mode
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [istio-status-leader], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.24.3"}]
    when:
      - {setting: election, enabled: true}
      - {setting: ambient, enabled: true}
      - {setting: ambientStatus, enabled: true}
    sources:
      - https://github.com/istio/istio/blob/1.24.3/pilot/pkg/leaderelection/leaderelection.go
      - https://github.com/istio/istio/blob/1.30.3/pilot/pkg/bootstrap/configcontroller.go
      - https://github.com/istio/istio/blob/1.30.3/pilot/pkg/features/ambient.go
  - id: gateway-deployments
    reason: watches the Deployments and ServiceAccounts of Gateways
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
      - {apiGroups: [""], resources: [serviceaccounts], verbs: [list, watch]}
    versions: [{image: ">=1.18.0"}]
    when:
      - {setting: gatewayAPI, enabled: true}
      - {setting: deployer, enabled: true}
      - {served: gateways.gateway.networking.k8s.io}
    sources:
      - https://github.com/istio/istio/blob/1.18.0/pilot/pkg/config/kube/gateway/deploymentcontroller.go
  - id: gateway-scaling
    reason: watches the HorizontalPodAutoscalers and PodDisruptionBudgets of Gateways
    scope: watched
    rules:
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=1.26.0"}]
    when:
      - {setting: gatewayAPI, enabled: true}
      - {setting: deployer, enabled: true}
      - {served: gateways.gateway.networking.k8s.io}
    sources:
      - https://github.com/istio/istio/blob/1.26.0/pilot/pkg/config/kube/gateway/deploymentcontroller.go
declined:
  - resources: ["*.gateway.networking.k8s.io", "*.gateway.networking.x-k8s.io", "*.inference.networking.k8s.io", "*.inference.networking.x-k8s.io", "*.multicluster.x-k8s.io"]
    reason: The installed CRDs and several feature flags decide which kinds it watches. rolefit grants this only for a denial in a log.
  - resources: [clustertrustbundles.certificates.k8s.io, signers.certificates.k8s.io, nodes]
    reason: Optional certificate providers and the node untainter use them. rolefit grants this only for a denial in a log.
charts:
  - {repository: "https://github.com/istio/istio", path: manifests/charts/istio-control/istio-discovery, set: [global.hub=istio]}
tests:
  - {tag: 1.9.9, args: [discovery], env: {REVISION: default}, crds: [telemetries.telemetry.istio.io], quiet: [telemetries]}
  - {tag: 1.10.0, args: [discovery], env: {REVISION: default}, crds: [telemetries.telemetry.istio.io], fires: [telemetries]}
  - {tag: 1.10.0, args: [discovery], env: {REVISION: default}, quiet: [telemetries]}
  - {tag: 1.11.8, args: [discovery], env: {REVISION: default}, crds: [wasmplugins.extensions.istio.io], quiet: [wasmplugins]}
  - {tag: 1.12.0, args: [discovery], env: {REVISION: default}, crds: [wasmplugins.extensions.istio.io], fires: [wasmplugins]}
  - {tag: 1.12.0, args: [discovery], env: {REVISION: default}, quiet: [wasmplugins]}
  - {tag: 1.12.9, cluster: "1.21", args: [discovery], env: {REVISION: default}, quiet: [default-endpointslices]}
  - {tag: 1.13.0, cluster: "1.21", args: [discovery], env: {REVISION: default}, fires: [default-endpointslices]}
  - {tag: 1.13.0, cluster: "1.20", args: [discovery], env: {REVISION: default}, quiet: [default-endpointslices]}
  - tag: 1.13.0
    cluster: "1.21"
    args: [discovery]
    env: {REVISION: default, PILOT_USE_ENDPOINT_SLICE: "false"}
    quiet: [default-endpointslices]
  - {tag: 1.17.8, args: [discovery], env: {REVISION: default}, quiet: [gateway-deployment-lease]}
  - {tag: 1.17.8, args: [discovery], env: {REVISION: default}, crds: [gateways.gateway.networking.k8s.io], quiet: [gateway-deployments]}
  - {tag: 1.18.0, args: [discovery], env: {REVISION: default}, fires: [gateway-deployment-lease], quiet: [gateway-deployments]}
  - tag: 1.18.0
    args: [discovery]
    env: {REVISION: default, PILOT_ENABLE_GATEWAY_API_DEPLOYMENT_CONTROLLER: "false"}
    quiet: [gateway-deployment-lease]
  - {tag: 1.18.0, args: [discovery], env: {REVISION: default, ENABLE_LEADER_ELECTION: "false"}, quiet: [gateway-deployment-lease]}
  - {tag: 1.18.0, args: [discovery], env: {REVISION: default}, crds: [gateways.gateway.networking.k8s.io], fires: [gateway-deployments]}
  - {tag: 1.18.7, cluster: "1.21", args: [discovery], env: {REVISION: default}, fires: [default-endpointslices]}
  - {tag: 1.18.7, args: [discovery], env: {REVISION: default}, quiet: [endpointslices]}
  - {tag: 1.19.0, cluster: "1.21", args: [discovery], env: {REVISION: default}, quiet: [default-endpointslices]}
  - {tag: 1.19.0, args: [discovery], env: {REVISION: default}, fires: [endpointslices]}
  - {tag: 1.24.2, args: [discovery], env: {REVISION: default, PILOT_ENABLE_AMBIENT: "true"}, quiet: [ambient-status-lease]}
  - {tag: 1.24.3, args: [discovery], env: {REVISION: default, PILOT_ENABLE_AMBIENT: "true"}, fires: [ambient-status-lease]}
  - {tag: 1.24.3, args: [discovery], env: {REVISION: default}, quiet: [ambient-status-lease]}
  - {tag: 1.25.5, args: [discovery], env: {REVISION: default}, crds: [gateways.gateway.networking.k8s.io], quiet: [gateway-scaling]}
  - {tag: 1.26.0, args: [discovery], env: {REVISION: default}, crds: [gateways.gateway.networking.k8s.io], fires: [gateway-scaling]}
  - tag: 1.26.0
    args: [discovery]
    env: {REVISION: default, PILOT_ENABLE_GATEWAY_API_DEPLOYMENT_CONTROLLER: "false"}
    crds: [gateways.gateway.networking.k8s.io]
    quiet: [gateway-scaling]
  - {tag: 1.26.8, args: [discovery], env: {REVISION: default}, quiet: [gateway-status-lease]}
  - {tag: 1.27.0, args: [discovery], env: {REVISION: default}, fires: [gateway-status-lease]}
  - {tag: 1.27.0, args: [discovery], env: {REVISION: default, PILOT_ENABLE_GATEWAY_API: "false"}, quiet: [gateway-status-lease]}
  - {tag: 1.30.3, args: [discovery], env: {REVISION: default, EXTERNAL_ISTIOD: "true"}, quiet: [endpointslices]}
  - tag: 1.30.3
    args: [discovery]
    env: {REVISION: default}
    configMaps: {istio: {mesh: "configSources:\n- address: fs:///etc/config\n"}}
    quiet: [gateway-deployment-lease]
  - tag: 1.30.3
    args: [discovery]
    crds: [telemetries.telemetry.istio.io, wasmplugins.extensions.istio.io, gateways.gateway.networking.k8s.io]
    clusterWide: [telemetries, wasmplugins, endpointslices, gateway-deployments, gateway-scaling]
  - tag: 1.30.3
    args: [discovery]
    env: {ISTIO_WATCH_NAMESPACE: mesh}
    crds: [telemetries.telemetry.istio.io, wasmplugins.extensions.istio.io, gateways.gateway.networking.k8s.io]
    namespaces: {telemetries: [mesh], wasmplugins: [mesh], endpointslices: [mesh], gateway-deployments: [mesh], gateway-scaling: [mesh]}
  - {tag: 1.17.8, args: [discovery], env: {ISTIO_WATCH_NAMESPACE: mesh}, clusterWide: [default-endpointslices]}
  - {tag: 1.18.0, args: [discovery], env: {ISTIO_WATCH_NAMESPACE: mesh}, namespaces: {default-endpointslices: [mesh]}}
