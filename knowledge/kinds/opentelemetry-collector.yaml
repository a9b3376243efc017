apiVersion: rolefit/v1
kind: WorkloadKind
name: opentelemetry-collector
group: opentelemetry.io
kinds: [OpenTelemetryCollector]
pods:
  - at: [spec]
    # A sidecar runs in other pods, as their account.
    unreadIf: [{field: mode, is: [sidecar]}]
    defaultAccount: ${/metadata.name}-collector
    main:
      name: otc-container
      image: ["${image}"]
      args: [--config=/conf/collector.yaml]
      flagMap: args
      allArgs: true
      files:
        - path: /conf/collector.yaml
          from: config
          # With a target allocator, the operator removes the scrape_configs.
          unknownIf:
            - {field: targetAllocator.enabled, is: ["true"]}
            - {field: "/metadata.labels.opentelemetry?io/target-allocator"}
    containers: [{at: additionalContainers.*}]
    # An operator that is allowed to create ClusterRoles creates one from the configuration.
    operatorRoles: true
otherAccounts: ["${metadata.name}-targetallocator"]
sources:
  - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/manifests/collector/container.go
  - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/manifests/collector/config_replace.go
  - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/manifests/collector/serviceaccount.go
  - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/manifests/collector/rbac.go
  - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.158.0/internal/naming/main.go
