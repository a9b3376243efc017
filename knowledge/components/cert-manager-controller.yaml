apiVersion: rolefit/v1
kind: Component
name: cert-manager-controller
images:
  - cert-manager-controller
  - bitnami/cert-manager
  - bitnamilegacy/cert-manager
title: cert-manager controller
repository: https://github.com/cert-manager/cert-manager
programs: [controller, cert-manager]
checked: {from: 0.13.0, through: 1.21.1}
settings:
  kubeconfig: {flags: [kubeconfig, master], file: {flags: [config]}, keys: [kubeConfig, apiServerHost]}
  namespace: {flags: [namespace], file: {flags: [config]}, keys: [namespace]}
  controllers: {type: list, flags: [controllers], file: {flags: [config]}, keys: [controllers]}
  # The flag adds to the list in the file, so a controller that the file turns off stays off.
  controllersInFile: {type: list, file: {flags: [config]}, keys: [controllers]}
  leaderElect: {type: bool, flags: [leader-elect], file: {flags: [config]}, keys: [leaderElectionConfig.enabled], default: "true"}
  leaderNamespace: {flags: [leader-election-namespace], file: {flags: [config]}, keys: [leaderElectionConfig.namespace], default: kube-system}
  gatewayGate: {type: bool, flags: [feature-gates], entry: ExperimentalGatewayAPISupport}
  gatewayGateInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.ExperimentalGatewayAPISupport], defaults: [{image: ">=1.15.0", value: "true"}], default: "false"}
  gatewayAPI: {type: bool, flags: [enable-gateway-api], file: {flags: [config]}, keys: [gatewayAPI.enabled, enableGatewayAPI], defaults: [{image: "<1.15.0", value: "true"}], default: "false"}
  listenerSetGate: {type: bool, flags: [feature-gates], entry: ListenerSets}
  listenerSetGateInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.ListenerSets]}
  listenerSets: {type: bool, flags: [enable-gateway-api-listenerset], file: {flags: [config]}, keys: [gatewayAPI.enableListenerSet, enableGatewayAPIListenerSet]}
  serverSideApply: {type: bool, flags: [feature-gates], entry: ServerSideApply}
  serverSideApplyInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.ServerSideApply]}
  signingRequests: {type: bool, flags: [feature-gates], entry: ExperimentalCertificateSigningRequestControllers}
  signingRequestsInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.ExperimentalCertificateSigningRequestControllers]}
  # AllAlpha turns on each alpha gate that is not named, ServerSideApply among them.
  allAlpha: {type: bool, flags: [feature-gates], entry: AllAlpha}
  allAlphaInFile: {type: bool, file: {flags: [config]}, keys: [featureGates.AllAlpha]}
when:
  - {setting: kubeconfig, set: false}
  # An empty list runs no controller.
  - {not: {argument: ["--controllers="]}}
watches: {setting: namespace, like: certificates.cert-manager.io}
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io, in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=1.2.0"}]
    when:
      - {any: [{setting: controllers, matches: '^(\*|challenges)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.2.0/pkg/controller/acmechallenges/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.2.0/pkg/issuer/acme/http/http.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: namespace
    namespace: "${leaderNamespace}"
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [cert-manager-controller], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=1.4.0"}]
    when: [{setting: leaderElect, enabled: true}]
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.4.0/cmd/controller/app/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/cmd/controller/app/controller.go
  - id: apply-secrets
    reason: writes each certificate's Secret by server-side apply
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [patch]}
    versions: [{image: ">=1.7.0"}]
    when:
      - {any: [{setting: controllers, matches: '^(\*|certificates-issuing)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-issuing"]}, {setting: controllersInFile, has: ["-certificates-issuing"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.7.0/pkg/controller/certificates/internal/secretsmanager/secret.go
  - id: apply-status
    reason: writes the status of its own resources by server-side apply
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificates/status, certificaterequests/status, issuers/status], verbs: [patch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {any: [{setting: serverSideApply, enabled: true}, {all: [{setting: serverSideApply, set: false}, {setting: serverSideApplyInFile, enabled: true}]}]}
      - {any: [{setting: controllers, matches: '^(\*|certificates-issuing)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-issuing"]}, {setting: controllersInFile, has: ["-certificates-issuing"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/certificates/apply.go
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/certificaterequests/apply.go
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/issuers/apply.go
  - id: apply-cluster-issuer-status
    reason: writes the status of each ClusterIssuer by server-side apply
    scope: cluster
    rules:
      - {apiGroups: [cert-manager.io], resources: [clusterissuers/status], verbs: [patch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {any: [{setting: serverSideApply, enabled: true}, {all: [{setting: serverSideApply, set: false}, {setting: serverSideApplyInFile, enabled: true}]}]}
      - {setting: namespace, set: false}
      - {any: [{setting: controllers, matches: '^(\*|clusterissuers)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-clusterissuers"]}, {setting: controllersInFile, has: ["-clusterissuers"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/issuers/apply.go
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/pkg/controller/clusterissuers/sync.go
  - id: apply-acme-status
    reason: writes the status of ACME Orders and Challenges by server-side apply
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [orders/status, challenges/status], verbs: [patch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {any: [{setting: serverSideApply, enabled: true}, {all: [{setting: serverSideApply, set: false}, {setting: serverSideApplyInFile, enabled: true}]}]}
      - {any: [{setting: controllers, matches: '^(\*|challenges)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/orders/apply.go
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/internal/controller/challenges/apply.go
  - id: challenge-finalizer
    reason: adds a finalizer to each ACME Challenge
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [challenges], verbs: [patch]}
    versions: [{image: ">=1.20.0"}]
    when:
      - {any: [{setting: controllers, matches: '^(\*|challenges)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.20.0/pkg/controller/acmechallenges/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.20.0/pkg/controller/acmechallenges/update.go
  - id: signing-requests
    reason: watches CertificateSigningRequests to sign them
    scope: cluster
    rules:
      - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [list, watch]}
    versions: [{image: ">=1.4.0"}]
    when:
      - {any: [{setting: signingRequests, enabled: true}, {all: [{setting: signingRequests, set: false}, {setting: signingRequestsInFile, enabled: true}]}]}
      - {setting: namespace, set: false}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.4.0/pkg/controller/certificatesigningrequests/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/controller/app/options/options.go
  - id: alpha-gateways
    reason: watches Gateways and HTTPRoutes in networking.x-k8s.io
    scope: watched
    rules:
      - {apiGroups: [networking.x-k8s.io], resources: [gateways, httproutes], verbs: [list, watch]}
    versions: [{image: ">=1.5.0 <1.8.0"}]
    when:
      - {any: [{setting: gatewayGate, enabled: true}, {all: [{setting: gatewayGate, set: false}, {setting: gatewayGateInFile, enabled: true}]}]}
      - {any: [{setting: controllers, matches: '^(\*|challenges)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.5.0/pkg/controller/certificate-shim/gateways/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.5.0/pkg/controller/acmechallenges/controller.go
  # Before 1.15 the feature gate alone turns the Gateway API on.
  - id: gateways
    reason: watches Gateways to issue their certificates
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {any: [{setting: gatewayGate, enabled: true}, {all: [{setting: gatewayGate, set: false}, {setting: gatewayGateInFile, enabled: true}]}]}
      - {setting: gatewayAPI, enabled: true}
      - {not: {any: [{setting: controllers, has: ["-gateway-shim"]}, {setting: controllersInFile, has: ["-gateway-shim"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/pkg/controller/certificate-shim/gateways/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/controller/app/options/options.go
  - id: httproutes
    reason: watches HTTPRoutes to solve HTTP-01 challenges
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {any: [{setting: gatewayGate, enabled: true}, {all: [{setting: gatewayGate, set: false}, {setting: gatewayGateInFile, enabled: true}]}]}
      - {setting: gatewayAPI, enabled: true}
      - {any: [{setting: controllers, matches: '^(\*|challenges)$'}, {not: {setting: controllers, matches: "^[^-]"}}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.8.0/pkg/controller/acmechallenges/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/context.go
  - id: listenersets
    reason: watches ListenerSets to issue their certificates
    scope: watched
    rules:
      - {apiGroups: [gateway.networking.k8s.io], resources: [listenersets], verbs: [list, watch]}
    versions: [{image: ">=1.20.0"}]
    when:
      - {setting: gatewayAPI, enabled: true}
      - {any: [{setting: listenerSetGate, enabled: true}, {all: [{setting: listenerSetGate, set: false}, {setting: listenerSetGateInFile, enabled: true}]}]}
      - {setting: listenerSets, enabled: true}
      - {not: {any: [{setting: controllers, has: ["-listenerset"]}, {setting: controllersInFile, has: ["-listenerset"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.20.0/pkg/controller/certificate-shim/listenerset/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/cmd/controller/app/options/options.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: certificates
    reason: watches Certificates, CertificateRequests and Secrets
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificates, certificaterequests], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificates-issuing)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-issuing"]}, {setting: controllersInFile, has: ["-certificates-issuing"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificates/issuing/issuing_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/issuing/issuing_controller.go
  - id: issuers
    reason: watches Issuers and their Secrets
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [issuers], verbs: [list, watch]}
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|issuers)$'}]}
      - {not: {any: [{setting: controllers, has: ["-issuers"]}, {setting: controllersInFile, has: ["-issuers"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/issuers/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/issuers/controller.go
  - id: clusterissuers
    reason: watches ClusterIssuers
    scope: cluster
    rules:
      - {apiGroups: [cert-manager.io], resources: [clusterissuers], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|clusterissuers)$'}]}
      - {not: {any: [{setting: controllers, has: ["-clusterissuers"]}, {setting: controllersInFile, has: ["-clusterissuers"]}]}}
      - {setting: namespace, set: false}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/clusterissuers/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/clusterissuers/controller.go
  - id: orders
    reason: watches ACME Orders and Challenges
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [orders, challenges], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|orders)$'}]}
      - {not: {any: [{setting: controllers, has: ["-orders"]}, {setting: controllersInFile, has: ["-orders"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/acmeorders/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmeorders/controller.go
  - id: challenges
    reason: watches ACME Challenges, and the Pods and Services that solve them
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [challenges], verbs: [list, watch]}
      - {apiGroups: [""], resources: [pods, services], verbs: [list, watch]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|challenges)$'}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/acmechallenges/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmechallenges/controller.go
  - id: next-private-key
    reason: stores each certificate's next private key in a temporary Secret
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [create, delete]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificates-key-manager)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-key-manager"]}, {setting: controllersInFile, has: ["-certificates-key-manager"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificates/keymanager/keymanager_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/keymanager/keymanager_controller.go
  - id: create-requests
    reason: creates a CertificateRequest each time it issues a certificate
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificaterequests], verbs: [create, delete]}
    triggers: [create]
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificates-request-manager)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-request-manager"]}, {setting: controllersInFile, has: ["-certificates-request-manager"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificates/requestmanager/requestmanager_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/requestmanager/requestmanager_controller.go
  - id: certificate-status
    reason: writes the status of each Certificate
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificates/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificates-issuing)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-issuing"]}, {setting: controllersInFile, has: ["-certificates-issuing"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificates/issuing/issuing_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/issuing/issuing_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: request-status
    reason: writes the status of each CertificateRequest
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificaterequests/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificaterequests-issuer-acme)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificaterequests-issuer-acme"]}, {setting: controllersInFile, has: ["-certificaterequests-issuer-acme"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificaterequests/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificaterequests/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: issuer-status
    reason: writes the status of each Issuer
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [issuers/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|issuers)$'}]}
      - {not: {any: [{setting: controllers, has: ["-issuers"]}, {setting: controllersInFile, has: ["-issuers"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/issuers/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/issuers/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: cluster-issuer-status
    reason: writes the status of each ClusterIssuer
    scope: cluster
    rules:
      - {apiGroups: [cert-manager.io], resources: [clusterissuers/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|clusterissuers)$'}]}
      - {not: {any: [{setting: controllers, has: ["-clusterissuers"]}, {setting: controllersInFile, has: ["-clusterissuers"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {setting: namespace, set: false}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/clusterissuers/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/clusterissuers/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: order-status
    reason: writes the status of each ACME Order
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [orders/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|orders)$'}]}
      - {not: {any: [{setting: controllers, has: ["-orders"]}, {setting: controllersInFile, has: ["-orders"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/acmeorders/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmeorders/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: challenge-status
    reason: writes the status of each ACME Challenge
    scope: watched
    rules:
      - {apiGroups: [acme.cert-manager.io], resources: [challenges/status], verbs: [update]}
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|challenges)$'}]}
      - {not: {any: [{setting: controllers, has: ["-challenges"]}, {setting: controllersInFile, has: ["-challenges"]}]}}
      - {not: {any: [{setting: serverSideApply, enabled: true}, {setting: serverSideApplyInFile, enabled: true}]}}
      - {not: {any: [{setting: allAlpha, enabled: true}, {setting: allAlphaInFile, enabled: true}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/acmechallenges/sync.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmechallenges/update.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/feature/features.go
  - id: events
    reason: records Events on Certificates
    scope: watched
    rules:
      - {apiGroups: [""], resources: [events], verbs: [create, patch]}
    triggers: [create]
    versions: [{image: ">=1.3.0"}]
    when:
      - {any: [{setting: controllers, set: false}, {setting: controllers, matches: '^(\*|certificates-issuing)$'}]}
      - {not: {any: [{setting: controllers, has: ["-certificates-issuing"]}, {setting: controllersInFile, has: ["-certificates-issuing"]}]}}
    sources:
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/cmd/controller/app/controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/context.go
      - https://github.com/cert-manager/cert-manager/blob/v1.3.0/pkg/controller/certificates/issuing/issuing_controller.go
      - https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/issuing/issuing_controller.go
declined:
  - resources: [signers.cert-manager.io]
    reason: The approver's rule names the issuers that it can approve requests for. The cluster's administrator must choose them.
  - resources: [signers.certificates.k8s.io, certificatesigningrequests/status.certificates.k8s.io, subjectaccessreviews.authorization.k8s.io]
    reason: Used only when a CertificateSigningRequest names one of its issuers.
  - resources: [routes/custom-host.route.openshift.io]
    reason: OpenShift checks it when it creates a Route from a solver's Ingress.
  - resources: [serviceaccounts/token]
    reason: Used only by Issuers that name a ServiceAccount.
  - resources: [issuers/finalizers.cert-manager.io, clusterissuers/finalizers.cert-manager.io, ingresses/finalizers.networking.k8s.io, gateways/finalizers.gateway.networking.k8s.io, httproutes/finalizers.gateway.networking.k8s.io, listenersets/finalizers.gateway.networking.k8s.io, gateways/finalizers.networking.x-k8s.io, httproutes/finalizers.networking.x-k8s.io]
    reason: Needed only if the API server enforces permissions on owner references.
charts:
  - {repository: "https://github.com/cert-manager/cert-manager", path: deploy/charts/cert-manager}
tests:
  - {tag: v1.1.1, quiet: [networking-ingresses]}
  - {tag: v1.2.0, fires: [networking-ingresses]}
  - {tag: v1.3.3, quiet: [leader-lease]}
  - {tag: v1.3.3, args: [--feature-gates=ExperimentalCertificateSigningRequestControllers=true], quiet: [signing-requests]}
  - {tag: v1.4.0, fires: [leader-lease], quiet: [signing-requests]}
  - {tag: v1.4.0, args: [--leader-elect=false], quiet: [leader-lease]}
  - {tag: v1.4.0, args: [--feature-gates=ExperimentalCertificateSigningRequestControllers=true], fires: [signing-requests]}
  - {tag: v1.4.4, args: [--feature-gates=ExperimentalGatewayAPISupport=true], quiet: [alpha-gateways]}
  - {tag: v1.5.0, args: [--feature-gates=ExperimentalGatewayAPISupport=true], fires: [alpha-gateways]}
  - {tag: v1.5.0, quiet: [alpha-gateways]}
  - {tag: v1.6.3, quiet: [apply-secrets]}
  - {tag: v1.7.0, fires: [apply-secrets]}
  - {tag: v1.7.3, args: [--feature-gates=ServerSideApply=true], quiet: [apply-status, apply-cluster-issuer-status, apply-acme-status]}
  - {tag: v1.7.3, args: [--feature-gates=ExperimentalGatewayAPISupport=true], fires: [alpha-gateways], quiet: [gateways, httproutes]}
  - {tag: v1.8.0, args: [--feature-gates=ServerSideApply=true], fires: [apply-status, apply-cluster-issuer-status, apply-acme-status]}
  - {tag: v1.8.0, quiet: [apply-status, apply-cluster-issuer-status, apply-acme-status, gateways]}
  - {tag: v1.8.0, args: [--feature-gates=ExperimentalGatewayAPISupport=true], fires: [gateways, httproutes], quiet: [alpha-gateways]}
  - {tag: v1.14.7, args: [--feature-gates=ExperimentalGatewayAPISupport=true], fires: [gateways]}
  - {tag: v1.15.0, args: [--feature-gates=ExperimentalGatewayAPISupport=true], quiet: [gateways, httproutes]}
  - {tag: v1.15.0, args: [--enable-gateway-api], fires: [gateways]}
  - {tag: v1.15.0, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "enableGatewayAPI: true"}, fires: [httproutes]}
  - {tag: v1.19.6, quiet: [challenge-finalizer]}
  - {tag: v1.19.6, args: [--enable-gateway-api, --enable-gateway-api-listenerset, --feature-gates=ListenerSets=true], quiet: [listenersets]}
  - {tag: v1.20.0, fires: [challenge-finalizer]}
  - {tag: v1.20.0, args: [--enable-gateway-api, --enable-gateway-api-listenerset, --feature-gates=ListenerSets=true], fires: [listenersets]}
  - {tag: v1.20.0, args: [--enable-gateway-api, --enable-gateway-api-listenerset], quiet: [listenersets]}
  - {tag: v1.21.1, args: ["--controllers=*,-challenges"], quiet: [networking-ingresses, challenge-finalizer]}
  - {tag: v1.21.1, args: [--kubeconfig=/etc/kubeconfig], quiet: [networking-ingresses]}
  - {tag: v1.21.1, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "leaderElectionConfig: {enabled: false}"}, quiet: [leader-lease]}
  - {tag: v1.21.1, args: [--controllers=issuers], quiet: [apply-secrets]}
  - {tag: v1.21.1, args: [--controllers=-challenges], fires: [apply-secrets]}
  - {tag: v1.21.1, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "featureGates: {ServerSideApply: true}"}, fires: [apply-status]}
  - {tag: v1.21.1, args: [--feature-gates=ExperimentalCertificateSigningRequestControllers=true, --namespace=team], quiet: [signing-requests]}
  - {tag: v1.21.1, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "gatewayAPI: {enabled: true}"}, fires: [gateways]}
  - {tag: v1.21.1, clusterWide: [apply-secrets, networking-ingresses, challenge-finalizer]}
  - tag: v1.21.1
    args: [--namespace=shop]
    namespaces: {apply-secrets: [shop], networking-ingresses: [shop], challenge-finalizer: [shop]}
  - tag: v1.21.1
    args: [--config=/etc/config.yaml]
    files: {/etc/config.yaml: "namespace: shop"}
    namespaces: {apply-secrets: [shop], leader-lease: [kube-system]}
    names: {leader-lease: [cert-manager-controller]}
  - tag: v1.3.0
    fires: [certificates, issuers, clusterissuers, orders, challenges, next-private-key, create-requests, certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status, events]
  - tag: v1.2.0
    quiet: [certificates, issuers, clusterissuers, orders, challenges, next-private-key, create-requests, certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status, events]
  - {tag: v1.21.1, args: ["--controllers=*,-certificates-issuing"], quiet: [certificates, certificate-status, events]}
  - tag: v1.21.1
    clusterWide: [certificates, issuers, clusterissuers, orders, challenges, next-private-key, create-requests, certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status, events]
  - tag: v1.21.1
    args: [--namespace=shop]
    namespaces: {certificates: [shop], issuers: [shop], orders: [shop], challenges: [shop], next-private-key: [shop], create-requests: [shop], certificate-status: [shop], request-status: [shop], issuer-status: [shop], order-status: [shop], challenge-status: [shop], events: [shop]}
    quiet: [clusterissuers, cluster-issuer-status]
  - {tag: v1.21.1, args: ["--controllers=*,-issuers"], quiet: [issuers, issuer-status]}
  - {tag: v1.21.1, args: ["--controllers=*,-clusterissuers"], quiet: [clusterissuers, cluster-issuer-status]}
  - {tag: v1.21.1, args: ["--controllers=*,-orders"], quiet: [orders, order-status]}
  - {tag: v1.21.1, args: ["--controllers=*,-challenges"], quiet: [challenges, challenge-status]}
  - {tag: v1.21.1, args: ["--controllers=*,-certificates-key-manager"], quiet: [next-private-key]}
  - {tag: v1.21.1, args: ["--controllers=*,-certificates-request-manager"], quiet: [create-requests]}
  - tag: v1.21.1
    args: [--feature-gates=ServerSideApply=true]
    quiet: [certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status]
  - {tag: v1.21.1, args: ["--controllers=*,-certificaterequests-issuer-acme"], quiet: [request-status]}
  - {tag: v1.21.1, args: [--feature-gates=AllAlpha=true], quiet: [certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status]}
  - {tag: v1.21.1, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "featureGates: {AllAlpha: true}"}, quiet: [certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status]}
  - {tag: v1.21.1, args: [--config=/etc/config.yaml], files: {/etc/config.yaml: "featureGates: {AllAlpha: false}"}, fires: [certificate-status, request-status, issuer-status, cluster-issuer-status, order-status, challenge-status]}
  - {tag: v1.21.1, args: [--config=/c.yaml, "--controllers=*,-certificaterequests-approver"], files: {/c.yaml: 'controllers: ["*", "-issuers", "-orders"]'}, fires: [certificate-status], quiet: [issuer-status, orders]}
  - {tag: v1.21.1, args: ["--controllers="], quiet: [issuer-status, orders]}
