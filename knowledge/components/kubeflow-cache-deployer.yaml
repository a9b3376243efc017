apiVersion: rolefit/v1
kind: Component
name: kubeflow-cache-deployer
images:
  - ml-pipeline/cache-deployer
  - kfp-cache-deployer
title: Kubeflow Pipelines cache-deployer
repository: https://github.com/kubeflow/pipelines
programs: [deploy-cache-service.sh]
checked: {from: 0.3.0, through: 2.17.0}
needs:
  - id: legacy-signer
    reason: approves its own CertificateSigningRequest, which names no signer and so gets the legacy signer
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [signers], resourceNames: [kubernetes.io/legacy-unknown], verbs: [approve]}
    versions: [{image: "<1.8.0-alpha.0", cluster: ">=1.18 <1.22"}]
    sources: [https://github.com/kubeflow/pipelines/blob/1.0.0/backend/src/cache/deployer/webhook-create-signed-cert.sh, https://github.com/kubeflow/pipelines/blob/1.7.1/backend/src/cache/deployer/webhook-create-signed-cert.sh]
    upstreamFix: {lacking: 1.0.0, fixed: 1.0.1}
  - id: legacy-signer-gone
    reason: requests its certificate through certificates.k8s.io/v1beta1
    finding:
      severity: error
      message: it requests a certificate through v1beta1 and the signer kubernetes.io/legacy-unknown, and Kubernetes 1.22 removed both
      remedy: Upgrade Kubeflow Pipelines to 1.8.0 or later, which uses a signer that exists. No RBAC rule can fix this image.
    versions: [{image: "<1.8.0-alpha.0", cluster: ">=1.22"}]
    sources: [https://github.com/kubeflow/pipelines/blob/1.7.1/backend/src/cache/deployer/webhook-create-signed-cert.sh]
  - id: client-signer
    reason: approves its own CertificateSigningRequest for the API server's client signer
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [signers], resourceNames: [kubernetes.io/kube-apiserver-client], verbs: [approve]}
    versions: [{image: ">=1.8.0-alpha.0 <1.8.0-rc.2", cluster: ">=1.19"}]
    sources: [https://github.com/kubeflow/pipelines/blob/1.8.0-alpha.0/backend/src/cache/deployer/webhook-create-signed-cert.sh, https://github.com/kubeflow/pipelines/blob/1.8.0-rc.1/backend/src/cache/deployer/webhook-create-signed-cert.sh]
  - id: serving-signer
    reason: approves its own CertificateSigningRequest for the kubelet's serving signer
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [signers], resourceNames: [kubernetes.io/kubelet-serving], verbs: [approve]}
    versions: [{image: ">=1.8.0-rc.2", cluster: ">=1.19"}]
    sources: [https://github.com/kubeflow/pipelines/blob/1.8.0-rc.2/backend/src/cache/deployer/webhook-create-signed-cert.sh, https://github.com/kubeflow/pipelines/blob/2.17.0/backend/src/cache/deployer/webhook-create-signed-cert.sh]
tests:
  - {tag: 1.0.0, cluster: "1.17", quiet: [legacy-signer]}
  - {tag: 1.0.0, cluster: "1.18", names: {legacy-signer: [kubernetes.io/legacy-unknown]}}
  - {tag: 1.7.1, cluster: "1.21", fires: [legacy-signer], quiet: [legacy-signer-gone, client-signer]}
  - {tag: 1.7.1, cluster: "1.22", fires: [legacy-signer-gone], quiet: [legacy-signer]}
  - {tag: 1.8.0-alpha.0, fires: [client-signer], quiet: [legacy-signer-gone]}
  - {tag: 1.8.0-rc.1, names: {client-signer: [kubernetes.io/kube-apiserver-client]}, quiet: [serving-signer]}
  - {tag: 1.8.0-rc.2, fires: [serving-signer], quiet: [client-signer]}
  - {tag: 2.17.0, clusterWide: [serving-signer], names: {serving-signer: [kubernetes.io/kubelet-serving]}}
