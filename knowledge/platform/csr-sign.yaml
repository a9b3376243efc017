apiVersion: rolefit/v1
kind: PlatformRule
name: csr-sign
reason: from Kubernetes 1.18, writing a certificate into a CertificateSigningRequest also needs the verb sign on its signer
remedy: Grant sign on that one signer, in a ClusterRole.
needs: {group: certificates.k8s.io, resources: [signers], verbs: [sign]}
verdicts:
  - {cluster: ">=1.18", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/04791b4906602ffda5ccf9bc4c84d3329f1d7080/plugin/pkg/admission/certificates/signing/admission.go
