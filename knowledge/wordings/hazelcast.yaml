apiVersion: rolefit/v1
kind: Wordings
name: hazelcast
title: Hazelcast
wordings:
  # Discovery lists pods, or reads the endpoints of a Service. Which one depends on settings that the log line does not show.
  - text: Kubernetes API access is forbidden! Starting standalone
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list]}
      - {apiGroups: [""], resources: [endpoints], verbs: [get, list]}
    scope: own
    reportOnly: true
    sources:
      - https://github.com/hazelcast/hazelcast/blob/0102b93304ba584ae28e017ad3ba30cc007384f4/hazelcast/src/main/java/com/hazelcast/kubernetes/KubernetesClient.java
      - https://github.com/hazelcast/hazelcast/blob/0e5bc4a2017d13c384e1b025b0c0c095097a0323/hazelcast/src/main/java/com/hazelcast/kubernetes/KubernetesApiEndpointProvider.java
