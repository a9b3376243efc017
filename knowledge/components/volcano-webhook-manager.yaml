apiVersion: rolefit/v1
kind: Component
name: volcano-webhook-manager
images:
  - volcanosh/vc-webhook-manager
title: Volcano webhook manager
repository: https://github.com/volcano-sh/volcano
# The script is in the same image, and a Job runs it.
programs: [vc-webhook-manager, gen-admission-secret.sh]
checked: {from: 0.3.0, through: 1.15.1}
settings:
  otherIdentity: {flags: [kubeconfig, master]}
when: [{setting: otherIdentity, set: false}]
needs:
  - id: queues
    reason: watches Queues, and cannot serve requests until it has listed them
    scope: cluster
    rules:
      - {apiGroups: [scheduling.volcano.sh], resources: [queues], verbs: [list, watch]}
    versions: [{image: ">=1.11.0"}]
    # The chart installs the CRD. Without it the watch fails with any role.
    when: [{not: {argument: [gen-admission-secret.sh]}}, {served: queues.scheduling.volcano.sh}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v1.11.0/cmd/webhook-manager/app/server.go
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/cmd/webhook-manager/app/server.go
unused:
  - id: certificate-requests
    reason: signs its certificate with openssl
    resources: [certificatesigningrequests.certificates.k8s.io, certificatesigningrequests/approval.certificates.k8s.io]
    versions: [{image: ">=0.4.0"}]
    sources:
      - https://github.com/volcano-sh/volcano/blob/v0.3.0/installer/dockerfile/webhook-manager/gen-admission-secret.sh
      - https://github.com/volcano-sh/volcano/blob/v0.4.0/installer/dockerfile/webhook-manager/gen-admission-secret.sh
      - https://github.com/volcano-sh/volcano/blob/v1.15.1/installer/dockerfile/webhook-manager/gen-admission-secret.sh
declined:
  - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io]
    reason: It writes one for each entry of --enabled-admission, with a name based on that entry. A rule for all names would allow too much.
charts:
  - {repository: "https://github.com/volcano-sh/volcano", path: installer/helm/chart/volcano}
tests:
  - {tag: v0.3.0, used: [certificate-requests]}
  - {tag: v0.4.0, unused: [certificate-requests]}
  - {tag: v1.10.2, crds: [queues.scheduling.volcano.sh], quiet: [queues]}
  - {tag: v1.11.0, crds: [queues.scheduling.volcano.sh], fires: [queues]}
  - {tag: v1.11.0, unknown: [queues]}
  - {tag: v1.11.0, args: [./gen-admission-secret.sh], quiet: [queues], unused: [certificate-requests]}
  - {tag: v1.11.0, args: [--kubeconfig=/etc/other], quiet: [queues]}
