apiVersion: rolefit/v1
kind: PlatformRule
name: pod-certificates
reason: writing the status of a PodCertificateRequest needs the verb sign on its signer
remedy: Grant sign on that one signer, in a ClusterRole.
verdicts:
  - {cluster: ">=1.34", verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/02dc9f75a537ce285fb276ae829d133ec97f66dc/pkg/registry/certificates/podcertificaterequest/strategy.go
