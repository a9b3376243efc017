apiVersion: rolefit/v1
kind: PlatformRule
name: attest
reason: writing a ClusterTrustBundle that has a signerName needs the verb attest on that signer
remedy: Grant attest on that one signer, in a ClusterRole.
needs: {group: certificates.k8s.io, resources: [signers], verbs: [attest]}
verdicts:
  - {cluster: ">=1.27", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/030880a5dc5449403c6d1f0aa146a7dc21d6c6dc/plugin/pkg/admission/certificates/ctbattest/admission.go
