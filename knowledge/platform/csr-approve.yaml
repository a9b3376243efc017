apiVersion: rolefit/v1
kind: PlatformRule
name: csr-approve
reason: from Kubernetes 1.18, approving a CertificateSigningRequest also needs the verb approve on its signer, and a request that names no signer gets the legacy signer
remedy: Grant approve on that one signer, in a ClusterRole.
trigger:
  holds: {resources: [certificatesigningrequests/approval.certificates.k8s.io], verbs: [update, patch]}
  lacks: {resources: [signers.certificates.k8s.io], verbs: [approve]}
needs: {group: certificates.k8s.io, resources: [signers], names: [kubernetes.io/legacy-unknown], verbs: [approve], clusterWide: true, guess: true}
verdicts:
  - {cluster: ">=1.18 <1.22", verdict: grant}
sources:
  - https://github.com/kubernetes/kubernetes/blob/53440cbc62a7c118e29909335f72d0e062bc3797/plugin/pkg/admission/certificates/approval/admission.go
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-auth/1513-certificate-signing-request/README.md
