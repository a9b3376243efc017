apiVersion: rolefit/v1
kind: Component
name: trust-manager
images:
  - jetstack/trust-manager
title: trust-manager
repository: https://github.com/cert-manager/trust-manager
programs: [trust-manager]
checked: {from: 0.3.0, through: 0.24.0}
settings:
  otherIdentity: {flags: [kubeconfig, server, s, token, as], env: [KUBECONFIG]}
  targetNamespaces: {type: list, flags: [target-namespaces]}
  secretTargets: {type: bool, flags: [secret-targets-enabled]}
  leaderElect: {type: bool, flags: [leader-elect], default: "true"}
  trustNamespace: {flags: [trust-namespace], default: cert-manager}
when: [{setting: otherIdentity, set: false}]
watches: {setting: targetNamespaces, like: configmaps}
needs:
  - id: apply-status
    reason: writes the status of each Bundle by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [trust.cert-manager.io], resources: [bundles/status], verbs: [patch]}
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/pkg/bundle/bundle.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/bundle.go
  - id: apply-configmaps
    reason: writes each Bundle's ConfigMaps by server-side apply
    scope: watched
    rules:
      - {apiGroups: [""], resources: [configmaps], verbs: [patch]}
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/pkg/bundle/sync.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/internal/target/target.go
  - id: watch-secrets
    reason: watches the Secrets that Bundles write to
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.7.0"}]
    when: [{setting: secretTargets, enabled: true}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/pkg/bundle/controller.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/controller.go
  - id: events
    reason: records events in events.k8s.io, in place of the core group
    scope: watched
    rules:
      - {apiGroups: [events.k8s.io], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.21.0"}]
    when: [{setting: targetNamespaces, set: false}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.21.0/pkg/bundle/controller.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/bundle.go
  - id: leader-lease
    reason: uses a Lease for leader election in its own namespace, not in the trust namespace
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [trust-manager-leader-election], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.7.1"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/cmd/trust-manager/app/app.go
      - https://github.com/cert-manager/trust-manager/blob/v0.7.1/cmd/trust-manager/app/app.go
      - https://github.com/cert-manager/trust-manager/blob/v0.17.0/cmd/trust-manager/app/app.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: bundles
    reason: watches Bundles and Namespaces
    scope: cluster
    rules:
      - {apiGroups: [trust.cert-manager.io], resources: [bundles], verbs: [list, watch]}
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.7.0"}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/cmd/trust-manager/app/options/options.go
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/pkg/bundle/controller.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/controller.go
  - id: sources
    reason: watches the Secrets and ConfigMaps of its trust namespace
    scope: namespace
    namespace: ${trustNamespace}
    rules:
      - {apiGroups: [""], resources: [secrets, configmaps], verbs: [list, watch]}
    versions: [{image: ">=0.7.0"}]
    when: [{setting: trustNamespace, set: true}]
    sources:
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/cmd/trust-manager/app/app.go
      - https://github.com/cert-manager/trust-manager/blob/v0.7.0/pkg/bundle/controller.go
      - https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/controller.go
declined:
  - resources: [bundles.trust.cert-manager.io]
    reason: Updated or patched only to migrate Bundles that an older release wrote.
  - resources: [bundles/finalizers.trust.cert-manager.io]
    reason: Needed only if the API server enforces permissions on owner references.
  - resources: [secrets]
    reason: The cluster's administrator must choose which Secrets it can write.
charts:
  - {repository: "https://github.com/cert-manager/trust-manager", path: deploy/charts/trust-manager}
tests:
  - {tag: v0.6.1, quiet: [apply-status, apply-configmaps]}
  - {tag: v0.6.1, args: [--secret-targets-enabled=true], quiet: [watch-secrets]}
  - {tag: v0.7.0, fires: [apply-status, apply-configmaps], quiet: [watch-secrets, leader-lease]}
  - {tag: v0.7.0, args: [--secret-targets-enabled=true], fires: [watch-secrets]}
  - {tag: v0.7.1, fires: [leader-lease]}
  - {tag: v0.17.0, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v0.20.3, quiet: [events]}
  - {tag: v0.21.0, fires: [events]}
  - {tag: v0.21.0, args: [--target-namespaces=team], quiet: [events]}
  - {tag: v0.24.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [apply-status]}
  - {tag: v0.24.0, args: [--secret-targets-enabled], clusterWide: [apply-configmaps, watch-secrets]}
  - {tag: v0.20.0, args: [--secret-targets-enabled, "--target-namespaces=a,b"], namespaces: {apply-configmaps: [a, b], watch-secrets: [a, b]}, clusterWide: [apply-status]}
  - {tag: v0.6.1, quiet: [bundles, sources]}
  - {tag: v0.7.0, clusterWide: [bundles], namespaces: {sources: [cert-manager]}}
  - {tag: v0.24.0, args: [--trust-namespace=pki], namespaces: {sources: [pki]}}
  - {tag: v0.24.0, args: [--trust-namespace=], quiet: [sources]}
  - {tag: v0.24.0, args: ["--server=https://other.example", --token=abc], quiet: [bundles, sources]}
