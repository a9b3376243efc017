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
  - https://github.com/kubernetes/kubernetes/blob/53440cbc62a7c118e29909335f72d0e062bc3797/plugin/pkg/admission/certificates/approval/admission.go
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
