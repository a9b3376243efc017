apiVersion: rolefit/v1
kind: Component
name: cloudwatch-agent
images:
  - cloudwatch-agent
title: Amazon CloudWatch agent
repository: https://github.com/aws/amazon-cloudwatch-agent
programs: [start-amazon-cloudwatch-agent]
checked: {from: 1.247360.0, through: 1.300052.1}
settings:
  containerInsights: {file: {paths: [/etc/cwagentconfig/cwagentconfig.json]}, keys: [logs.metrics_collected.kubernetes]}
  role: {env: [CWAGENT_ROLE]}
# From 1.300058.0 an agent with the role NODE collects only the metrics of its node.
when:
  - {setting: containerInsights, set: true}
  - {not: {setting: role, matches: "(?i)^node$", unknown: false}}
needs:
  - id: deployments
    reason: watches Deployments and DaemonSets for Container Insights
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [daemonsets, deployments], verbs: [list, watch]}
    versions: [{image: ">=1.300025.0"}]
    sources:
      - https://github.com/aws/amazon-cloudwatch-agent/blob/v1.300025.0/go.mod
      - https://github.com/amazon-contributing/opentelemetry-collector-contrib/blob/082d76a23ef387daae337a0135bc66f773b075de/receiver/awscontainerinsightreceiver/internal/k8sapiserver/leaderelection.go
      - https://github.com/amazon-contributing/opentelemetry-collector-contrib/blob/082d76a23ef387daae337a0135bc66f773b075de/internal/aws/k8s/k8sclient/deployment.go
      - https://github.com/aws/eks-charts/issues/1055
      - https://github.com/aws/amazon-cloudwatch-agent/pull/1766
      - https://github.com/aws/amazon-cloudwatch-agent/blob/v1.300058.0/translator/translate/otel/receiver/awscontainerinsight/translator.go
  - id: statefulsets
    reason: watches StatefulSets for Container Insights
    scope: cluster
    rules:
      - {apiGroups: [apps], resources: [statefulsets], verbs: [list, watch]}
    versions: [{image: ">=1.300028.0"}]
    sources:
      - https://github.com/aws/amazon-cloudwatch-agent/blob/v1.300028.0/go.mod
      - https://github.com/amazon-contributing/opentelemetry-collector-contrib/blob/ced73ba61d6303c1011b907e4aa2d93e5b396ed0/receiver/awscontainerinsightreceiver/internal/k8sapiserver/leaderelection.go
      - https://github.com/amazon-contributing/opentelemetry-collector-contrib/blob/ced73ba61d6303c1011b907e4aa2d93e5b396ed0/internal/aws/k8s/k8sclient/statefulset.go
declined:
  - resources: [endpointslices.discovery.k8s.io, services]
    reason: Users report that later releases watch them. The first such release was not identified.
charts:
  - {repository: "https://github.com/aws/eks-charts", path: stable/aws-cloudwatch-metrics}
tests:
  - tag: 1.247360.0
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    quiet: [deployments]
  - tag: 1.300025.0
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    fires: [deployments]
  - tag: 1.300026.3
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    quiet: [statefulsets]
  - tag: 1.300032.2b361
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    clusterWide: [deployments, statefulsets]
  - tag: 1.300032.2b361
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"prometheus": {"cluster_name": "demo"}}}}'
    quiet: [deployments, statefulsets]
  - tag: 1.300058.0
    env: {CWAGENT_ROLE: Node}
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    quiet: [deployments, statefulsets]
  - tag: 1.300058.0
    env: {CWAGENT_ROLE: LEADER}
    files:
      /etc/cwagentconfig/cwagentconfig.json: '{"logs": {"metrics_collected": {"kubernetes": {"cluster_name": "demo"}}}}'
    clusterWide: [deployments, statefulsets]
