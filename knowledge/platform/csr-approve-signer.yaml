apiVersion: rolefit/v1
kind: PlatformRule
name: csr-approve-signer
reason: approving a CertificateSigningRequest also needs the verb approve on its signer. From Kubernetes 1.22 a request cannot use the legacy signer, and the role does not show which signer the program uses
remedy: Grant approve on signers.certificates.k8s.io for the signer that the program uses, or pass the log of its denial with --evidence. If the program names no signer, upgrade it.
trigger:
  holds: {resources: [certificatesigningrequests/approval.certificates.k8s.io], verbs: [update, patch]}
  lacks: {resources: [signers.certificates.k8s.io], verbs: [approve]}
verdicts:
  - {cluster: ">=1.22", verdict: report}
sources:
  - https://github.com/kubernetes/kubernetes/blob/53440cbc62a7c118e29909335f72d0e062bc3797/plugin/pkg/admission/certificates/approval/admission.go
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
