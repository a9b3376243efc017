apiVersion: rolefit/v1
kind: Component
name: trivy-operator
images:
  - trivy-operator
title: Trivy Operator
repository: https://github.com/aquasecurity/trivy-operator
programs: [trivy-operator]
checked: {from: 0.31.0, through: 0.32.0}
settings:
  configAudit: {type: bool, env: [OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED], default: "true"}
  namespaces: {type: list, env: [OPERATOR_TARGET_NAMESPACES]}
  operatorNamespace: {env: [OPERATOR_NAMESPACE]}
watches:
  in:
    - {setting: namespaces}
    - {setting: operatorNamespace, when: [{setting: namespaces, set: true}, {setting: operatorNamespace, set: true}]}
  like: services
when: [{setting: configAudit, enabled: true}]
needs:
  - id: volumes
    reason: watches PersistentVolumes to audit them
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch]}
    versions: [{image: ">=0.31.2"}]
    sources:
      - https://github.com/aquasecurity/trivy-operator/blob/v0.31.2/pkg/configauditreport/controller/resource.go
      - https://github.com/aquasecurity/trivy-operator/blob/v0.32.0/pkg/operator/operator.go
  - id: claims
    reason: watches PersistentVolumeClaims to audit them
    scope: watched
    rules:
      - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch]}
    versions: [{image: ">=0.31.2"}]
    sources:
      - https://github.com/aquasecurity/trivy-operator/blob/v0.31.2/pkg/configauditreport/controller/resource.go
      - https://github.com/aquasecurity/trivy-operator/blob/v0.32.0/pkg/operator/operator.go
charts:
  - {repository: "https://github.com/aquasecurity/trivy-operator", path: deploy/helm}
tests:
  - {tag: 0.31.1, quiet: [volumes, claims]}
  - {tag: 0.31.2, fires: [volumes, claims]}
  - {tag: 0.31.2, env: {OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED: "false"}, quiet: [volumes, claims]}
  - {tag: 0.32.0, env: {OPERATOR_NAMESPACE: trivy}, clusterWide: [volumes, claims]}
  - {tag: 0.32.0, env: {OPERATOR_NAMESPACE: trivy, OPERATOR_TARGET_NAMESPACES: "a,b"}, namespaces: {claims: [a, b, trivy]}, clusterWide: [volumes]}
