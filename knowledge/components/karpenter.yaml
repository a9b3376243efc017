apiVersion: rolefit/v1
kind: Component
name: karpenter
images:
  - karpenter/controller
title: Karpenter for AWS
repository: https://github.com/aws/karpenter-provider-aws
programs: [controller]
checked: {from: 0.21.0, through: 1.14.1}
settings:
  # Azure's provider has its own profile. These variables identify it if a mirror drops the start of its image path.
  azure: {env: [AZURE_NODE_RESOURCE_GROUP, KUBELET_BOOTSTRAP_TOKEN]}
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  leaderElect: {type: bool, flags: [leader-elect], env: [LEADER_ELECT], default: "true"}
  noLeader: {type: bool, flags: [disable-leader-election], env: [DISABLE_LEADER_ELECTION], default: "false"}
  lock: {flags: [leader-election-name], env: [LEADER_ELECTION_NAME], default: karpenter-leader-election}
  lockNamespace: {flags: [leader-election-namespace], env: [LEADER_ELECTION_NAMESPACE], default: ""}
  overlays: {type: bool, flags: [feature-gates], env: [FEATURE_GATES], entry: NodeOverlay, default: "false"}
  buffers: {type: bool, flags: [feature-gates], env: [FEATURE_GATES], entry: CapacityBuffer, default: "false"}
  ignoreClaims: {type: bool, flags: [ignore-dra-requests], env: [IGNORE_DRA_REQUESTS], default: "true"}
when: [{setting: azure, set: false, unknown: false}, {setting: kubeconfig, set: false}]
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${lockNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{setting: leaderElect, enabled: true}, {setting: noLeader, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.21.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.1.0/pkg/operator/options/options.go
  - id: node-template-status
    reason: writes the status of AWSNodeTemplates
    scope: cluster
    rules:
      - {apiGroups: [karpenter.k8s.aws], resources: [awsnodetemplates/status], verbs: [patch]}
    versions: [{image: ">=0.24.0 <0.33.0"}]
    sources:
      - https://github.com/aws/karpenter-provider-aws/blob/v0.24.0/pkg/controllers/nodetemplate/controller.go
  - id: machines
    reason: creates and manages a Machine for each node that it launches
    scope: cluster
    rules:
      - {apiGroups: [karpenter.sh], resources: [machines], verbs: [list, watch, create, patch, delete]}
      - {apiGroups: [karpenter.sh], resources: [machines/status], verbs: [patch]}
    versions: [{image: ">=0.28.0 <0.33.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.28.0/pkg/controllers/controllers.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.28.0/pkg/controllers/provisioning/provisioner.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.28.0/pkg/controllers/machine/lifecycle/controller.go
  - id: node-leases
    reason: deletes the Leases of deleted nodes
    scope: namespace
    namespace: kube-node-lease
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch, delete]}
    triggers: [list, watch]
    versions: [{image: ">=0.30.0 <1.1.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.30.0/pkg/controllers/leasegarbagecollection/controller.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.30.0/pkg/operator/operator.go
  - id: node-pools
    reason: watches and patches NodePools and NodeClaims, writes their status, and creates and deletes NodeClaims
    scope: cluster
    rules:
      - {apiGroups: [karpenter.sh], resources: [nodepools], verbs: [list, watch, patch]}
      - {apiGroups: [karpenter.sh], resources: [nodeclaims], verbs: [list, watch, create, patch, delete]}
      - {apiGroups: [karpenter.sh], resources: [nodepools/status, nodeclaims/status], verbs: [patch]}
    versions: [{image: ">=0.32.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.32.0/pkg/controllers/controllers.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.32.0/pkg/utils/nodeclaim/nodeclaim.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.32.0/pkg/utils/nodepool/nodepool.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/controllers.go
  - id: status-updates
    reason: updates the status of NodeClaims
    scope: cluster
    rules:
      - {apiGroups: [karpenter.sh], resources: [nodeclaims/status], verbs: [update]}
    versions: [{image: ">=0.34.0 <1.0.2"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v0.34.0/pkg/controllers/nodeclaim/disruption/controller.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/nodeclaim/consistency/controller.go
  - id: node-classes
    reason: watches and patches EC2NodeClasses, and writes their status
    scope: cluster
    rules:
      - {apiGroups: [karpenter.k8s.aws], resources: [ec2nodeclasses], verbs: [list, watch, patch]}
      - {apiGroups: [karpenter.k8s.aws], resources: [ec2nodeclasses/status], verbs: [patch]}
    versions: [{image: ">=0.32.0"}]
    sources:
      - https://github.com/aws/karpenter-provider-aws/blob/v0.32.0/pkg/controllers/controllers.go
      - https://github.com/aws/karpenter-provider-aws/blob/v0.32.0/pkg/utils/nodeclass/nodeclass.go
      - https://github.com/aws/karpenter-provider-aws/blob/v1.14.0/pkg/controllers/nodeclass/controller.go
  - id: volumeattachments
    reason: watches VolumeAttachments to wait for them before it terminates a node
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [volumeattachments], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/operator/operator.go
  - id: node-events
    reason: watches Events to count those about nodes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list, watch]}
    versions: [{image: ">=1.1.0 <1.1.3"}, {image: ">=1.2.0 <1.2.1"}]
    sources:
      - https://github.com/aws/karpenter-provider-aws/blob/v1.1.0/pkg/controllers/controllers.go
      - https://github.com/awslabs/operatorpkg/blob/bef8fba1bdf6/events/controller.go
  - id: node-overlays
    reason: watches NodeOverlays and writes their status
    scope: cluster
    rules:
      - {apiGroups: [karpenter.sh], resources: [nodeoverlays], verbs: [list, watch]}
      - {apiGroups: [karpenter.sh], resources: [nodeoverlays/status], verbs: [patch]}
    versions: [{image: ">=1.7.0"}]
    when: [{setting: overlays, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.7.0/pkg/controllers/nodeoverlay/controller.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.7.0/pkg/controllers/controllers.go
  - id: resource-claims
    reason: watches ResourceClaims to track allocated devices
    scope: cluster
    rules:
      - {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [list, watch]}
    versions: [{image: ">=1.13.0"}]
    when: [{setting: ignoreClaims, enabled: false}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.13.0/pkg/controllers/dynamicresources/deviceallocation/controller.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.13.0/pkg/controllers/controllers.go
  - id: capacity-buffers
    reason: watches CapacityBuffers and PodTemplates, and writes the status of CapacityBuffers
    scope: cluster
    rules:
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers], verbs: [list, watch]}
      - {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers/status], verbs: [patch]}
      - {apiGroups: [""], resources: [podtemplates], verbs: [list, watch]}
    versions: [{image: ">=1.14.0"}]
    when: [{setting: buffers, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/capacitybuffer/controller.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: cluster-state
    reason: watches Pods, Nodes and DaemonSets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods, nodes], verbs: [list, watch]}
      - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/state/informer/pod.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/state/informer/pod.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/state/informer/node.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/state/informer/node.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/state/informer/daemonset.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/state/informer/daemonset.go
  - id: csinodes
    reason: watches CSINodes to read the volume limits of each node
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/state/cluster.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/state/cluster.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/operator/operator.go
  - id: disruption-budgets
    reason: watches PodDisruptionBudgets to check them before it disrupts a node
    scope: cluster
    rules:
      - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/utils/pdb/pdb.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/utils/pdb/pdb.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/operator/operator.go
  - id: drain
    reason: taints and drains the nodes that it removes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [nodes], verbs: [patch]}
      - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/node/termination/terminator/terminator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/node/termination/terminator/terminator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/controllers/node/termination/terminator/eviction.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/node/termination/terminator/eviction.go
  - id: events
    reason: records Events on Pods, Nodes and its own resources
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.0.0"}]
    sources:
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/operator/operator.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.0.0/pkg/events/recorder.go
      - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/events/recorder.go
declined:
  - resources: [services]
    reason: It reads the kube-dns Service to find its address, and continues if that is denied.
  - resources: [pods]
    reason: It deletes pods only when a NodePool's termination grace period ends.
  - resources: [customresourcedefinitions.apiextensions.k8s.io, customresourcedefinitions/status.apiextensions.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
    reason: Used for the conversion webhooks and the migration to v1, which differ between patch releases from 0.33 to 1.0.
charts:
  - {repository: "https://github.com/aws/karpenter-provider-aws", path: charts/karpenter, set: [settings.clusterName=example]}
tests:
  - {tag: v0.23.0, fires: [leader-lease], quiet: [node-template-status]}
  - {tag: v0.24.0, env: {LEADER_ELECT: "false"}, fires: [node-template-status], quiet: [leader-lease]}
  - {tag: v0.27.8, quiet: [machines]}
  - {tag: v0.28.0, fires: [machines]}
  - {tag: v0.29.2, quiet: [node-leases]}
  - {tag: v0.30.0, fires: [node-leases]}
  - {tag: v0.31.5, quiet: [node-pools, node-classes]}
  - {tag: v0.32.0, fires: [node-pools, node-classes, machines, node-template-status]}
  - {tag: v0.33.0, quiet: [machines, node-template-status, status-updates]}
  - {tag: v0.34.0, fires: [status-updates]}
  - {tag: 0.37.8, quiet: [volumeattachments]}
  - {tag: 1.0.0, fires: [volumeattachments, node-leases], quiet: [node-events]}
  - {tag: 1.1.0, env: {DISABLE_LEADER_ELECTION: "true"}, fires: [node-events], quiet: [node-leases, leader-lease, status-updates]}
  - {tag: 1.2.1, quiet: [node-events]}
  - {tag: 1.6.8, env: {FEATURE_GATES: NodeOverlay=true}, quiet: [node-overlays]}
  - {tag: 1.7.0, env: {FEATURE_GATES: "NodeRepair=false,NodeOverlay=true"}, fires: [node-overlays]}
  - {tag: 1.12.2, env: {IGNORE_DRA_REQUESTS: "false"}, quiet: [resource-claims]}
  - {tag: 1.13.0, env: {IGNORE_DRA_REQUESTS: "false", FEATURE_GATES: CapacityBuffer=true}, fires: [resource-claims], quiet: [capacity-buffers]}
  - {tag: 1.14.0, env: {FEATURE_GATES: CapacityBuffer=true}, fires: [capacity-buffers]}
  - {tag: 1.14.1, quiet: [node-overlays, resource-claims, capacity-buffers]}
  - {tag: 1.14.1, env: {AZURE_NODE_RESOURCE_GROUP: nodes}, quiet: [node-pools, node-classes, volumeattachments, leader-lease]}
  - {tag: v1.0.0, fires: [cluster-state, csinodes, disruption-budgets, drain, events]}
  - {tag: v0.37.0, quiet: [cluster-state, csinodes, disruption-budgets, drain, events]}
  - {tag: v1.14.1, clusterWide: [cluster-state, csinodes, disruption-budgets, drain, events]}
