apiVersion: rolefit/v1
kind: Component
name: chaoskube
images:
  - chaoskube
title: chaoskube
repository: https://github.com/linki/chaoskube
programs: [chaoskube]
checked: {from: 0.6.0, through: 0.39.1}
settings:
  otherIdentity: {flags: [kubeconfig, master], env: [CHAOSKUBE_KUBECONFIG, CHAOSKUBE_MASTER]}
  dryRun: {type: bool, flags: [dry-run], env: [CHAOSKUBE_DRY_RUN], default: "true"}
  scope: {flags: [client-namespace-scope], env: [CHAOSKUBE_CLIENT_NAMESPACE_SCOPE]}
  namespaces: {type: list, flags: [namespaces], env: [CHAOSKUBE_NAMESPACES]}
  namespaceLabels: {flags: [namespace-labels], env: [CHAOSKUBE_NAMESPACE_LABELS]}
  maxKill: {flags: [max-kill], env: [CHAOSKUBE_MAX_KILL], default: "1"}
  # Before 0.26.0 it reads no environment variables, so in those releases only flags count.
  readsVariables: {type: bool, defaults: [{image: ">=0.26.0", value: "true"}], default: "false"}
  dryRunFlag: {type: bool, flags: [dry-run], default: "true"}
  namespacesFlag: {type: list, flags: [namespaces]}
  namespaceLabelsFlag: {flags: [namespace-labels]}
when: [{setting: otherIdentity, set: false}]
watches: {in: [{setting: scope, image: ">=0.27.0"}]}
needs:
  # --namespaces only filters the result. It still lists all namespaces.
  - id: pods
    reason: lists Pods to choose the ones that it deletes
    scope: watched
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    sources:
      - https://github.com/linki/chaoskube/blob/v0.6.0/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.27.0/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.39.1/chaoskube/chaoskube.go
  # A selector such as !kube-system names no namespace, so nothing is granted for it. With both a scope and --namespaces, it
  # deletes only in the namespaces that are in both. A profile cannot express that.
  - id: delete-pods
    reason: deletes Pods, because dry run is off
    scope: watched
    watches: &victims
      in:
        - {setting: scope, image: ">=0.27.0", when: [{setting: scope, set: true}]}
        - {setting: namespaces, image: ">=0.26.0", when: [{setting: namespaces, set: true}]}
        - {setting: namespacesFlag, image: "<0.26.0"}
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [delete]}
    when: &deletes
      - {setting: dryRun, enabled: false}
      - {any: [{setting: readsVariables, enabled: true}, {setting: dryRunFlag, enabled: false}]}
      - {setting: maxKill, matches: "[1-9]"}
      - {setting: namespaceLabels, set: false}
      - {any: [{setting: scope, set: false}, {setting: namespaces, set: false}]}
    sources:
      - https://github.com/linki/chaoskube/blob/v0.6.0/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.26.0/main.go
      - https://github.com/linki/chaoskube/blob/v0.39.1/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.39.1/terminator/delete_pod.go
  # Before 0.18.0 its client library needs the Pod's selfLink, and without one no event is sent.
  - id: events
    reason: records an event for each Pod that it deletes
    scope: watched
    watches: *victims
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create]}
    versions: [{image: ">=0.18.0"}]
    when: *deletes
    sources:
      - https://github.com/linki/chaoskube/blob/v0.18.0/go.mod
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.15.0/cluster-autoscaler/vendor/k8s.io/client-go/tools/reference/ref.go
      - https://github.com/linki/chaoskube/blob/v0.18.0/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.39.1/chaoskube/chaoskube.go
  - id: namespaces
    reason: lists the Namespaces that --namespace-labels selects
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list]}
    versions: [{image: ">=0.15.1"}]
    when:
      - {setting: namespaceLabels, set: true}
      - {any: [{setting: readsVariables, enabled: true}, {setting: namespaceLabelsFlag, set: true}]}
    sources:
      - https://github.com/linki/chaoskube/blob/v0.15.1/chaoskube/chaoskube.go
      - https://github.com/linki/chaoskube/blob/v0.39.1/chaoskube/chaoskube.go
charts:
  - {repository: "https://github.com/linki/chaoskube", path: chart/chaoskube}
tests:
  - {tag: v0.6.0, args: [--namespaces=a], clusterWide: [pods], quiet: [delete-pods]}
  - {tag: v0.17.0, args: [--no-dry-run], clusterWide: [delete-pods], quiet: [events]}
  - {tag: v0.18.0, args: [--no-dry-run, "--namespaces=a,b"], namespaces: {delete-pods: [a, b], events: [a, b]}}
  - {tag: v0.15.0, args: [--namespace-labels=a=b], quiet: [namespaces]}
  - {tag: v0.15.1, args: [--no-dry-run, --namespace-labels=a=b], fires: [namespaces], quiet: [delete-pods]}
  - {tag: v0.27.0, args: [--no-dry-run, --client-namespace-scope=a], namespaces: {pods: [a], delete-pods: [a]}}
  - {tag: v0.39.1, args: [--no-dry-run, "--namespaces=!kube-system"], unknown: [delete-pods]}
  - {tag: v0.39.1, quiet: [events, namespaces]}
  - {tag: v0.39.1, args: [--kubeconfig=/etc/other], quiet: [pods]}
  - {tag: v0.25.0, env: {CHAOSKUBE_DRY_RUN: "false"}, quiet: [delete-pods, events]}
  - {tag: v0.26.0, env: {CHAOSKUBE_DRY_RUN: "false"}, clusterWide: [delete-pods, events]}
  - {tag: v0.25.0, env: {CHAOSKUBE_NAMESPACE_LABELS: a=b}, quiet: [namespaces]}
  - {tag: v0.26.0, env: {CHAOSKUBE_NAMESPACE_LABELS: a=b}, fires: [namespaces]}
  - {tag: v0.25.0, args: [--no-dry-run], env: {CHAOSKUBE_NAMESPACES: a}, clusterWide: [delete-pods]}
  - {tag: v0.26.0, args: [--no-dry-run], env: {CHAOSKUBE_NAMESPACES: a}, namespaces: {delete-pods: [a]}}
  - {tag: v0.26.0, args: [--no-dry-run, --namespaces=a], env: {CHAOSKUBE_CLIENT_NAMESPACE_SCOPE: a}, clusterWide: [pods], quiet: [delete-pods]}
  - {tag: v0.39.1, args: [--no-dry-run, --client-namespace-scope=a, --namespaces=b], namespaces: {pods: [a]}, quiet: [delete-pods, events]}
  - {tag: v0.39.1, args: [--no-dry-run, --max-kill=0], fires: [pods], quiet: [delete-pods, events]}
