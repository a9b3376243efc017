apiVersion: rolefit/v1
kind: Component
name: fluent-bit
images:
  - fluent/fluent-bit
  - bitnami/fluent-bit
title: Fluent Bit
repository: https://github.com/fluent/fluent-bit
programs: [fluent-bit]
checked: {from: 1.3.0, through: 5.1.1}
settings:
  # Each pattern matches both the classic format and YAML. Included files are not read.
  config: {file: {flags: [config, c], paths: [/fluent-bit/etc/fluent-bit.conf]}}
# It must call this cluster, with the pod's own token.
when:
  - {not: {setting: config, matches: '(?im)^[ \t-]*kube_token_command:?[ \t]+["\x27]?\S'}}
  - any:
      - {not: {setting: config, matches: '(?im)^[ \t-]*kube_url:?[ \t]+["\x27]?\S'}}
      - {setting: config, matches: '(?im)^[ \t-]*kube_url:?[ \t]+["\x27]?https://kubernetes\.default'}
  - any:
      - {not: {setting: config, matches: '(?im)^[ \t-]*kube_token_file:?[ \t]+["\x27]?\S'}}
      - {setting: config, matches: '(?im)^[ \t-]*kube_token_file:?[ \t]+["\x27]?/var/run/secrets/kubernetes'}
needs:
  # The filter reads the pod that each log line came from. So the scope is known to be the cluster only if it tails the logs of
  # all containers.
  - id: pods
    reason: reads each Pod's metadata for the kubernetes filter
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    when:
      - {setting: config, matches: '(?im)^[ \t-]*name:?[ \t]+["\x27]?kubernetes["\x27]?\s*$'}
      - {setting: config, matches: '(?im)^[ \t-]*path:?[ \t]+["\x27]?/var/log/containers/\*\.log'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*(dummy_meta|kube_meta_preload_cache_dir):?[ \t]+["\x27]?(on|true|yes|/)'}}
      - {not: {setting: config, matches: '(?im)^[ \t-]*(use_kubelet|use_tag_for_meta|namespace_metadata_only):?[ \t]+["\x27]?(on|true|yes)\b'}}
    sources:
      - https://github.com/fluent/fluent-bit/blob/v5.1.1/plugins/filter_kubernetes/kube_meta.c
  - id: namespaces
    reason: reads each Namespace's labels or annotations for the kubernetes filter
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [get]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: config, matches: '(?im)^[ \t-]*name:?[ \t]+["\x27]?kubernetes["\x27]?\s*$'}
      - {setting: config, matches: '(?im)^[ \t-]*path:?[ \t]+["\x27]?/var/log/containers/\*\.log'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*(dummy_meta|kube_meta_preload_cache_dir):?[ \t]+["\x27]?(on|true|yes|/)'}}
      - {setting: config, matches: '(?im)^[ \t-]*namespace_(labels|annotations):?[ \t]+["\x27]?(on|true|yes)\b'}
    sources:
      - https://github.com/fluent/fluent-bit/blob/v3.0.0/plugins/filter_kubernetes/kube_meta.h
      - https://github.com/fluent/fluent-bit/blob/v5.1.1/plugins/filter_kubernetes/kube_meta.c
  - id: kubelet-pods
    reason: reads the kubelet's /pods for the kubernetes filter
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes/proxy], verbs: [get]}
    versions: [{image: ">=1.7.2", cluster: "<1.33"}]
    when:
      - {setting: config, matches: '(?im)^[ \t-]*name:?[ \t]+["\x27]?kubernetes["\x27]?\s*$'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*(dummy_meta|kube_meta_preload_cache_dir):?[ \t]+["\x27]?(on|true|yes|/)'}}
      - {setting: config, matches: '(?im)^[ \t-]*use_kubelet:?[ \t]+["\x27]?(on|true|yes)\b'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*(use_tag_for_meta|namespace_metadata_only):?[ \t]+["\x27]?(on|true|yes)\b'}}
    sources:
      - https://github.com/fluent/fluent-bit/blob/v1.7.2/plugins/filter_kubernetes/kube_meta.h
      - https://github.com/fluent/fluent-bit/blob/v5.1.1/plugins/filter_kubernetes/kube_meta.c
  - id: list-events
    reason: lists Events at intervals for the kubernetes_events input
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list]}
    versions: [{image: ">=2.1.7 <3.1.0"}]
    when:
      - {setting: config, matches: '(?im)^[ \t-]*name:?[ \t]+["\x27]?kubernetes_events'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*kube_namespace:?[ \t]+["\x27]?\S'}}
    sources:
      - https://github.com/fluent/fluent-bit/blob/v2.1.7/plugins/in_kubernetes_events/kubernetes_events_conf.h
  - id: watch-events
    reason: watches Events for the kubernetes_events input
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=3.1.0"}]
    when:
      - {setting: config, matches: '(?im)^[ \t-]*name:?[ \t]+["\x27]?kubernetes_events'}
      - {not: {setting: config, matches: '(?im)^[ \t-]*kube_namespace:?[ \t]+["\x27]?\S'}}
    sources:
      - https://github.com/fluent/fluent-bit/blob/v3.1.0/plugins/in_kubernetes_events/kubernetes_events.c
declined:
  - resources: [nodes, nodes/metrics]
    reason: An input's address decides whether it scrapes the kubelet.
  - resources: [nodes/pods]
    reason: From Kubernetes 1.33 the kubelet accepts either this or nodes/proxy, so neither is always required.
  - resources: [configmaps]
    reason: Read only to detect the platform for one vendor's pod association.
charts:
  - {repository: "https://github.com/fluent/helm-charts", path: charts/fluent-bit}
tests:
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
    fires: [pods]
    quiet: [namespaces]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Use_Kubelet On
    quiet: [pods]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*_shop_*.log
        [FILTER]
            Name kubernetes
    quiet: [pods]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Kube_URL https://example.com
    quiet: [pods]
  - tag: 5.1.1
    args: [-c, /conf/fluent-bit.yaml]
    files:
      /conf/fluent-bit.yaml: |
        pipeline:
          inputs:
            - name: tail
              path: /var/log/containers/*.log
          filters:
            - name: kubernetes
              namespace_labels: on
    fires: [pods, namespaces]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Kube_URL https://kubernetes.default.svc:443
    fires: [pods]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Namespace_Labels On
    fires: [namespaces]
  - tag: 3.0.0
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Namespace_Labels On
    fires: [namespaces]
  - tag: 2.2.3
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Namespace_Labels On
    quiet: [namespaces]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            # Namespace_Labels On
    quiet: [namespaces]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Use_Kubelet true
    cluster: "1.32"
    fires: [kubelet-pods]
  - tag: 1.7.2
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Use_Kubelet true
    cluster: "1.32"
    fires: [kubelet-pods]
  - tag: 1.7.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Use_Kubelet true
    cluster: "1.32"
    quiet: [kubelet-pods]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
            Use_Kubelet true
    cluster: "1.33"
    quiet: [kubelet-pods]
  - tag: 5.1.1
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name tail
            Path /var/log/containers/*.log
        [FILTER]
            Name kubernetes
    cluster: "1.32"
    quiet: [kubelet-pods]
  - tag: 2.1.7
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
    fires: [list-events]
  - tag: 3.0.7
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
    fires: [list-events]
    quiet: [watch-events]
  - tag: 2.1.6
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
    quiet: [list-events]
  - tag: 3.1.0
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
    fires: [watch-events]
    quiet: [list-events]
  - tag: 2.1.7
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
            Kube_Namespace shop
    quiet: [list-events]
  - tag: 3.1.0
    args: [--config=/fluent-bit/etc/conf/fluent-bit.conf]
    files:
      /fluent-bit/etc/conf/fluent-bit.conf: |
        [INPUT]
            Name kubernetes_events
            Kube_Namespace shop
    quiet: [watch-events]
