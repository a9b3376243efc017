apiVersion: rolefit/v1
kind: PlatformRule
name: csr-approve
reason: from Kubernetes 1.18, approving a certificate request also takes approve on its signer, and a request that names none gets the legacy one
remedy: Give approve on that one signer, in a ClusterRole.
trigger:
  holds: {resources: [certificatesigningrequests/approval.certificates.k8s.io], verbs: [update, patch]}
  lacks: {resources: [signers.certificates.k8s.io], verbs: [approve]}
needs: {group: certificates.k8s.io, resources: [signers], names: [kubernetes.io/legacy-unknown], verbs: [approve], clusterWide: true, guess: true}
verdicts:
  - {cluster: ">=1.18 <1.22", verdict: grant}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/certificates/approval/admission.go
