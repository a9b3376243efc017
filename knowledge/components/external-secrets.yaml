apiVersion: rolefit/v1
kind: Component
name: external-secrets
images:
  - external-secrets/external-secrets
title: External Secrets Operator
repository: https://github.com/external-secrets/external-secrets
programs: [external-secrets]
checked: {from: 0.1.0, through: 2.9.0}
settings:
  kubeconfig: {flags: [kubeconfig], env: [KUBECONFIG]}
  namespace: {flags: [namespace]}
  leaderElect: {type: bool, flags: [enable-leader-election]}
  lock: {flags: [leader-election-id], default: external-secrets-controller}
  stores: {type: bool, flags: [enable-secret-store-reconciler], default: "true"}
  clusterStores: {type: bool, flags: [enable-cluster-store-reconciler], default: "true"}
  clusterExternalSecrets: {type: bool, flags: [enable-cluster-external-secret-reconciler], default: "true"}
  pushSecrets: {type: bool, flags: [enable-push-secret-reconciler], default: "true"}
  clusterPushSecrets: {type: bool, flags: [enable-cluster-push-secret-reconciler], default: "true"}
  metricsAuth: {type: bool, flags: [metrics-auth]}
  certSecret: {flags: [secret-name], default: external-secrets-webhook}
  certNamespace: {flags: [secret-namespace], default: default}
when: [{setting: kubeconfig, set: false}]
watches: {setting: namespace, like: externalsecrets.external-secrets.io}
needs:
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.1.0/main.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
      - https://github.com/kubernetes-sigs/controller-runtime/blob/v0.7.0/pkg/leaderelection/leader_election.go
  - id: store-status
    reason: writes the status of each SecretStore
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [secretstores/status], verbs: [patch]}
    versions: [{image: ">=0.4.2"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: stores, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.4.2/pkg/controllers/secretstore/common.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
  - id: cluster-stores
    reason: watches ClusterSecretStores and writes their status
    scope: cluster
    rules:
      - {apiGroups: [external-secrets.io], resources: [clustersecretstores], verbs: [list, watch]}
      - {apiGroups: [external-secrets.io], resources: [clustersecretstores/status], verbs: [patch]}
    versions: [{image: ">=0.4.2"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: clusterStores, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.4.2/pkg/controllers/secretstore/clustersecretstore_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v0.4.2/pkg/controllers/secretstore/common.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
  - id: cluster-external-secrets
    reason: watches ClusterExternalSecrets and writes their status
    scope: cluster
    rules:
      - {apiGroups: [external-secrets.io], resources: [clusterexternalsecrets], verbs: [list, watch]}
      - {apiGroups: [external-secrets.io], resources: [clusterexternalsecrets/status], verbs: [patch]}
    versions: [{image: ">=0.5.0"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: clusterExternalSecrets, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.5.0/pkg/controllers/clusterexternalsecret/clusterexternalsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v0.5.0/cmd/root.go
  - id: push-secrets
    reason: watches PushSecrets and writes their status
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [pushsecrets], verbs: [list, watch]}
      - {apiGroups: [external-secrets.io], resources: [pushsecrets/status], verbs: [patch]}
    versions: [{image: ">=0.7.0"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: pushSecrets, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.7.0/pkg/controllers/pushsecret/pushsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v0.7.0/cmd/root.go
  - id: namespaces
    reason: watches Namespaces for ClusterExternalSecrets
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=0.9.2"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: clusterExternalSecrets, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.9.2/pkg/controllers/clusterexternalsecret/clusterexternalsecret_controller.go
  - id: update-status
    reason: writes the status of each ExternalSecret with an update, in place of a patch
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [externalsecrets/status], verbs: [update]}
    versions: [{image: ">=0.11.0"}]
    when: [{not: {argument: [webhook, certcontroller]}}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/externalsecret/externalsecret_controller.go
  # --enable-generator-state=false does not stop this controller.
  - id: generator-states
    reason: watches GeneratorStates
    scope: watched
    rules:
      - {apiGroups: [generators.external-secrets.io], resources: [generatorstates], verbs: [list, watch]}
    versions: [{image: ">=0.14.0"}]
    when: [{not: {argument: [webhook, certcontroller]}}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.14.0/pkg/controllers/generatorstate/generatorstate_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
  - id: cluster-push-secrets
    reason: watches ClusterPushSecrets and Namespaces, and writes the status of ClusterPushSecrets
    scope: cluster
    rules:
      - {apiGroups: [external-secrets.io], resources: [clusterpushsecrets], verbs: [list, watch]}
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
      - {apiGroups: [external-secrets.io], resources: [clusterpushsecrets/status], verbs: [patch]}
    versions: [{image: ">=0.15.0"}]
    when: [{not: {argument: [webhook, certcontroller]}}, {setting: clusterPushSecrets, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.15.0/pkg/controllers/clusterpushsecret/clusterpushsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
  - id: update-finalizer
    reason: adds a finalizer to each ExternalSecret with an update
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [externalsecrets], verbs: [update]}
    versions: [{image: ">=0.20.0 <1.1.1"}]
    when: [{not: {argument: [webhook, certcontroller]}}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.20.0/pkg/controllers/externalsecret/externalsecret_controller.go
  - id: patch-finalizer
    reason: adds a finalizer to each ExternalSecret with a patch
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [externalsecrets], verbs: [patch]}
    versions: [{image: ">=1.1.1"}]
    when: [{not: {argument: [webhook, certcontroller]}}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v1.1.1/pkg/controllers/externalsecret/externalsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/externalsecret/externalsecret_controller.go
  - id: cert-controller-lease
    reason: uses a Lease for leader election in its certificate controller
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [crd-certs-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=0.5.0"}]
    when: [{argument: [certcontroller]}, {setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.5.0/cmd/certcontroller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/certcontroller.go
  - id: cert-controller-endpointslices
    reason: watches EndpointSlices in its certificate controller, in place of Endpoints
    scope: cluster
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=0.19.1"}]
    when: [{argument: [certcontroller]}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.19.1/pkg/controllers/webhookconfig/webhookconfig.go
      - https://github.com/external-secrets/external-secrets/blob/v0.19.1/cmd/controller/certcontroller.go
  - id: metrics-auth
    reason: creates TokenReviews and SubjectAccessReviews to check who can read its metrics
    scope: cluster
    rules:
      - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
      - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    versions: [{image: ">=2.5.0"}]
    when: [{setting: metricsAuth, enabled: true}]
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v2.5.0/cmd/controller/certcontroller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.5.0/cmd/controller/webhook.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/root.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: external-secrets
    reason: watches ExternalSecrets and Secrets
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [externalsecrets], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=0.11.0"}]
    when:
      - {not: {argument: [webhook, certcontroller]}}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/externalsecret/externalsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/externalsecret/externalsecret_controller.go
  - id: write-secrets
    reason: writes the Secret of each ExternalSecret
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [create, update]}
    versions: [{image: ">=0.11.0"}]
    when:
      - {not: {argument: [webhook, certcontroller]}}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/externalsecret/externalsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/externalsecret/externalsecret_controller.go
  - id: stores
    reason: watches SecretStores
    scope: watched
    rules:
      - {apiGroups: [external-secrets.io], resources: [secretstores], verbs: [list, watch]}
    versions: [{image: ">=0.11.0"}]
    when:
      - {not: {argument: [webhook, certcontroller]}}
      - {setting: stores, enabled: true}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/secretstore/secretstore_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/secretstore/secretstore_controller.go
  - id: events
    reason: records Events on ExternalSecrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=0.11.0"}]
    when:
      - {not: {argument: [webhook, certcontroller]}}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/externalsecret/externalsecret_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/externalsecret/externalsecret_controller.go
  - id: cert-controller-watches
    reason: watches the CRDs and ValidatingWebhookConfigurations that need its CA bundle
    scope: cluster
    rules:
      - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
      - {apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [list, watch]}
    versions: [{image: ">=0.11.0"}]
    when:
      - {argument: [certcontroller]}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/crds/crds_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/crds/crds_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/webhookconfig/webhookconfig.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/webhookconfig/webhookconfig.go
  - id: cert-controller-secret
    reason: stores its webhook's certificate in a Secret
    scope: namespace
    namespace: "${certNamespace}"
    rules:
      - {apiGroups: [""], resources: [secrets], resourceNames: ["${certSecret}"], verbs: [get, update]}
    versions: [{image: ">=0.11.0"}]
    when:
      - {argument: [certcontroller]}
    sources:
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/pkg/controllers/crds/crds_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/crds/crds_controller.go
      - https://github.com/external-secrets/external-secrets/blob/v0.11.0/cmd/certcontroller.go
      - https://github.com/external-secrets/external-secrets/blob/v2.9.0/cmd/controller/certcontroller.go
declined:
  - resources: ["*.generators.external-secrets.io"]
    reason: A generator is read only when an ExternalSecret names it.
  - resources: [serviceaccounts, serviceaccounts/token, configmaps]
    reason: Used only by stores, templates and targets that name one.
  - resources: [namespaces, externalsecrets.external-secrets.io, pushsecrets.external-secrets.io]
    reason: Written only for a ClusterExternalSecret or ClusterPushSecret.
  - resources: [externalsecrets/finalizers.external-secrets.io, secretstores/finalizers.external-secrets.io, clustersecretstores/finalizers.external-secrets.io, clusterexternalsecrets/finalizers.external-secrets.io, pushsecrets/finalizers.external-secrets.io, clusterpushsecrets/finalizers.external-secrets.io]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/external-secrets/external-secrets", path: deploy/charts/external-secrets}
tests:
  - {tag: v0.1.0, args: [--enable-leader-election], fires: [leader-lease]}
  - {tag: v0.1.0, quiet: [leader-lease]}
  - {tag: v0.4.1, quiet: [store-status, cluster-stores]}
  - {tag: v0.4.2, fires: [store-status, cluster-stores]}
  - {tag: v0.4.4, quiet: [cluster-external-secrets]}
  - {tag: v0.4.4, args: [certcontroller, --enable-leader-election], quiet: [cert-controller-lease]}
  - {tag: v0.5.0, args: [--enable-cluster-store-reconciler=false], quiet: [cluster-stores]}
  - {tag: v0.5.0, fires: [cluster-external-secrets]}
  - {tag: v0.5.0, args: [--enable-cluster-external-secret-reconciler=false], quiet: [cluster-external-secrets]}
  - {tag: v0.5.0, args: [certcontroller, --enable-leader-election], fires: [cert-controller-lease]}
  - {tag: v0.5.0, args: [certcontroller], quiet: [cert-controller-lease]}
  - {tag: v0.6.1, quiet: [push-secrets]}
  - {tag: v0.7.0, fires: [push-secrets]}
  - {tag: v0.7.0, args: [--enable-push-secret-reconciler=false], quiet: [push-secrets]}
  - {tag: v0.9.1, quiet: [namespaces]}
  - {tag: v0.9.2, fires: [namespaces]}
  - {tag: v0.9.2, args: [--enable-cluster-external-secret-reconciler=false], quiet: [namespaces]}
  - {tag: v0.10.7, quiet: [update-status]}
  - {tag: v0.11.0, fires: [update-status]}
  - {tag: v0.13.0, quiet: [generator-states]}
  - {tag: v0.14.0, fires: [generator-states]}
  - {tag: v0.14.4, quiet: [cluster-push-secrets]}
  - {tag: v0.15.0, fires: [cluster-push-secrets]}
  - {tag: v0.15.0, args: [--enable-cluster-push-secret-reconciler=false], quiet: [cluster-push-secrets]}
  - {tag: v0.19.0, args: [certcontroller], quiet: [cert-controller-endpointslices]}
  - {tag: v0.19.1, args: [certcontroller], fires: [cert-controller-endpointslices]}
  - {tag: v0.19.1, quiet: [cert-controller-endpointslices]}
  - {tag: v0.19.2, quiet: [update-finalizer]}
  - {tag: v0.20.0, fires: [update-finalizer]}
  - {tag: v0.20.0, args: [webhook], quiet: [update-finalizer]}
  - {tag: v1.1.0, quiet: [patch-finalizer]}
  - {tag: v1.1.1, fires: [patch-finalizer], quiet: [update-finalizer]}
  - {tag: v1.2.0, args: [--enable-secret-store-reconciler=false], quiet: [store-status]}
  - {tag: v2.4.0, args: [--metrics-auth=true], quiet: [metrics-auth]}
  - {tag: v2.5.0, args: [--metrics-auth=true], fires: [metrics-auth]}
  - {tag: v2.5.0, quiet: [metrics-auth]}
  - {tag: v2.9.0, args: [certcontroller, --enable-leader-election], quiet: [leader-lease]}
  - {tag: v2.9.0, args: [webhook], quiet: [store-status, update-status, generator-states, patch-finalizer]}
  - {tag: v2.9.0, args: [--enable-generator-state=false], fires: [generator-states]}
  - {tag: v2.9.0, args: [--kubeconfig=/etc/kubeconfig], quiet: [generator-states]}
  - {tag: v2.9.0, clusterWide: [store-status, push-secrets, update-status, generator-states, patch-finalizer]}
  - tag: v2.9.0
    args: [--namespace=shop]
    namespaces: {store-status: [shop], push-secrets: [shop], update-status: [shop], generator-states: [shop], patch-finalizer: [shop]}
  - tag: v2.9.0
    args: [--namespace=shop, --enable-leader-election, --leader-election-id=shop]
    clusterWide: [cluster-stores]
    namespaces: {leader-lease: [test]}
    names: {leader-lease: [shop]}
  - {tag: v0.11.0, fires: [external-secrets, write-secrets, stores, events]}
  - {tag: v0.10.7, quiet: [external-secrets, write-secrets, stores, events]}
  - {tag: v2.9.0, args: [webhook], quiet: [external-secrets, write-secrets, events, cert-controller-watches, cert-controller-secret]}
  - {tag: v2.9.0, clusterWide: [external-secrets, write-secrets, stores, events]}
  - {tag: v2.9.0, args: [--namespace=shop], namespaces: {external-secrets: [shop], write-secrets: [shop], stores: [shop], events: [shop]}}
  - {tag: v2.9.0, args: [--enable-secret-store-reconciler=false], quiet: [stores]}
  - {tag: v0.11.0, args: [certcontroller], fires: [cert-controller-watches]}
  - {tag: v0.10.7, args: [certcontroller], quiet: [cert-controller-watches]}
  - {tag: v2.9.0, args: [certcontroller], clusterWide: [cert-controller-watches]}
  - {tag: v0.11.0, args: [certcontroller, --secret-namespace=shop], fires: [cert-controller-secret]}
  - {tag: v0.10.7, args: [certcontroller, --secret-namespace=shop], quiet: [cert-controller-secret]}
  - {tag: v2.9.0, args: [certcontroller, --secret-namespace=shop], namespaces: {cert-controller-secret: [shop]}}
