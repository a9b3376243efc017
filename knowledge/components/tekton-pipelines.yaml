apiVersion: rolefit/v1
kind: Component
name: tekton-pipelines
images:
  - tektoncd/pipeline/cmd/controller
  - tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36
title: Tekton Pipelines controller
repository: https://github.com/tektoncd/pipeline
programs: [controller]
checked: {from: 0.34.0, through: 1.15.0}
settings:
  otherIdentity: {flags: [kubeconfig, server], env: [KUBECONFIG]}
  namespace: {flags: [namespace]}
  noElection: {type: bool, flags: [disable-ha]}
  ordinal: {env: [STATEFUL_CONTROLLER_ORDINAL]}
  systemNamespace: {env: [SYSTEM_NAMESPACE]}
watches: {setting: namespace, like: pipelineruns.tekton.dev}
when: [{setting: otherIdentity, set: false}]
needs:
  - id: resolutionrequests
    reason: watches ResolutionRequests for remote tasks and pipelines
    scope: watched
    rules:
      - {apiGroups: [resolution.tekton.dev], resources: [resolutionrequests], verbs: [list, watch]}
    versions: [{image: ">=0.35.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.35.0/pkg/reconciler/pipelinerun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/pipelinerun/controller.go
  - id: customruns
    reason: watches CustomRuns and VerificationPolicies
    scope: watched
    rules:
      - {apiGroups: [tekton.dev], resources: [customruns, verificationpolicies], verbs: [list, watch]}
    versions: [{image: ">=0.43.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.43.0/pkg/reconciler/pipelinerun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/pipelinerun/controller.go
  - id: secrets
    reason: watches Secrets for the credentials of its tracing endpoint
    scope: watched
    watches: {setting: namespace, like: secrets}
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.55.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.55.0/pkg/reconciler/taskrun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/taskrun/controller.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: leader-leases
    reason: uses a Lease for each bucket of each reconciler
    scope: namespace
    namespace: ${systemNamespace}
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
    versions: [{image: ">=0.44.0"}]
    when: [{setting: noElection, enabled: false}, {setting: ordinal, set: false}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/cmd/controller/main.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/cmd/controller/main.go
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/vendor/knative.dev/pkg/leaderelection/context.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/vendor/knative.dev/pkg/leaderelection/context.go
  - id: configuration
    reason: watches the ConfigMaps that configure it
    scope: namespace
    namespace: ${systemNamespace}
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [list, watch]}
    versions: [{image: ">=0.44.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/vendor/knative.dev/pkg/injection/sharedmain/main.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/vendor/knative.dev/pkg/injection/sharedmain/main.go
  - id: runs
    reason: watches TaskRuns, PipelineRuns, their Pods and VerificationPolicies
    scope: watched
    rules:
      - {apiGroups: [tekton.dev], resources: [taskruns, pipelineruns, verificationpolicies], verbs: [list, watch]}
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.44.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/pkg/reconciler/taskrun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/taskrun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/pkg/reconciler/pipelinerun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/pipelinerun/controller.go
  - id: limitranges
    reason: watches LimitRanges to set the resources of TaskRun Pods
    scope: watched
    watches: {setting: namespace, like: limitranges}
    rules:
      - {apiGroups: [""], resources: [limitranges], verbs: [list, watch]}
    versions: [{image: ">=0.44.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/pkg/reconciler/taskrun/controller.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/reconciler/taskrun/controller.go
  - id: run-status
    reason: writes the status of TaskRuns and PipelineRuns
    scope: watched
    rules:
      - {apiGroups: [tekton.dev], resources: [taskruns/status, pipelineruns/status], verbs: [update]}
    versions: [{image: ">=0.44.0"}]
    sources:
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/pkg/client/injection/reconciler/pipeline/v1beta1/taskrun/reconciler.go
      - https://github.com/tektoncd/pipeline/blob/v0.44.0/pkg/client/injection/reconciler/pipeline/v1beta1/pipelinerun/reconciler.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/client/injection/reconciler/pipeline/v1/taskrun/reconciler.go
      - https://github.com/tektoncd/pipeline/blob/v1.15.0/pkg/client/injection/reconciler/pipeline/v1/pipelinerun/reconciler.go
declined:
  - resources: [stepactions.tekton.dev]
    reason: The run controllers have no informer for them.
  - resources: [pods, persistentvolumeclaims, events, taskruns.tekton.dev]
    reason: It writes them only in namespaces that have runs, and an install can limit that to specific namespaces.
tests:
  - {tag: v0.34.0, quiet: [resolutionrequests]}
  - {tag: v0.35.0, fires: [resolutionrequests]}
  - {tag: v0.42.0, quiet: [customruns]}
  - {tag: v0.43.0, fires: [customruns]}
  - {tag: v0.43.0, args: [-kubeconfig=/etc/kube/config], quiet: [resolutionrequests, customruns]}
  - {tag: v1.15.0, clusterWide: [resolutionrequests, customruns]}
  - {tag: v1.15.0, args: [-namespace, a], namespaces: {resolutionrequests: [a], customruns: [a]}}
  - {tag: v0.43.2, quiet: [leader-leases, configuration, runs, limitranges, run-status]}
  - {tag: v0.44.0, fires: [leader-leases, configuration, runs, limitranges, run-status]}
  - {tag: v0.54.2, quiet: [secrets]}
  - {tag: v0.55.0, fires: [secrets]}
  - {tag: v1.15.0, env: {SYSTEM_NAMESPACE: ci}, namespaces: {leader-leases: [ci], configuration: [ci]}, clusterWide: [runs]}
  - {tag: v1.15.0, args: [-disable-ha], quiet: [leader-leases]}
  - {tag: v1.15.0, env: {STATEFUL_CONTROLLER_ORDINAL: controller-0}, quiet: [leader-leases]}
  - {tag: v1.15.0, args: [-namespace=a, -namespace=b], namespaces: {secrets: [b], runs: [b], limitranges: [b], run-status: [b]}}
  - {tag: v1.15.0, args: ["-namespace=a,b"], unknown: [secrets, runs, limitranges, run-status]}
