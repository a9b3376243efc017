apiVersion: rolefit/v1
kind: Component
name: strimzi-cluster-operator
images:
  - strimzi/operator
title: Strimzi cluster operator
repository: https://github.com/strimzi/strimzi-kafka-operator
programs: [cluster_operator_run.sh]
checked: {from: 0.26.0, through: 1.2.0}
settings:
  kubeconfig: {env: [KUBECONFIG]}
  namespaces: {type: list, env: [STRIMZI_NAMESPACE]}
  gates: {type: list, env: [STRIMZI_FEATURE_GATES]}
  leaderElection: {type: bool, env: [STRIMZI_LEADER_ELECTION_ENABLED], default: "false"}
  lock: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAME]}
  lockNamespace: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAMESPACE]}
when:
  - {argument: [cluster_operator_run.sh]}
  - {setting: kubeconfig, set: false}
watches:
  in: [{setting: namespaces, when: [{not: {setting: namespaces, matches: '^\*$'}}]}]
  like: kafkas.kafka.strimzi.io
needs:
  - id: podsets
    reason: watches StrimziPodSets
    scope: watched
    rules:
      - {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [list, watch]}
    versions: [{image: ">=0.27.0 <0.28.0"}, {image: ">=0.30.0"}]
    when: [{not: {setting: gates, has: ["-UseStrimziPodSets"]}}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.27.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.30.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.30.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/StrimziPodSetController.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.27.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperatorConfig.java
  - id: alpha-podsets
    reason: watches StrimziPodSets
    scope: watched
    rules:
      - {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [list, watch]}
    versions: [{image: ">=0.28.0 <0.30.0"}]
    when: [{setting: gates, has: ["+UseStrimziPodSets"]}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.28.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
  - id: write-podsets
    reason: creates and updates StrimziPodSets to run brokers
    scope: watched
    rules:
      - {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [get, create, update]}
      - {apiGroups: [core.strimzi.io], resources: [strimzipodsets/status], verbs: [update]}
    versions: [{image: ">=0.35.0"}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.35.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaReconciler.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.35.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/StrimziPodSetController.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.35.0/operator-common/src/main/java/io/strimzi/operator/common/operator/resource/StrimziPodSetOperator.java
  - id: restart-events
    reason: records broker restarts as Events in events.k8s.io
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
    versions: [{image: ">=0.30.0"}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.30.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/resource/events/V1RestartEventPublisher.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.41.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/resource/events/KubernetesRestartEventPublisher.java
  - id: update-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.31.0 <0.35.0"}]
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.31.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/leaderelection/LeaderElectionManager.java
      - https://github.com/fabric8io/kubernetes-client/blob/v6.1.1/kubernetes-client-api/src/main/java/io/fabric8/kubernetes/client/extended/leaderelection/resourcelock/LeaseLock.java
  - id: patch-lease
    reason: uses a Lease for leader election, and renews it with a patch
    scope: namespace
    namespace: "${lockNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, patch]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.35.0"}]
    when: [{setting: leaderElection, enabled: true}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/leaderelection/LeaderElectionManager.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.35.0/pom.xml
      - https://github.com/fabric8io/kubernetes-client/blob/v6.6.1/kubernetes-client-api/src/main/java/io/fabric8/kubernetes/client/extended/leaderelection/resourcelock/ResourceLock.java
  - id: alpha-node-pools
    reason: watches KafkaNodePools and records their status
    scope: watched
    rules:
      - {apiGroups: [kafka.strimzi.io], resources: [kafkanodepools], verbs: [list, watch]}
      - {apiGroups: [kafka.strimzi.io], resources: [kafkanodepools/status], verbs: [update]}
    versions: [{image: ">=0.36.0 <0.39.0"}]
    when: [{setting: gates, has: ["+KafkaNodePools"]}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.36.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.36.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaReconciler.java
  - id: node-pools
    reason: watches KafkaNodePools and records their status
    scope: watched
    rules:
      - {apiGroups: [kafka.strimzi.io], resources: [kafkanodepools], verbs: [list, watch]}
      - {apiGroups: [kafka.strimzi.io], resources: [kafkanodepools/status], verbs: [update]}
    versions: [{image: ">=0.39.0"}]
    when: [{not: {setting: gates, has: ["-KafkaNodePools"]}}]
    sources:
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.39.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/0.39.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaReconciler.java
      - https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperator.java
declined:
  - resources: [pods/resize, tlsroutes.gateway.networking.k8s.io, imagestreams.image.openshift.io]
    reason: Upstream's role has them for optional features. Their use in normal operation was not confirmed.
  - resources: ["*.kafka.strimzi.io", "*.core.strimzi.io"]
    reason: The finalizers subresources are needed only if the API server enforces permissions on owner references. Use of the other verbs in normal operation was not confirmed.
charts:
  - {repository: "https://github.com/strimzi/strimzi-kafka-operator", path: helm-charts/helm3/strimzi-kafka-operator}
tests:
  - {tag: "0.26.1", args: [/opt/strimzi/bin/cluster_operator_run.sh], quiet: [podsets]}
  - tag: "0.27.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "+UseStrimziPodSets"}
    fires: [podsets]
    quiet: [alpha-podsets]
  - tag: "0.28.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "+UseStrimziPodSets"}
    fires: [alpha-podsets]
    quiet: [podsets]
  - {tag: "0.29.0", args: [/opt/strimzi/bin/cluster_operator_run.sh], quiet: [podsets, alpha-podsets, restart-events]}
  - tag: "0.30.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_LEADER_ELECTION_ENABLED: "true", STRIMZI_LEADER_ELECTION_LEASE_NAME: "operator"}
    fires: [podsets, restart-events]
    quiet: [update-lease]
  - tag: "0.34.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "-UseStrimziPodSets"}
    quiet: [podsets, write-podsets, update-lease]
  - tag: "0.31.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_LEADER_ELECTION_ENABLED: "true", STRIMZI_LEADER_ELECTION_LEASE_NAME: "operator"}
    fires: [update-lease]
  - tag: "0.34.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_LEADER_ELECTION_ENABLED: "true", STRIMZI_LEADER_ELECTION_LEASE_NAME: "operator"}
    fires: [update-lease]
    quiet: [patch-lease]
  - tag: "0.35.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_LEADER_ELECTION_ENABLED: "true", STRIMZI_LEADER_ELECTION_LEASE_NAME: "operator"}
    fires: [patch-lease, write-podsets]
    quiet: [update-lease]
  - tag: "0.35.1"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "+KafkaNodePools"}
    quiet: [alpha-node-pools, patch-lease]
  - tag: "0.36.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "+UseKRaft,+KafkaNodePools"}
    fires: [alpha-node-pools]
    quiet: [node-pools]
  - {tag: "0.38.0", args: [/opt/strimzi/bin/cluster_operator_run.sh], quiet: [alpha-node-pools, node-pools]}
  - {tag: "0.39.0", args: [/opt/strimzi/bin/cluster_operator_run.sh], fires: [node-pools]}
  - tag: "0.40.0"
    args: [/opt/strimzi/bin/cluster_operator_run.sh]
    env: {STRIMZI_FEATURE_GATES: "-KafkaNodePools,-UseKRaft"}
    quiet: [node-pools]
  - {tag: "1.2.0", args: [/opt/strimzi/bin/topic_operator_run.sh], quiet: [podsets, write-podsets, restart-events, node-pools]}
  - {tag: 1.2.0, args: [cluster_operator_run.sh], env: {STRIMZI_NAMESPACE: "a, b"}, namespaces: {podsets: [a, b], restart-events: [a, b]}}
  - {tag: 1.2.0, args: [cluster_operator_run.sh], env: {STRIMZI_NAMESPACE: "*"}, clusterWide: [podsets]}
