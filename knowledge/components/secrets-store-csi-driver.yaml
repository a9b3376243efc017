apiVersion: rolefit/v1
kind: Component
name: secrets-store-csi-driver
images:
  - csi-secrets-store/driver
  - kubernetes-csi/secrets-store/driver
title: Secrets Store CSI driver
repository: https://github.com/kubernetes-sigs/secrets-store-csi-driver
programs: [secrets-store-csi, secrets-store-csi.exe]
checked: {from: 0.0.10, through: 1.6.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  driverName: {flags: [drivername], default: secrets-store.csi.k8s.io}
  rotation: {type: bool, flags: [enable-secret-rotation], default: "false"}
when:
  - {setting: kubeconfig, set: false}
needs:
  - id: pod-statuses
    reason: creates a SecretProviderClassPodStatus for each mount, and watches those and SecretProviderClasses
    scope: cluster
    rules:
      - {apiGroups: [secrets-store.csi.x-k8s.io], resources: [secretproviderclasspodstatuses], verbs: [list, watch, create]}
      - {apiGroups: [secrets-store.csi.x-k8s.io], resources: [secretproviderclasses], verbs: [list, watch]}
    versions: [{image: ">=0.0.12"}]
    sources:
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v0.0.12/controllers/secretproviderclasspodstatus_controller.go
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v0.0.12/pkg/secrets-store/utils.go
  - id: pods
    reason: watches the pods that mount its volumes
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
    versions: [{image: ">=0.0.17"}]
    sources:
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v0.0.17/controllers/secretproviderclasspodstatus_controller.go
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v1.6.0/controllers/secretproviderclasspodstatus_controller.go
  - id: csidriver
    reason: watches its own CSIDriver to read the token requests in it
    scope: cluster
    rules:
      - {apiGroups: [storage.k8s.io], resources: [csidrivers], resourceNames: ["${driverName}"], verbs: [list, watch]}
    versions: [{image: ">=1.1.0 <1.6.0"}]
    sources:
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v1.1.0/pkg/k8s/token.go
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v1.5.0/cmd/secrets-store-csi-driver/main.go
  - id: rotation
    reason: watches Secrets to rotate mounted content
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.0.15 <1.6.0"}]
    when: [{setting: rotation, enabled: true}]
    sources:
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v0.0.15/pkg/k8s/store.go
      - https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/v1.5.0/cmd/secrets-store-csi-driver/main.go
declined:
  - resources: [secrets]
    reason: Written only if a SecretProviderClass lists secretObjects.
  - resources: [serviceaccounts/token]
    reason: Requested only if the CSIDriver lists tokenRequests.
  - resources: [events]
    reason: Written only for rotated or synced secrets.
charts:
  - {repository: "https://github.com/kubernetes-sigs/secrets-store-csi-driver", path: charts/secrets-store-csi-driver}
tests:
  - {tag: v0.0.11, quiet: [pod-statuses]}
  - {tag: v0.0.12, fires: [pod-statuses]}
  - {tag: v0.0.14, args: [--enable-secret-rotation], quiet: [rotation]}
  - {tag: v0.0.15, args: [--enable-secret-rotation], fires: [rotation]}
  - {tag: v0.0.16, quiet: [pods, rotation]}
  - {tag: v0.0.17, fires: [pods]}
  - {tag: v1.0.1, quiet: [csidriver]}
  - {tag: v1.1.0, fires: [csidriver]}
  - {tag: v1.5.0, args: [--enable-secret-rotation], fires: [csidriver, rotation]}
  - {tag: v1.6.0, args: [--enable-secret-rotation], fires: [pods, pod-statuses], quiet: [csidriver, rotation]}
  - {tag: v1.5.0, args: ["--kubeconfig=/etc/tenant/config"], quiet: [pods, pod-statuses, csidriver]}
