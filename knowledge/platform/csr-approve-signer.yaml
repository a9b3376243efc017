apiVersion: rolefit/v1
kind: PlatformRule
name: csr-approve-signer
reason: approving a certificate request also takes approve on its signer, and from Kubernetes 1.22 the legacy signer cannot be requested, so the role does not show which one is meant
remedy: Give approve on signers.certificates.k8s.io for the signer that the program names, or pass its denial with --evidence. A program that names none must be upgraded.
trigger:
  holds: {resources: [certificatesigningrequests/approval.certificates.k8s.io], verbs: [update, patch]}
  lacks: {resources: [signers.certificates.k8s.io], verbs: [approve]}
verdicts:
  - {cluster: ">=1.22", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/certificates/approval/admission.go
