apiVersion: rolefit/v1
kind: Component
name: kube-rbac-proxy
images:
  - kube-rbac-proxy
title: kube-rbac-proxy
repository: https://github.com/brancz/kube-rbac-proxy
programs: [kube-rbac-proxy]
checked: {from: 0.4.0, through: 0.21.0}
settings:
  kubeconfig: {flags: [kubeconfig]}
  oidcIssuer: {flags: [oidc-issuer]}
  clientCA: {flags: [client-ca-file]}
  ignorePaths: {type: list, flags: [ignore-paths]}
  static: {type: list, file: {flags: [config-file]}, keys: [authorization.static]}
# A proxy that serves the metrics without a check might never call the API server.
when:
  - {setting: kubeconfig, set: false}
  - {not: {setting: ignorePaths, matches: '^/metrics|\*'}}
needs:
  - id: tokenreviews
    reason: creates TokenReviews to authenticate each request
    scope: cluster
    rules:
      - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
    when: [{setting: oidcIssuer, set: false}, {setting: clientCA, set: false}]
    sources:
      - https://github.com/brancz/kube-rbac-proxy/blob/v0.4.0/main.go
      - https://github.com/brancz/kube-rbac-proxy/blob/v0.21.0/cmd/kube-rbac-proxy/app/kube-rbac-proxy.go
  - id: subjectaccessreviews
    reason: creates SubjectAccessReviews to authorize each request
    scope: cluster
    rules:
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    when: [{setting: static, set: false}]
    sources:
      - https://github.com/brancz/kube-rbac-proxy/blob/v0.4.0/main.go
      - https://github.com/brancz/kube-rbac-proxy/blob/v0.21.0/cmd/kube-rbac-proxy/app/kube-rbac-proxy.go
charts:
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/prometheus-node-exporter, set: [kubeRBACProxy.enabled=true]}
  - {repository: "https://github.com/prometheus-community/helm-charts", path: charts/kube-state-metrics, set: [kubeRBACProxy.enabled=true]}
tests:
  - {tag: v0.21.0, clusterWide: [tokenreviews, subjectaccessreviews]}
  - {tag: v0.4.0, fires: [tokenreviews, subjectaccessreviews]}
  - {tag: v0.21.0, args: ["--oidc-issuer=https://example.com"], quiet: [tokenreviews]}
  - {tag: v0.21.0, args: [--client-ca-file=/certs/ca.crt], quiet: [tokenreviews]}
  - {tag: v0.21.0, args: [--ignore-paths=/metrics], quiet: [tokenreviews]}
  - tag: v0.21.0
    args: [--config-file=/etc/proxy/config.yaml]
    files:
      /etc/proxy/config.yaml: |
        authorization:
          static: [{path: /metrics, verb: get}]
    quiet: [subjectaccessreviews]
  - {tag: v0.21.0, args: [--kubeconfig=/etc/kube/config], quiet: [subjectaccessreviews]}
  - tag: v0.21.0
    args: [--config-file=/etc/proxy/config.yaml]
    files:
      /etc/proxy/config.yaml: |
        authorization:
          resourceAttributes: {resource: services}
    fires: [subjectaccessreviews]
