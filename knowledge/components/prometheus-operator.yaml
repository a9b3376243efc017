apiVersion: rolefit/v1
kind: Component
name: prometheus-operator
images:
  - prometheus-operator
title: Prometheus Operator
repository: https://github.com/prometheus-operator/prometheus-operator
programs: [operator, prometheus-operator]
checked: {from: 0.35.0, through: 0.93.0}
settings:
  namespaces: {type: list, flags: [namespaces]}
  prometheusNamespaces: {type: list, flags: [prometheus-instance-namespaces]}
  alertmanagerNamespaces: {type: list, flags: [alertmanager-instance-namespaces]}
  alertmanagerConfigNamespaces: {type: list, flags: [alertmanager-config-namespaces]}
  thanosNamespaces: {type: list, flags: [thanos-ruler-instance-namespaces]}
  otherIdentity: {flags: [apiserver, as], env: [KUBECONFIG]}
  kubeletService: {flags: [kubelet-service]}
  kubeletEndpoints: {type: bool, flags: [kubelet-endpoints], default: "true"}
  kubeletEndpointSlice: {type: bool, flags: [kubelet-endpointslice]}
  agentDaemonSet: {type: bool, flags: [feature-gates], entry: PrometheusAgentDaemonSet}
  configStatus: {type: bool, flags: [feature-gates], entry: StatusForConfigurationResources}
  repairPolicy: {flags: [repair-policy-for-statefulsets]}
  secretSelector: {flags: [secret-field-selector]}
  configMapSelector: {flags: [configmap-field-selector]}
when:
  - {setting: otherIdentity, set: false}
  - {not: {argument: [crds, full-crds]}}
watches: {setting: namespaces, like: servicemonitors.monitoring.coreos.com}
needs:
  # From 0.73.0 it checks its own permissions, and runs only the controllers that they allow.
  - id: thanosrulers
    reason: watches ThanosRulers
    scope: watched
    watches: &thanos
      in:
        - {setting: thanosNamespaces, when: [{setting: thanosNamespaces, set: true}]}
        - {setting: namespaces, when: [{setting: thanosNamespaces, set: false}]}
      like: thanosrulers.monitoring.coreos.com
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers], verbs: [list, watch]}
    versions: [{image: ">=0.36.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.36.0/pkg/thanos/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.55.0/cmd/operator/main.go
  - id: probes
    reason: watches Probes
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [probes], verbs: [list, watch]}
    versions: [{image: ">=0.41.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.41.0/pkg/prometheus/operator.go
  - id: alertmanagerconfigs
    reason: watches AlertmanagerConfigs
    scope: watched
    watches: &alertmanagerConfig
      in:
        - {setting: alertmanagerConfigNamespaces, when: [{setting: alertmanagerConfigNamespaces, set: true}]}
        - {setting: namespaces, when: [{setting: alertmanagerConfigNamespaces, set: false}]}
      like: alertmanagerconfigs.monitoring.coreos.com
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagerconfigs], verbs: [list, watch]}
    versions: [{image: ">=0.43.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.43.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.55.0/cmd/operator/main.go
  - id: prometheuses-status
    reason: updates the status of Prometheuses
    scope: watched
    watches: &prometheus
      in:
        - {setting: prometheusNamespaces, when: [{setting: prometheusNamespaces, set: true}]}
        - {setting: namespaces, when: [{setting: prometheusNamespaces, set: false}]}
      like: prometheuses.monitoring.coreos.com
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses/status], verbs: [update]}
    versions: [{image: ">=0.56.0 <0.69.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.56.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.55.0/cmd/operator/main.go
  - id: prometheuses-status-apply
    reason: writes the status of Prometheuses by server-side apply
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses/status], verbs: [patch]}
    versions: [{image: ">=0.69.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.69.0/pkg/prometheus/server/operator.go
  - id: alertmanagers-status
    reason: updates the status of Alertmanagers
    scope: watched
    watches: &alertmanager
      in:
        - {setting: alertmanagerNamespaces, when: [{setting: alertmanagerNamespaces, set: true}]}
        - {setting: namespaces, when: [{setting: alertmanagerNamespaces, set: false}]}
      like: alertmanagers.monitoring.coreos.com
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers/status], verbs: [update]}
    versions: [{image: ">=0.63.0 <0.69.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.63.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.55.0/cmd/operator/main.go
  - id: alertmanagers-status-apply
    reason: writes the status of Alertmanagers by server-side apply
    scope: watched
    watches: *alertmanager
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers/status], verbs: [patch]}
    versions: [{image: ">=0.69.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.69.0/pkg/alertmanager/operator.go
  - id: thanosrulers-status
    reason: updates the status of ThanosRulers
    scope: watched
    watches: *thanos
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers/status], verbs: [update]}
    versions: [{image: ">=0.65.0 <0.69.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.65.0/pkg/thanos/operator.go
  - id: thanosrulers-status-apply
    reason: writes the status of ThanosRulers by server-side apply
    scope: watched
    watches: *thanos
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers/status], verbs: [patch]}
    versions: [{image: ">=0.69.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.69.0/pkg/thanos/operator.go
  - id: kubelet-nodes
    reason: lists Nodes to publish the kubelets as a Service
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [list]}
    when: [{setting: kubeletService, set: true}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/kubelet/controller.go
  - id: kubelet-service
    reason: creates and updates the Service for the kubelets
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [""], resources: [services], verbs: [get, create, update]}
    when: [{setting: kubeletService, has: [kube-system/*]}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/kubelet/controller.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/k8s/network.go
  - id: kubelet-endpoints
    reason: creates and updates the Endpoints for the kubelets
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [""], resources: [endpoints], verbs: [get, create, update]}
    when: [{setting: kubeletService, has: [kube-system/*]}, {setting: kubeletEndpoints, enabled: true}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/kubelet/controller.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/k8s/network.go
  - id: kubelet-endpointslices
    reason: creates, updates and deletes the EndpointSlices for the kubelets
    scope: namespace
    namespace: kube-system
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, create, update, delete]}
    versions: [{image: ">=0.77.0", cluster: ">=1.21"}]
    when: [{setting: kubeletService, has: [kube-system/*]}, {setting: kubeletEndpointSlice, enabled: true}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.77.0/cmd/operator/main.go
      - https://github.com/prometheus-community/helm-charts/issues/6177
  - id: agent-daemonsets
    reason: exits if it cannot manage DaemonSets for PrometheusAgents
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [apps], resources: [daemonsets], verbs: [get, list, watch, create, update, delete]}
    versions: [{image: ">=0.76.0"}]
    when: [{setting: agentDaemonSet, enabled: true}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.76.0/cmd/operator/main.go
  - id: configuration-status
    reason: exits if it cannot write the status of ServiceMonitors, PodMonitors, Probes and PrometheusRules
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors/status, probes/status, prometheusrules/status, servicemonitors/status], verbs: [patch, update]}
    versions: [{image: ">=0.87.0"}]
    when: [{setting: configStatus, enabled: true}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.87.0/cmd/operator/main.go
  - id: evict-stuck-pods
    reason: evicts the Pods that block a StatefulSet rollout
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    versions: [{image: ">=0.90.0"}]
    when:
      - {setting: repairPolicy, has: [evict]}
      - {setting: prometheusNamespaces, set: false}
      - {setting: alertmanagerNamespaces, set: false}
      - {setting: thanosNamespaces, set: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.90.0/pkg/operator/statefulset_reporter.go
  - id: prometheuses
    reason: watches Prometheuses and their StatefulSets
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: "<0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/prometheus/server/operator.go
  - id: alertmanagers
    reason: watches Alertmanagers and their StatefulSets
    scope: watched
    watches: *alertmanager
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: "<0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/alertmanager/operator.go
  - id: monitors
    reason: watches ServiceMonitors, PodMonitors and PrometheusRules
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, prometheusrules, servicemonitors], verbs: [list, watch]}
    versions: [{image: "<0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/prometheus/server/operator.go
  - id: secrets
    reason: watches Secrets in the namespaces of its Prometheuses
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: "<0.73.0"}]
    when:
      # With a selector for one name, a rule for that name is enough.
      - &anySecret {not: {setting: secretSelector, matches: 'metadata\.name=', unknown: false}}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/prometheus/server/operator.go
  # The releases in between watch them wherever they watch ServiceMonitors.
  - id: configmaps
    reason: watches ConfigMaps in the namespaces of its Prometheuses
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: "<0.42.0"}, {image: ">=0.48.0 <0.73.0"}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/prometheus/server/operator.go
  - id: namespaces
    reason: watches Namespaces, because it is not limited to specific namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: "<0.73.0"}]
    when: [{setting: namespaces, set: false, unknown: false}]
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/prometheus/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.35.0/pkg/listwatch/listwatch.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.72.0/pkg/listwatch/listwatch.go
  # Without the kubelet controller it exits unless one of the other four runs, and each of those makes these calls.
  - id: statefulsets
    reason: watches StatefulSets, no matter which of its controllers run
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - &noKubelet {setting: kubeletService, set: false, unknown: false}
      - &noPrometheusNamespaces {setting: prometheusNamespaces, set: false, unknown: false}
      - &noAlertmanagerNamespaces {setting: alertmanagerNamespaces, set: false, unknown: false}
      - &noThanosNamespaces {setting: thanosNamespaces, set: false, unknown: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/agent/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/thanos/operator.go
  - id: controller-namespaces
    reason: exits if it cannot watch Namespaces, because it is not limited to specific namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *noKubelet
      - *noPrometheusNamespaces
      - *noAlertmanagerNamespaces
      - *noThanosNamespaces
      - {setting: namespaces, set: false, unknown: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/agent/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/thanos/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/listwatch/listwatch.go
  # It checks for the permission in all namespaces, so an install that is limited to specific namespaces records no events.
  - id: events
    reason: records events, and warns at startup if it cannot
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    versions: [{image: ">=0.71.0 <0.86.0"}]
    when:
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.71.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.71.0/pkg/operator/operator.go
  - id: events-check
    reason: records events in events.k8s.io only if a check at startup shows that it can write core events
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    versions: [{image: ">=0.86.0 <0.86.2"}]
    when:
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.1/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.0/pkg/operator/operator.go
  - id: events-api
    reason: records events in events.k8s.io
    scope: cluster
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    versions: [{image: ">=0.86.0"}]
    when:
      - {setting: namespaces, set: false}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.0/pkg/operator/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.2/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
  # A controller runs if the account can read its kind and update the status, and the CRD is installed.
  - id: prometheus-monitors
    reason: watches ServiceMonitors, PodMonitors, Probes and PrometheusRules for its Prometheuses
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [podmonitors, probes, prometheusrules, servicemonitors], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - &prometheusesRuns {all: [{allowed: {resources: [prometheuses.monitoring.coreos.com], verbs: [get, list, watch], watches: *prometheus}}, {allowed: {resources: [prometheuses/status.monitoring.coreos.com], verbs: [update], watches: *prometheus}}, {served: prometheuses.monitoring.coreos.com, unknown: true}]}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
  - id: prometheus-inputs
    reason: watches Secrets, ConfigMaps and StatefulSets in the namespaces of its Prometheuses
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *prometheusesRuns
      - *anySecret
      - &anyConfigMap {not: {setting: configMapSelector, matches: 'metadata\.name=', unknown: false}}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
  - id: prometheus-workloads
    reason: writes the StatefulSets and Secrets of its Prometheuses, and lists their Pods
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [get, create, update]}
      - {apiGroups: [""], resources: [secrets], verbs: [get, create, update]}
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *prometheusesRuns
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/operator/statefulset_reporter.go
  - id: prometheus-status
    reason: writes the status of Prometheuses by server-side apply
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses/status], verbs: [patch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *prometheusesRuns
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
  - id: alertmanager-inputs
    reason: watches AlertmanagerConfigs and the Secrets in their namespaces
    scope: watched
    watches: *alertmanagerConfig
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagerconfigs], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - &alertmanagersRuns {all: [{allowed: {resources: [alertmanagers.monitoring.coreos.com], verbs: [get, list, watch], watches: *alertmanager}}, {allowed: {resources: [alertmanagers/status.monitoring.coreos.com], verbs: [update], watches: *alertmanager}}, {served: alertmanagers.monitoring.coreos.com, unknown: true}]}
      - *anySecret
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/operator.go
  - id: alertmanager-configmaps
    reason: watches ConfigMaps in the namespaces of its AlertmanagerConfigs
    scope: watched
    watches: *alertmanagerConfig
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=0.85.0"}]
    when:
      - *alertmanagersRuns
      - *anyConfigMap
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.85.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/operator.go
  - id: alertmanager-workloads
    reason: watches and writes the StatefulSets of its Alertmanagers, and writes their Secrets and status
    scope: watched
    watches: *alertmanager
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [get, list, watch, create, update]}
      - {apiGroups: [""], resources: [secrets], verbs: [get, create, update]}
      - {apiGroups: [""], resources: [pods], verbs: [list]}
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers/status], verbs: [patch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *alertmanagersRuns
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/operator.go
  - id: thanos-rules
    reason: watches PrometheusRules for its ThanosRulers
    scope: watched
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheusrules], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - &thanosrulersRuns {all: [{allowed: {resources: [thanosrulers.monitoring.coreos.com], verbs: [get, list, watch], watches: *thanos}}, {allowed: {resources: [thanosrulers/status.monitoring.coreos.com], verbs: [update], watches: *thanos}}, {served: thanosrulers.monitoring.coreos.com, unknown: true}]}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/thanos/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/thanos/operator.go
  - id: thanos-inputs
    reason: watches the ConfigMaps and StatefulSets of its ThanosRulers, and writes each ThanosRuler's status
    scope: watched
    watches: *thanos
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers/status], verbs: [patch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - *thanosrulersRuns
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/thanos/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/thanos/operator.go
  - id: running-namespaces
    reason: watches Namespaces for its controllers, because it is not limited to specific namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.73.0"}]
    when:
      - {setting: namespaces, set: false}
      - {any: [*prometheusesRuns, *thanosrulersRuns]}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/prometheus/server/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/alertmanager/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/pkg/thanos/operator.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/listwatch/listwatch.go
  # The controller needs two things: to read its kind, and to update the status. A role that allows one of them, and can create
  # StatefulSets, was meant to run the controller. A role that allows neither turns it off.
  - id: prometheus-controller
    reason: ignores Prometheuses unless it can both read them and update their status
    scope: watched
    watches: *prometheus
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses], verbs: [get, list, watch]}
      - {apiGroups: [monitoring.coreos.com], resources: [prometheuses/status], verbs: [update]}
    versions: [{image: ">=0.73.0"}]
    when:
      - any:
          - {allowed: {resources: [prometheuses.monitoring.coreos.com], verbs: [list, watch], watches: *prometheus}}
          - {allowed: {resources: [prometheuses/status.monitoring.coreos.com], verbs: [update], watches: *prometheus}}
      - {allowed: {resources: [statefulsets.apps], verbs: [create], watches: *prometheus}}
      - {served: prometheuses.monitoring.coreos.com, unknown: true}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
  - id: alertmanager-controller
    reason: ignores Alertmanagers unless it can both read them and update their status
    scope: watched
    watches: *alertmanager
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers], verbs: [get, list, watch]}
      - {apiGroups: [monitoring.coreos.com], resources: [alertmanagers/status], verbs: [update]}
    versions: [{image: ">=0.73.0"}]
    when:
      - any:
          - {allowed: {resources: [alertmanagers.monitoring.coreos.com], verbs: [list, watch], watches: *alertmanager}}
          - {allowed: {resources: [alertmanagers/status.monitoring.coreos.com], verbs: [update], watches: *alertmanager}}
      - {allowed: {resources: [statefulsets.apps], verbs: [create], watches: *alertmanager}}
      - {served: alertmanagers.monitoring.coreos.com, unknown: true}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
  - id: thanos-controller
    reason: ignores ThanosRulers unless it can both read them and update their status
    scope: watched
    watches: *thanos
    rules:
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers], verbs: [get, list, watch]}
      - {apiGroups: [monitoring.coreos.com], resources: [thanosrulers/status], verbs: [update]}
    versions: [{image: ">=0.73.0"}]
    when:
      - any:
          - {allowed: {resources: [thanosrulers.monitoring.coreos.com], verbs: [list, watch], watches: *thanos}}
          - {allowed: {resources: [thanosrulers/status.monitoring.coreos.com], verbs: [update], watches: *thanos}}
      - {allowed: {resources: [statefulsets.apps], verbs: [create], watches: *thanos}}
      - {served: thanosrulers.monitoring.coreos.com, unknown: true}
    sources:
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/cmd/operator/main.go
      - https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/cmd/operator/main.go
declined:
  - resources: [prometheusagents.monitoring.coreos.com, prometheusagents/status.monitoring.coreos.com, scrapeconfigs.monitoring.coreos.com]
    reason: It first checks for the CRD and for its own permission, and continues without them.
  - resources: [storageclasses.storage.k8s.io]
    reason: It first checks whether it has the permission, and continues without it.
  - resources: [prometheusagents/finalizers.monitoring.coreos.com, thanosrulers/finalizers.monitoring.coreos.com]
    reason: Only the OwnerReferencesPermissionEnforcement admission plugin requires them.
  - resources: [ingresses.networking.k8s.io]
    reason: Prometheus discovers the Ingresses of a Probe. The operator has no informer for them.
  - resources: [scrapeconfigs/status.monitoring.coreos.com]
    reason: Written only if a feature gate is on and a ScrapeConfig exists.
charts:
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/kube-prometheus-stack, set: [prometheus.enabled=false]}
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/kube-prometheus-stack, set: [prometheus.enabled=false, prometheusOperator.kubeletEndpointSliceEnabled=true]}
tests:
  - {tag: v0.36.0, fires: [thanosrulers]}
  - tag: v0.72.0
    fires: [thanosrulers, probes, alertmanagerconfigs, prometheuses-status-apply, alertmanagers-status-apply, thanosrulers-status-apply]
  - {tag: v0.35.1, quiet: [thanosrulers]}
  - tag: v0.73.0
    quiet: [thanosrulers, probes, alertmanagerconfigs, prometheuses-status-apply, alertmanagers-status-apply, thanosrulers-status-apply]
  - {tag: v0.36.0, args: [--thanos-ruler-instance-namespaces=rules], namespaces: {thanosrulers: [rules]}}
  - {tag: v0.36.0, args: [--as=someone], quiet: [thanosrulers]}
  - {tag: v0.41.0, fires: [probes]}
  - {tag: v0.40.0, quiet: [probes]}
  - {tag: v0.41.0, args: [--as=someone], quiet: [probes]}
  - {tag: v0.43.0, fires: [alertmanagerconfigs]}
  - {tag: v0.42.1, quiet: [alertmanagerconfigs]}
  - {tag: v0.72.0, args: [--alertmanager-config-namespaces=alerts], namespaces: {alertmanagerconfigs: [alerts]}}
  - {tag: v0.56.0, fires: [prometheuses-status]}
  - tag: v0.68.0
    fires: [prometheuses-status, alertmanagers-status, thanosrulers-status]
    quiet: [prometheuses-status-apply, alertmanagers-status-apply, thanosrulers-status-apply]
  - {tag: v0.55.1, quiet: [prometheuses-status]}
  - tag: v0.69.0
    fires: [prometheuses-status-apply, alertmanagers-status-apply, thanosrulers-status-apply]
    quiet: [prometheuses-status, alertmanagers-status, thanosrulers-status]
  - {tag: v0.56.0, args: [--prometheus-instance-namespaces=metrics], namespaces: {prometheuses-status: [metrics]}}
  - {tag: v0.69.0, args: [--prometheus-instance-namespaces=metrics], namespaces: {prometheuses-status-apply: [metrics]}}
  - {tag: v0.63.0, fires: [alertmanagers-status]}
  - {tag: v0.62.0, quiet: [alertmanagers-status]}
  - {tag: v0.63.0, args: [--alertmanager-instance-namespaces=alerts], namespaces: {alertmanagers-status: [alerts]}}
  - {tag: v0.69.0, args: [--alertmanager-instance-namespaces=alerts], namespaces: {alertmanagers-status-apply: [alerts]}}
  - {tag: v0.65.0, fires: [thanosrulers-status]}
  - {tag: v0.64.1, quiet: [thanosrulers-status]}
  - {tag: v0.65.0, args: [--thanos-ruler-instance-namespaces=rules], namespaces: {thanosrulers-status: [rules]}}
  - {tag: v0.69.0, args: [--thanos-ruler-instance-namespaces=rules], namespaces: {thanosrulers-status-apply: [rules]}}
  - {tag: v0.93.0, args: [--kubelet-service=kube-system/kubelet], fires: [kubelet-nodes, kubelet-service, kubelet-endpoints]}
  - {tag: v0.93.0, quiet: [kubelet-nodes, kubelet-service]}
  - {tag: v0.93.0, args: [--kubelet-service=monitoring/kubelet], quiet: [kubelet-service]}
  - tag: v0.93.0
    args: [--kubelet-service=kube-system/kubelet, --kubelet-endpoints=false, --kubelet-endpointslice]
    quiet: [kubelet-endpoints]
  - {tag: v0.77.0, args: [--kubelet-service=kube-system/kubelet, --kubelet-endpointslice=true], fires: [kubelet-endpointslices]}
  - {tag: v0.76.2, args: [--kubelet-service=kube-system/kubelet, --kubelet-endpointslice=true], quiet: [kubelet-endpointslices]}
  - {tag: v0.77.0, args: [--kubelet-service=kube-system/kubelet], quiet: [kubelet-endpointslices]}
  - {tag: v0.76.0, args: [--feature-gates=PrometheusAgentDaemonSet=true], fires: [agent-daemonsets]}
  - {tag: v0.75.2, args: [--feature-gates=PrometheusAgentDaemonSet=true], quiet: [agent-daemonsets]}
  - {tag: v0.76.0, args: [--feature-gates=PrometheusAgentDaemonSet=false], quiet: [agent-daemonsets]}
  - {tag: v0.87.0, args: [--feature-gates=StatusForConfigurationResources=true], fires: [configuration-status]}
  - {tag: v0.86.2, args: [--feature-gates=StatusForConfigurationResources=true], quiet: [configuration-status]}
  - {tag: v0.87.0, quiet: [configuration-status]}
  - {tag: v0.90.0, args: [--repair-policy-for-statefulsets=evict], fires: [evict-stuck-pods]}
  - {tag: v0.89.0, args: [--repair-policy-for-statefulsets=evict], quiet: [evict-stuck-pods]}
  - {tag: v0.90.0, args: [--repair-policy-for-statefulsets=delete], quiet: [evict-stuck-pods]}
  - tag: v0.72.0
    args:
      - --namespaces=a
      - --prometheus-instance-namespaces=p
      - --alertmanager-instance-namespaces=m
      - --alertmanager-config-namespaces=c,d
      - --thanos-ruler-instance-namespaces=t
    namespaces: {probes: [a], prometheuses-status-apply: [p], alertmanagers-status-apply: [m], alertmanagerconfigs: [c, d], thanosrulers: [t]}
  - {tag: v0.72.0, args: [--namespaces=a], namespaces: {prometheuses-status-apply: [a], alertmanagerconfigs: [a], thanosrulers: [a]}}
  - {tag: v0.72.0, args: [--prometheus-instance-namespaces=p], namespaces: {prometheuses-status-apply: [p]}, clusterWide: [probes, thanosrulers]}
  - {tag: v0.35.0, clusterWide: [prometheuses, alertmanagers, monitors, secrets, configmaps, namespaces]}
  - {tag: v0.42.0, quiet: [configmaps]}
  - {tag: v0.47.1, quiet: [configmaps]}
  - {tag: v0.48.0, fires: [configmaps]}
  - {tag: v0.72.0, fires: [prometheuses, alertmanagers, monitors, secrets, configmaps, namespaces], quiet: [statefulsets, controller-namespaces]}
  - {tag: v0.72.0, args: [--namespaces=a, --prometheus-instance-namespaces=p], namespaces: {prometheuses: [p], secrets: [p], configmaps: [p], alertmanagers: [a], monitors: [a]}, quiet: [namespaces]}
  - {tag: v0.73.0, clusterWide: [statefulsets, controller-namespaces], quiet: [prometheuses, alertmanagers, monitors, secrets, configmaps, namespaces]}
  - {tag: v0.93.0, args: [--namespaces=a], namespaces: {statefulsets: [a]}, quiet: [controller-namespaces]}
  - {tag: v0.93.0, args: [--kubelet-service=kube-system/kubelet], quiet: [statefulsets, controller-namespaces]}
  - {tag: v0.93.0, args: [--prometheus-instance-namespaces=p], quiet: [statefulsets, controller-namespaces]}
  - tag: v0.72.0
    holds: &allKinds [{apiGroups: [monitoring.coreos.com], resources: [prometheuses, prometheuses/status, alertmanagers, alertmanagers/status, thanosrulers, thanosrulers/status], verbs: [get, list, watch, update]}]
    quiet: [prometheus-monitors, prometheus-inputs, prometheus-workloads, prometheus-status, alertmanager-inputs, alertmanager-workloads, thanos-rules, thanos-inputs, running-namespaces]
  - {tag: v0.73.0, holds: *allKinds, clusterWide: [prometheus-monitors, prometheus-inputs, prometheus-workloads, prometheus-status, alertmanager-inputs, alertmanager-workloads, thanos-rules, thanos-inputs, running-namespaces], quiet: [alertmanager-configmaps]}
  - {tag: v0.85.0, holds: *allKinds, fires: [alertmanager-configmaps]}
  - {tag: v0.93.0, quiet: [prometheus-monitors, prometheus-inputs, prometheus-workloads, prometheus-status, alertmanager-inputs, alertmanager-workloads, thanos-rules, thanos-inputs, alertmanager-configmaps, running-namespaces]}
  - {tag: v0.93.0, holds: *allKinds, boundIn: [a], quiet: [prometheus-inputs, alertmanager-inputs]}
  - {tag: v0.93.0, holds: *allKinds, boundIn: [a], args: [--namespaces=a, --alertmanager-instance-namespaces=b], namespaces: {prometheus-inputs: [a]}, quiet: [alertmanager-inputs, running-namespaces]}
  - {tag: v0.93.0, holds: *allKinds, crds: [prometheuses.monitoring.coreos.com], fires: [prometheus-inputs], quiet: [alertmanager-inputs]}
  - {tag: v0.70.0, quiet: [events]}
  - {tag: v0.71.0, clusterWide: [events], quiet: [events-api]}
  - {tag: v0.85.0, fires: [events], quiet: [events-check, events-api]}
  - {tag: v0.85.0, args: [--namespaces=a], quiet: [events]}
  - {tag: v0.86.0, clusterWide: [events-check, events-api], quiet: [events]}
  - {tag: v0.86.1, fires: [events-check, events-api], quiet: [events]}
  - {tag: v0.86.1, args: [--namespaces=a], quiet: [events-check, events-api]}
  - {tag: v0.86.2, fires: [events-api], quiet: [events, events-check]}
  - {tag: v0.72.0, holds: &readsOnly [{apiGroups: [monitoring.coreos.com], resources: [prometheuses, alertmanagers, thanosrulers], verbs: [list, watch]}, {apiGroups: [apps], resources: [statefulsets], verbs: [create]}], quiet: [prometheus-controller, alertmanager-controller, thanos-controller]}
  - {tag: v0.73.0, holds: *readsOnly, clusterWide: [prometheus-controller, alertmanager-controller, thanos-controller]}
  - {tag: v0.93.0, holds: *allKinds, quiet: [prometheus-controller, alertmanager-controller, thanos-controller]}
  - {tag: v0.93.0, holds: [{apiGroups: [monitoring.coreos.com], resources: [prometheuses/status], verbs: [update]}, {apiGroups: [apps], resources: [statefulsets], verbs: [create]}], fires: [prometheus-controller], quiet: [alertmanager-controller]}
  - {tag: v0.72.0, args: [--secret-field-selector=metadata.name=a], quiet: [secrets]}
  - {tag: v0.72.0, args: ["--secret-field-selector=metadata.name!=a"], fires: [secrets]}
  - {tag: v0.93.0, holds: *allKinds, args: [--secret-field-selector=metadata.name=a], fires: [alertmanager-configmaps], quiet: [prometheus-inputs, alertmanager-inputs]}
  - {tag: v0.93.0, holds: *allKinds, args: [--configmap-field-selector=metadata.name=a], fires: [alertmanager-inputs], quiet: [prometheus-inputs, alertmanager-configmaps]}
