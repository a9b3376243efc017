apiVersion: rolefit/v1
kind: Component
name: argo-rollouts
images:
  - argoproj/argo-rollouts
title: Argo Rollouts
repository: https://github.com/argoproj/argo-rollouts
programs: [rollouts-controller]
checked: {from: 0.8.0, through: 1.9.1}
settings:
  kubeconfig: {flags: [kubeconfig, server, token], env: [KUBECONFIG]}
  namespaced: {type: bool, flags: [namespaced]}
  namespace: {flags: [namespace, "n"]}
  podNamespace: {env: [POD_NAMESPACE]}
  controllers: {type: list, flags: [controllers]}
  ingressVersion: {flags: [ingress-api-version]}
  leaderElect: {type: bool, flags: [leader-elect], default: "true"}
  selfService: {type: bool, flags: [self-service-notification-enabled]}
  jobsElsewhere: {env: [ARGO_ROLLOUTS_ANALYSIS_JOB_NAMESPACE]}
  jobKubeconfig: {env: [ARGO_ROLLOUTS_ANALYSIS_JOB_KUBECONFIG]}
when: [{setting: kubeconfig, set: false}]
# --namespace has no effect without --namespaced.
watches:
  in:
    - {own: true, when: [{setting: namespaced, enabled: true}, {setting: namespace, set: false}, {setting: podNamespace, set: false}]}
    - {setting: podNamespace, when: [{setting: namespaced, enabled: true}, {setting: namespace, set: false}, {setting: podNamespace, set: true}]}
    - {setting: namespace, when: [{setting: namespaced, enabled: true}, {setting: namespace, set: true}]}
  like: analysisruns.argoproj.io
needs:
  - id: cluster-analysis-templates
    reason: watches ClusterAnalysisTemplates
    scope: cluster
    rules:
      - {apiGroups: [argoproj.io], resources: [clusteranalysistemplates], verbs: [list, watch]}
    versions: [{image: ">=0.9.0"}]
    when: [{setting: namespaced, enabled: false}, {setting: namespace, set: false}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v0.9.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
  - id: rollout-status
    reason: writes the status of each Rollout through the status subresource
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [rollouts/status], verbs: [patch, update]}
    versions: [{image: ">=0.10.0"}]
    when: [{setting: controllers, set: false}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v0.10.0/rollout/sync.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/sync.go
      - https://github.com/argoproj/argo-rollouts/blob/v0.10.0/cmd/rollouts-controller/main.go
  - id: unfiltered-notification-settings
    reason: watches all ConfigMaps and Secrets in its namespace to read its notification settings
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [configmaps, secrets], verbs: [list, watch]}
    versions: [{image: ">=1.1.0 <1.6.0"}]
    when: [{setting: controllers, set: false}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.1.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.1.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.5.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.1.0/utils/defaults/defaults.go
  # From 1.6.0 each informer selects one name, so a rule with that name allows its list and watch.
  - id: notification-settings
    reason: watches the ConfigMap and the Secret that configure notifications
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: [argo-rollouts-notification-configmap], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], resourceNames: [argo-rollouts-notification-secret], verbs: [list, watch]}
    versions: [{image: ">=1.6.0"}]
    when: [{setting: controllers, set: false}, {setting: selfService, enabled: false}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.6.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/record/record.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/defaults/defaults.go
  - id: self-service-notifications
    reason: watches ConfigMaps and Secrets with notification settings in all namespaces
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: [argo-rollouts-notification-configmap], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], resourceNames: [argo-rollouts-notification-secret], verbs: [list, watch]}
    versions: [{image: ">=1.6.0"}]
    when: [{setting: controllers, set: false}, {setting: selfService, enabled: true}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.6.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.6.0/utils/record/record.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [argo-rollouts-controller-lock], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.2.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io, in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=1.2.0", cluster: ">=1.19"}]
    when: [{setting: controllers, set: false}, {not: {setting: ingressVersion, has: [extensions/v1beta1]}}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/utils/ingress/wrapper.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/ingress/ingress.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
  - id: extensions-ingresses-gone
    reason: cannot start until it has listed Ingresses in extensions/v1beta1
    finding:
      severity: error
      message: releases before 1.2.0 cannot start until they have listed Ingresses in extensions/v1beta1, which Kubernetes 1.22 removed
      remedy: Run Argo Rollouts 1.2.0 or later.
    versions: [{image: "<1.2.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.1.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.1.0/controller/controller.go
  - id: plugin-config
    reason: reads the ConfigMap that lists its plugins, and exits if that is denied
    scope: namespace
    namespace: ${podNamespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], resourceNames: [argo-rollouts-config], verbs: [get]}
    versions: [{image: ">=1.5.0"}]
    when: [{setting: controllers, set: false}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.5.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.5.0/utils/config/config.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/config/config.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: rollouts
    reason: watches Rollouts and Experiments, and writes each new revision to its Rollout
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [rollouts, experiments], verbs: [list, watch]}
      - {apiGroups: [argoproj.io], resources: [rollouts], verbs: [update]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: controllers, set: false}
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/rollout/sync.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/sync.go
  - id: analyses
    reason: watches AnalysisRuns and AnalysisTemplates, and cannot start without them
    scope: watched
    rules:
      - {apiGroups: [argoproj.io], resources: [analysisruns, analysistemplates], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
  - id: jobs
    reason: watches the Jobs that run analyses, and cannot start without them
    scope: watched
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: jobsElsewhere, set: false}
      - {setting: jobKubeconfig, set: false}
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/metricproviders/metricproviders.go
  - id: replicasets
    reason: watches, creates and scales the ReplicaSets of each Rollout
    scope: watched
    rules:
      - {apiGroups: [apps], resources: [replicasets], verbs: [list, watch, create, update]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: controllers, set: false}
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/rollout/sync.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/sync.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/controller.go
  - id: services
    reason: watches Services, and cannot start without them
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: controllers, set: false}
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/cmd/rollouts-controller/main.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/controller/controller.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/controller/controller.go
  - id: events
    reason: records Events on Rollouts
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.2.0"}]
    when:
      - {setting: controllers, set: false}
    sources:
      - https://github.com/argoproj/argo-rollouts/blob/v1.2.0/utils/record/record.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/record/record.go
      - https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/sync.go
declined:
  - resources: ["*.networking.istio.io"]
    reason: It first tries to list them, and runs without Istio if that fails.
  - resources: ["*.split.smi-spec.io", "*.getambassador.io", "*.x.getambassador.io", "*.appmesh.k8s.aws", "*.traefik.containo.us", "*.traefik.io", "*.apisix.apache.org", "*.elbv2.k8s.aws", "*.eks.amazonaws.com", "*.projectcontour.io", "*.networking.gloo.solo.io", "*.gateway.networking.k8s.io", endpoints, ingresses.networking.k8s.io, ingresses.extensions]
    reason: Used or written only for a Rollout that uses them to route traffic.
  - resources: [deployments.apps, podtemplates, pods, pods/eviction, services]
    reason: Used or written only for a Rollout that refers to a workload, restarts, labels its pods or runs an experiment.
  - resources: [rollouts/finalizers.argoproj.io, analysisruns/finalizers.argoproj.io, experiments/finalizers.argoproj.io]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/argoproj/argo-helm", path: charts/argo-rollouts}
tests:
  - {tag: v0.8.3, quiet: [cluster-analysis-templates]}
  - {tag: v0.9.0, fires: [cluster-analysis-templates]}
  - {tag: v0.9.3, quiet: [rollout-status]}
  - {tag: v0.10.0, fires: [rollout-status]}
  - {tag: v1.0.7, quiet: [unfiltered-notification-settings]}
  - {tag: v1.1.0, fires: [unfiltered-notification-settings]}
  - {tag: v1.1.1, fires: [extensions-ingresses-gone], quiet: [leader-lease, networking-ingresses]}
  - {tag: v1.1.1, cluster: "1.21", quiet: [extensions-ingresses-gone]}
  - {tag: v1.2.0, fires: [leader-lease, networking-ingresses], quiet: [extensions-ingresses-gone]}
  - {tag: v1.2.0, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v1.2.0, cluster: "1.18", quiet: [networking-ingresses]}
  - {tag: v1.2.0, args: [--ingress-api-version=extensions/v1beta1], quiet: [networking-ingresses]}
  - {tag: v1.4.1, quiet: [plugin-config]}
  - {tag: v1.5.0, fires: [plugin-config]}
  - {tag: v1.5.1, args: [--self-service-notification-enabled], quiet: [self-service-notifications]}
  - {tag: v1.6.0, args: [--self-service-notification-enabled], fires: [self-service-notifications], quiet: [notification-settings]}
  - {tag: v1.6.0, quiet: [self-service-notifications]}
  - {tag: v1.9.1, args: [--namespaced], quiet: [cluster-analysis-templates]}
  - {tag: v1.9.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [cluster-analysis-templates]}
  - {tag: v1.9.1, args: [--controllers=analysis], quiet: [rollout-status, notification-settings, plugin-config]}
  - {tag: v1.5.1, namespaces: {unfiltered-notification-settings: [test]}, quiet: [notification-settings]}
  - {tag: v1.5.1, env: {POD_NAMESPACE: ops}, namespaces: {unfiltered-notification-settings: [ops]}}
  - {tag: v1.5.1, args: [--controllers=analysis], quiet: [unfiltered-notification-settings]}
  - {tag: v1.6.0, fires: [notification-settings], quiet: [unfiltered-notification-settings]}
  - tag: v1.9.1
    args: [--namespaced, --namespace=shop]
    namespaces: {notification-settings: [test], leader-lease: [test], plugin-config: [test]}
    names: {notification-settings: [argo-rollouts-notification-configmap, argo-rollouts-notification-secret]}
  - {tag: v1.9.1, env: {POD_NAMESPACE: ops}, namespaces: {notification-settings: [ops], leader-lease: [ops], plugin-config: [ops]}}
  - tag: v1.9.1
    args: [--self-service-notification-enabled]
    clusterWide: [self-service-notifications]
    names: {self-service-notifications: [argo-rollouts-notification-configmap, argo-rollouts-notification-secret]}
  - {tag: v1.9.1, clusterWide: [rollout-status, networking-ingresses]}
  - {tag: v1.9.1, args: [--namespaced], namespaces: {rollout-status: [test], networking-ingresses: [test]}}
  - {tag: v1.9.1, args: [--namespace=shop], clusterWide: [rollout-status, networking-ingresses]}
  - {tag: v1.9.1, args: [--namespaced, --namespace=shop], namespaces: {rollout-status: [shop], networking-ingresses: [shop]}}
  - {tag: v1.1.1, quiet: [rollouts, analyses, jobs, replicasets, services, events]}
  - {tag: v1.2.0, clusterWide: [rollouts, analyses, jobs, replicasets, services, events]}
  - {tag: v1.9.1, args: [--namespaced], namespaces: {rollouts: [test], analyses: [test], jobs: [test], replicasets: [test], services: [test], events: [test]}}
  - {tag: v1.9.1, args: [--controllers=analysis], fires: [analyses, jobs], quiet: [rollouts, replicasets, services, events]}
  - {tag: v1.9.1, env: {ARGO_ROLLOUTS_ANALYSIS_JOB_NAMESPACE: jobs}, fires: [analyses], quiet: [jobs]}
  - {tag: v1.9.1, env: {ARGO_ROLLOUTS_ANALYSIS_JOB_KUBECONFIG: /etc/remote}, quiet: [jobs]}
  - {tag: v1.9.1, args: [--kubeconfig=/etc/remote], quiet: [rollouts, analyses, jobs, replicasets, services, events]}
  - {tag: v1.9.1, args: [--namespaced], env: {POD_NAMESPACE: ops}, namespaces: {rollouts: [ops], jobs: [ops]}}
  - {tag: v1.9.1, args: [--token=other], quiet: [rollouts, analyses, jobs, replicasets, services, events]}
