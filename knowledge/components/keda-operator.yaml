apiVersion: rolefit/v1
kind: Component
name: keda-operator
images:
  - kedacore/keda
title: KEDA operator
repository: https://github.com/kedacore/keda
programs: [keda]
checked: {from: 2.0.0, through: 2.20.2}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespaces: {type: list, env: [WATCH_NAMESPACE]}
  # Before 2.14.0 it treats the whole value as the name of one namespace.
  namespaceText: {env: [WATCH_NAMESPACE]}
  splitsNamespaces: {type: bool, defaults: [{image: "<2.14.0", value: "false"}], default: "true"}
  objectNamespace: {env: [KEDA_CLUSTER_OBJECT_NAMESPACE], default: ""}
  podNamespace: {env: [POD_NAMESPACE], default: keda}
  leaderElect: {type: bool, flags: [leader-elect], default: "false"}
  lock: {flags: [leader-election-id], default: operator.keda.sh}
  # Before 2.20.0 it has no such flag, and exits if it is given.
  hasLockFlag: {type: bool, defaults: [{image: "<2.20.0", value: "false"}], default: "true"}
  rotate: {type: bool, flags: [enable-cert-rotation], default: "false"}
  secret: {flags: [cert-secret-name], default: kedaorg-certs}
  patchWebhook: {type: bool, flags: [enable-webhook-patching], default: "true"}
  webhook: {flags: [validating-webhook-name], default: keda-admission}
  patchAPIService: {type: bool, flags: [enable-apiservice-patching], default: "true"}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespaces, like: scaledobjects.keda.sh}
needs:
  - id: deployments
    reason: watches the Deployments that it scales
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
    versions: [{image: ">=2.1.0"}]
    when: [&validNamespaces {any: [{setting: splitsNamespaces, enabled: true}, {not: {setting: namespaceText, matches: ","}, unknown: true}]}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.13.1/pkg/util/watch.go
      - https://github.com/kedacore/keda/blob/v2.1.0/pkg/scaling/scale_handler.go
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/scaling/resolver/scale_resolvers.go
  - id: cluster-trigger-authentications
    reason: watches ClusterTriggerAuthentications
    scope: cluster
    rules:
      - {apiGroups: [keda.sh], resources: [clustertriggerauthentications], verbs: [list, watch]}
    versions: [{image: ">=2.2.0"}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.2.0/controllers/clustertriggerauthentication_controller.go
      - https://github.com/kedacore/keda/blob/v2.20.2/cmd/operator/main.go
  # Before 2.13.0 POD_NAMESPACE does not change the namespace of the Lease.
  - id: own-leader-lease
    reason: uses a Lease in its own namespace for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [operator.keda.sh], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.5.0 <2.13.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.5.0/main.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.10.3/pkg/leaderelection/leader_election.go
      - https://github.com/kedacore/keda/blob/v2.12.1/cmd/operator/main.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.13.0"}]
    when: [{setting: leaderElect, enabled: true}, {any: [{setting: hasLockFlag, enabled: true}, {setting: lock, has: [operator.keda.sh]}]}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.13.0/cmd/operator/main.go
      - https://github.com/kedacore/keda/blob/v2.20.2/cmd/operator/main.go
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/util/env_resolver.go
  - id: own-secrets
    reason: watches Secrets in the namespace that it uses for cluster-scoped objects
    scope: namespace
    namespace: ${objectNamespace}
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=2.9.0"}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.9.0/main.go
      - https://github.com/kedacore/keda/blob/v2.20.2/cmd/operator/main.go
  - id: certificate-secret
    reason: stores its certificates in a Secret
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${secret}"], verbs: [get, update]}
      - {apiGroups: [""], resources: [secrets], verbs: [create]}
    triggers: [get, update]
    versions: [{image: ">=2.10.0"}]
    when: [{setting: rotate, enabled: true}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/certificates/certificate_manager.go
      - https://github.com/kedacore/keda/blob/v2.10.0/vendor/github.com/open-policy-agent/cert-controller/pkg/rotator/rotator.go
      - https://github.com/kedacore/keda/blob/v2.10.0/pkg/util/env_resolver.go
  - id: certificate-webhook
    reason: writes its CA into its webhook's configuration
    scope: cluster
    rules:
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [list, watch]}
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], resourceNames: ["${webhook}"], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.10.0"}]
    when: [{setting: rotate, enabled: true}, {setting: patchWebhook, enabled: true}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/certificates/certificate_manager.go
      - https://github.com/kedacore/keda/blob/v2.10.0/vendor/github.com/open-policy-agent/cert-controller/pkg/rotator/rotator.go
  - id: certificate-apiservice
    reason: writes its CA into the APIService of external metrics
    scope: cluster
    rules:
      - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], verbs: [list, watch]}
      - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], resourceNames: [v1beta1.external.metrics.k8s.io], verbs: [update]}
    triggers: [list, watch]
    versions: [{image: ">=2.10.0"}]
    when: [{setting: rotate, enabled: true}, {setting: patchAPIService, enabled: true}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/certificates/certificate_manager.go
      - https://github.com/kedacore/keda/blob/v2.10.0/vendor/github.com/open-policy-agent/cert-controller/pkg/rotator/rotator.go
  - id: cloud-event-sources
    reason: watches CloudEventSources
    scope: watched
    rules:
      - {apiGroups: [eventing.keda.sh], resources: [cloudeventsources], verbs: [list, watch]}
    versions: [{image: ">=2.13.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.13.0/controllers/eventing/cloudeventsource_controller.go
  - id: cluster-cloud-event-sources
    reason: watches ClusterCloudEventSources
    scope: cluster
    rules:
      - {apiGroups: [eventing.keda.sh], resources: [clustercloudeventsources], verbs: [list, watch]}
    versions: [{image: ">=2.16.0"}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.16.0/controllers/eventing/clustercloudeventsource_controller.go
  - id: events
    reason: writes its Events to events.k8s.io
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=2.20.0"}]
    sources:
      - https://github.com/kedacore/keda/blob/v2.20.0/cmd/operator/main.go
      - https://github.com/kedacore/keda/blob/v2.20.0/vendor/sigs.k8s.io/controller-runtime/pkg/internal/recorder/recorder.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: scaled-objects
    reason: watches ScaledObjects, ScaledJobs and TriggerAuthentications
    scope: watched
    rules:
      - {apiGroups: [keda.sh], resources: [scaledobjects, scaledjobs, triggerauthentications], verbs: [list, watch]}
    versions: [{image: ">=2.10.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/scaledobject_controller.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/scaledobject_controller.go
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/scaledjob_controller.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/scaledjob_controller.go
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/triggerauthentication_controller.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/triggerauthentication_controller.go
  - id: autoscalers
    reason: creates and updates a HorizontalPodAutoscaler for each ScaledObject
    scope: watched
    rules:
      - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch, create, update]}
    versions: [{image: ">=2.10.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/scaledobject_controller.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/scaledobject_controller.go
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/hpa.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/hpa.go
  - id: finalizer
    reason: adds a finalizer to each ScaledObject
    scope: watched
    rules:
      - {apiGroups: [keda.sh], resources: [scaledobjects], verbs: [update]}
    versions: [{image: ">=2.10.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/scaledobject_finalizer.go
      - https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/scaledobject_finalizer.go
  - id: status
    reason: writes the status of ScaledObjects and ScaledJobs
    scope: watched
    rules:
      - {apiGroups: [keda.sh], resources: [scaledobjects/status, scaledjobs/status], verbs: [patch]}
    versions: [{image: ">=2.10.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/util/status.go
      - https://github.com/kedacore/keda/blob/v2.20.2/pkg/status/status.go
  - id: core-events
    reason: records Events on ScaledObjects
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=2.10.0 <2.20.0"}]
    when: [*validNamespaces]
    sources:
      - https://github.com/kedacore/keda/blob/v2.10.0/cmd/operator/main.go
      - https://github.com/kedacore/keda/blob/v2.19.0/cmd/operator/main.go
      - https://github.com/kedacore/keda/blob/v2.10.0/controllers/keda/scaledobject_controller.go
      - https://github.com/kedacore/keda/blob/v2.19.0/controllers/keda/scaledobject_controller.go
declined:
  - resources: [statefulsets.apps, replicasets.apps, deployments/scale.apps, statefulsets/scale.apps, serviceaccounts, serviceaccounts/token, endpointslices.discovery.k8s.io]
    reason: Used only if a ScaledObject chooses certain targets, scalers or kinds of authentication.
  - resources: [limitranges]
    reason: The admission webhook reads them, and it is another image.
charts:
  - {repository: "https://github.com/kedacore/charts", path: keda}
tests:
  - {tag: 2.0.0, quiet: [deployments]}
  - {tag: 2.1.0, fires: [deployments], quiet: [cluster-trigger-authentications]}
  - {tag: 2.2.0, fires: [cluster-trigger-authentications]}
  - {tag: 2.4.0, args: [--leader-elect], quiet: [own-leader-lease]}
  - {tag: 2.5.0, args: [--leader-elect], fires: [own-leader-lease]}
  - {tag: 2.8.2, quiet: [own-secrets, own-leader-lease]}
  - {tag: 2.9.0, args: [--enable-cert-rotation], fires: [own-secrets], quiet: [certificate-secret, certificate-webhook, certificate-apiservice]}
  - {tag: 2.10.0, args: [--enable-cert-rotation], fires: [certificate-secret, certificate-webhook, certificate-apiservice]}
  - {tag: 2.12.1, quiet: [cloud-event-sources, certificate-secret, certificate-webhook, certificate-apiservice]}
  - {tag: 2.13.0, env: {WATCH_NAMESPACE: shop}, fires: [cloud-event-sources]}
  - {tag: 2.15.1, quiet: [cluster-cloud-event-sources]}
  - {tag: 2.16.0, fires: [cluster-cloud-event-sources]}
  - {tag: 2.19.0, quiet: [events]}
  - {tag: 2.20.0, args: [--enable-cert-rotation, --enable-webhook-patching=false, --enable-apiservice-patching=false], fires: [events, certificate-secret], quiet: [certificate-webhook, certificate-apiservice]}
  - {tag: 2.20.2, env: {WATCH_NAMESPACE: ""}, clusterWide: [deployments, cloud-event-sources, events]}
  - {tag: 2.20.2, env: {WATCH_NAMESPACE: "a,b"}, namespaces: {deployments: [a, b], cloud-event-sources: [a, b], events: [a, b]}}
  - tag: 2.20.2
    args: [--enable-cert-rotation]
    env: {WATCH_NAMESPACE: a}
    namespaces: {own-secrets: [test], certificate-secret: [keda]}
    names: {certificate-secret: [kedaorg-certs]}
  - {tag: 2.20.2, env: {KEDA_CLUSTER_OBJECT_NAMESPACE: shared}, namespaces: {own-secrets: [shared]}}
  - {tag: 2.12.1, args: [--leader-elect], env: {POD_NAMESPACE: ops}, namespaces: {own-leader-lease: [test]}, quiet: [leader-lease]}
  - {tag: 2.13.0, args: [--leader-elect], namespaces: {leader-lease: [keda]}, quiet: [own-leader-lease]}
  - {tag: 2.20.2, quiet: [leader-lease]}
  - tag: 2.20.2
    args: [--leader-elect, --enable-cert-rotation]
    env: {POD_NAMESPACE: ops}
    namespaces: {leader-lease: [ops], certificate-secret: [ops], own-secrets: [test]}
  - {tag: v2.10.0, fires: [scaled-objects, autoscalers, finalizer, status, core-events]}
  - {tag: v2.9.3, quiet: [scaled-objects, autoscalers, finalizer, status, core-events]}
  - {tag: v2.20.2, clusterWide: [scaled-objects, autoscalers, finalizer, status]}
  - {tag: v2.20.2, env: {WATCH_NAMESPACE: shop}, namespaces: {scaled-objects: [shop], autoscalers: [shop], finalizer: [shop], status: [shop]}}
  - {tag: v2.20.0, quiet: [core-events]}
  - {tag: v2.19.0, clusterWide: [core-events]}
  - {tag: v2.19.0, env: {WATCH_NAMESPACE: shop}, namespaces: {core-events: [shop]}}
  - {tag: 2.12.1, args: [--leader-elect, --leader-election-id=other], names: {own-leader-lease: [operator.keda.sh]}}
  - {tag: 2.13.1, env: {WATCH_NAMESPACE: "a,b"}, fires: [own-secrets], quiet: [deployments, cloud-event-sources, scaled-objects, autoscalers, finalizer, status, core-events]}
  - {tag: 2.14.0, env: {WATCH_NAMESPACE: "a,b"}, namespaces: {scaled-objects: [a, b], core-events: [a, b]}}
  - {tag: 2.19.0, args: [--leader-elect, --leader-election-id=other], quiet: [leader-lease]}
