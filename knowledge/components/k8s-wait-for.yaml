apiVersion: rolefit/v1
kind: Component
name: k8s-wait-for
images:
  - k8s-wait-for
title: k8s-wait-for
repository: https://github.com/groundnuty/k8s-wait-for
programs: [wait_for.sh]
tagPrefixes: [no-root-]
# Before 1.5 the script rejects job-wr and pod-wr, and in 1.5 it has a syntax error.
checked: {from: 1.5.1, through: 2.0.0, latest: true}
settings:
  kind: {position: 1}
  target: {position: 2}
  # Further arguments are split at spaces and go to kubectl, which prefers POD_NAMESPACE to the pod's own namespace.
  namespace: {flags: [namespace, "n"], env: [POD_NAMESPACE]}
  otherIdentity: {type: list, flags: [kubeconfig, context, server, s, token, as]}
  kubeconfig: {env: [KUBECONFIG]}
when:
  - {setting: otherIdentity, set: false}
  - {setting: kubeconfig, set: false}
  - {not: {argument: [-A, "--all-namespaces*", "-n?*", "--namespace *", "* -*"]}}
needs:
  - id: job
    reason: runs kubectl describe on the Job that it waits for
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [batch], resources: [jobs], resourceNames: ["${target}"], verbs: [get]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {setting: kind, has: [job, job-we, job-wr]}
      - {setting: target, matches: "^[a-z0-9]"}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
      - https://github.com/kubernetes/client-go/blob/v0.37.2/tools/clientcmd/client_config.go
  - id: jobs
    reason: runs kubectl describe on the Jobs that match its selector
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [get, list]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {setting: kind, has: [job, job-we, job-wr]}
      - {setting: target, matches: "^(-l|--selector)"}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
  - id: pod
    reason: gets the Pod that it waits for
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods], resourceNames: ["${target}"], verbs: [get]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {setting: kind, has: [pod, pod-we, pod-wr]}
      - {setting: target, matches: "^[a-z0-9]"}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
  - id: pods
    reason: lists the Pods that it waits for
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {any: [{all: [{setting: kind, has: [pod, pod-we, pod-wr]}, {setting: target, matches: "^(-l|--selector)"}]}, {setting: kind, has: [service]}]}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
  - id: service
    reason: gets the Service whose Pods it waits for
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [services], resourceNames: ["${target}"], verbs: [get]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {setting: kind, has: [service]}
      - {setting: target, matches: "^[a-z0-9]"}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
  - id: services
    reason: lists the Services whose Pods it waits for
    scope: namespace
    namespace: "${namespace}"
    rules:
      - {apiGroups: [""], resources: [services], verbs: [list]}
    versions: [{image: ">=1.5.1"}]
    when:
      - {setting: kind, has: [service]}
      - {setting: target, matches: "^(-l|--selector)"}
    sources:
      - https://github.com/groundnuty/k8s-wait-for/blob/v1.5.1/wait_for.sh
      - https://github.com/groundnuty/k8s-wait-for/blob/v2.0/wait_for.sh
declined:
  - resources: [events]
    reason: kubectl describe requests the events of a Job, but the script reads only the Pod counts.
tests:
  - {tag: v1.5.1, args: [job, migrate], names: {job: [migrate]}, namespaces: {job: [test]}, quiet: [jobs, pod, pods, service, services]}
  - {tag: no-root-v2.0, args: [job-wr, -lapp=a, -n, other], namespaces: {jobs: [other]}, quiet: [job]}
  - {tag: latest, args: [pod-we, job], names: {pod: [job]}, quiet: [job, pods]}
  - {tag: v2.0, args: [pod, -l, app=a], fires: [pods], quiet: [pod]}
  - {tag: v2.0, args: [service, db], names: {service: [db]}, fires: [pods]}
  - {tag: v2.0, args: [service, -lapp=a], fires: [services, pods], quiet: [service]}
  - {tag: v2.0, args: [job, migrate, -nother], quiet: [job]}
  - {tag: v2.0, args: [job, "$(UNSET)"], unknown: [job, jobs]}
  - {tag: v1.5, args: [job-wr, migrate], quiet: [job]}
  - {tag: v1.5, args: [job, -lapp=a], quiet: [jobs]}
  - {tag: v1.5, args: [pod, db], quiet: [pod]}
  - {tag: v1.5, args: [service, db], quiet: [service, pods]}
  - {tag: v1.5, args: [service, -lapp=a], quiet: [services]}
  - {tag: v2.0, args: [job, migrate], env: {POD_NAMESPACE: other}, namespaces: {job: [other]}}
  - {tag: v2.0, args: [job, migrate, "--namespace other"], quiet: [job]}
  - {tag: v2.0, args: [pod, -l, "app=a -n other"], quiet: [pods]}
  - {tag: v2.0, args: [job, migrate, --kubeconfig=/etc/kubeconfig, --context=], quiet: [job]}
  - {tag: v2.0, args: [job, migrate, --context=], env: {KUBECONFIG: /etc/kubeconfig}, quiet: [job]}
  - {tag: v2.0, args: [sh, -c, "wait_for.sh job migrate -n other"], namespaces: {job: [other]}}
