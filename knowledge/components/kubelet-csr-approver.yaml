apiVersion: rolefit/v1
kind: Component
name: kubelet-csr-approver
images:
  - postfinance/kubelet-csr-approver
title: kubelet-csr-approver
repository: https://github.com/postfinance/kubelet-csr-approver
programs: [kubelet-csr-approver]
checked: {from: 1.0.0, through: 1.2.14}
settings:
  kubeconfig: {env: [KUBECONFIG]}
when: [{setting: kubeconfig, set: false}]
needs:
  - id: requests
    reason: watches CertificateSigningRequests
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [list, watch]}
    sources:
      - https://github.com/postfinance/kubelet-csr-approver/blob/v1.0.0/internal/controller/csr_controller.go
      - https://github.com/postfinance/kubelet-csr-approver/blob/v1.2.14/internal/controller/csr_controller.go
  - id: approve
    reason: approves the CertificateSigningRequests for kubelets' serving certificates
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests/approval], verbs: [update]}
      - {apiGroups: [certificates.k8s.io], resources: [signers], resourceNames: ["kubernetes.io/kubelet-serving"], verbs: [approve]}
    sources:
      - https://github.com/postfinance/kubelet-csr-approver/blob/v1.0.0/internal/controller/csr_controller.go
      - https://github.com/postfinance/kubelet-csr-approver/blob/v1.2.14/internal/controller/csr_controller.go
tests:
  - {tag: v1.0.0, clusterWide: [requests], names: {approve: [kubernetes.io/kubelet-serving]}}
  - {tag: v1.2.14, env: {KUBECONFIG: /etc/other}, quiet: [requests, approve]}
