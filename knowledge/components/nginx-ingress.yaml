apiVersion: rolefit/v1
kind: Component
name: nginx-ingress
images:
  - nginx/nginx-ingress
  - nginx-plus-ingress
title: F5 NGINX Ingress Controller
repository: https://github.com/nginx/kubernetes-ingress
programs: [nginx-ingress]
checked: {from: 1.6.0, through: 5.5.4}
settings:
  proxy: {flags: [proxy]}
  namespaces: {type: list, flags: [watch-namespace]}
  namespaceText: {flags: [watch-namespace]}
  namespaceLabel: {flags: [watch-namespace-label]}
  customResources: {type: bool, flags: [enable-custom-resources], default: "true"}
  reportStatus: {type: bool, flags: [report-ingress-status]}
  leaderElect: {type: bool, flags: [enable-leader-election], default: "true"}
  lock: {flags: [leader-election-lock-name], default: nginx-ingress-leader-election}
  ingressClass: {flags: [ingress-class], default: nginx}
  certManager: {type: bool, flags: [enable-cert-manager]}
  externalDNS: {type: bool, flags: [enable-external-dns]}
  secretNamespaces: {flags: [watch-secret-namespace]}
when:
  - {setting: proxy, set: false}
# If a flag is repeated, it reads only the last value.
watches:
  in:
    - {setting: namespaces, when: [&several {setting: namespaceText, matches: ","}]}
    - {setting: namespaceText, when: [{not: *several}]}
  like: services
needs:
  - id: networking-ingresses
    reason: watches Ingresses in networking.k8s.io in place of extensions
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
    versions: [{image: ">=1.9.0"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.9.0/internal/k8s/controller.go
  - id: ingress-status
    reason: writes its address to the status of each Ingress
    scope: watched
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingresses/status], verbs: [update]}
    versions: [{image: ">=1.9.0"}]
    when:
      - {setting: reportStatus, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.9.0/internal/k8s/status.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/internal/k8s/controller.go
  - id: ingress-v1beta1
    reason: reads Ingresses from a v1beta1 API
    finding:
      severity: error
      message: this release reads Ingresses from a v1beta1 API, which Kubernetes 1.22 removed
      remedy: Upgrade the image to 2.0.0 or later.
    versions: [{image: "<2.0.0", cluster: ">=1.22"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.12.5/internal/k8s/controller.go
  - id: ingressclass
    reason: reads its IngressClass at startup
    scope: cluster
    rules:
      - {apiGroups: [networking.k8s.io], resources: [ingressclasses], resourceNames: ["${ingressClass}"], verbs: [get]}
    versions: [{image: ">=1.9.0", cluster: ">=1.18"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.9.0/cmd/nginx-ingress/main.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/cmd/nginx-ingress/main.go
  - id: transportservers
    reason: watches TransportServers
    scope: watched
    rules:
      - {apiGroups: [k8s.nginx.org], resources: [transportservers], verbs: [list, watch]}
    versions: [{image: ">=1.7.0"}]
    when:
      - {setting: customResources, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.7.0/internal/k8s/controller.go
  - id: policies
    reason: watches Policies
    scope: watched
    rules:
      - {apiGroups: [k8s.nginx.org], resources: [policies], verbs: [list, watch]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {setting: customResources, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.8.0/internal/k8s/controller.go
  - id: virtualservers
    reason: watches VirtualServers and their routes, and writes their status
    scope: watched
    rules:
      - {apiGroups: [k8s.nginx.org], resources: [virtualservers, virtualserverroutes], verbs: [list, watch]}
      - {apiGroups: [k8s.nginx.org], resources: [virtualservers/status, virtualserverroutes/status], verbs: [update]}
    versions: [{image: ">=1.8.0"}]
    when:
      - {setting: customResources, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.8.0/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v1.8.0/internal/k8s/status.go
  - id: policy-status
    reason: writes the status of Policies and TransportServers
    scope: watched
    rules:
      - {apiGroups: [k8s.nginx.org], resources: [policies/status, transportservers/status], verbs: [update]}
    versions: [{image: ">=1.11.0"}]
    when:
      - {setting: customResources, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v1.11.0/internal/k8s/status.go
  - id: certificates
    reason: creates, updates and deletes cert-manager Certificates for VirtualServers
    scope: watched
    rules:
      - {apiGroups: [cert-manager.io], resources: [certificates], verbs: [list, watch, create, update, delete]}
    triggers: [list, watch, create]
    versions: [{image: ">=2.2.0"}]
    when:
      - {setting: certManager, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v2.2.0/internal/certmanager/cm_controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v2.2.0/internal/certmanager/sync.go
  - id: dnsendpoints
    reason: creates and updates DNSEndpoints for VirtualServers
    scope: watched
    rules:
      - {apiGroups: [externaldns.nginx.org], resources: [dnsendpoints], verbs: [list, watch, create, update]}
    versions: [{image: ">=2.3.0"}]
    when:
      - {setting: externalDNS, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v2.3.0/internal/externaldns/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v2.3.0/internal/externaldns/sync.go
  - id: leader-lease
    reason: uses a Lease for leader election
    scope: own
    rules:
      - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: ["${lock}"], verbs: [get, update]}
      - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    versions: [{image: ">=2.4.0"}]
    when:
      - {setting: leaderElect, enabled: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v2.4.0/internal/k8s/leader.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/internal/k8s/leader.go
  - id: endpointslices
    reason: watches EndpointSlices in place of Endpoints
    scope: watched
    rules:
      - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
    versions: [{image: ">=3.0.0", cluster: ">=1.21"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v3.0.0/internal/k8s/controller.go
  - id: namespaces
    reason: watches Namespaces to apply -watch-namespace-label
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when:
      - {setting: namespaceLabel, set: true}
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v3.0.0/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/internal/k8s/controller.go
  - id: own-pod
    reason: reads its own Pod at startup, and exits if it cannot
    scope: own
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [get]}
    versions: [{image: ">=4.0.0"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v4.0.0/cmd/nginx-ingress/main.go
  # The needs below start at the oldest release that was checked for each. Older releases might make the same calls.
  - id: services-and-pods
    reason: watches Services and Pods
    scope: watched
    rules:
      - {apiGroups: [""], resources: [services, pods], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when: [{setting: namespaceLabel, set: false}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v3.0.0/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/internal/k8s/controller.go
  - id: secrets
    reason: watches Secrets
    scope: watched
    rules:
      - {apiGroups: [""], resources: [secrets], verbs: [list, watch]}
    versions: [{image: ">=3.0.0"}]
    when: [{setting: namespaceLabel, set: false}, {setting: secretNamespaces, set: false}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v3.0.0/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v5.5.4/cmd/nginx-ingress/flags.go
unused:
  - id: endpoints
    reason: watches EndpointSlices instead
    resources: [endpoints]
    versions: [{image: ">=3.0.0"}]
    sources:
      - https://github.com/nginx/kubernetes-ingress/blob/v2.4.2/internal/k8s/controller.go
      - https://github.com/nginx/kubernetes-ingress/blob/v3.0.0/internal/k8s/controller.go
declined:
  - resources: [globalconfigurations.k8s.nginx.org]
    reason: Its namespace is only a part of a flag's value, and a profile cannot split that value.
  - resources: [services, daemonsets.apps, replicasets.apps, statefulsets.apps, nodes]
    reason: NGINX Plus zone sync and telemetry use them. rolefit grants this only for a denial in a log.
  - resources: ["*.appprotect.f5.com", "*.appprotectdos.f5.com", ingresslinks.cis.f5.com]
    reason: The commercial integrations use them. rolefit grants this only for a denial in a log.
charts:
  - repository: https://github.com/nginx/kubernetes-ingress
    path: charts/nginx-ingress
  - repository: https://github.com/nginx/kubernetes-ingress
    path: deployments/helm-chart
tests:
  - {tag: 1.6.0, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: 1.6.0, cluster: "1.21", quiet: [ingress-v1beta1]}
  - {tag: 1.6.3, quiet: [transportservers]}
  - {tag: 1.7.0, fires: [transportservers]}
  - {tag: 1.7.0, args: [-enable-custom-resources=false], quiet: [transportservers]}
  - {tag: 1.7.2, quiet: [policies, virtualservers]}
  - {tag: 1.8.0, fires: [policies, virtualservers]}
  - {tag: 1.8.0, args: [-enable-custom-resources=false], quiet: [policies, virtualservers]}
  - {tag: 1.8.1, quiet: [networking-ingresses]}
  - {tag: 1.8.1, args: [-report-ingress-status], quiet: [ingress-status]}
  - {tag: 1.8.1, cluster: "1.18", quiet: [ingressclass]}
  - {tag: 1.9.0, fires: [networking-ingresses], quiet: [ingress-status]}
  - {tag: 1.9.0, args: [-report-ingress-status], fires: [ingress-status]}
  - {tag: 1.9.0, cluster: "1.18", fires: [ingressclass]}
  - {tag: 1.9.0, cluster: "1.17", quiet: [ingressclass]}
  - {tag: 1.10.1, quiet: [policy-status]}
  - {tag: 1.11.0, fires: [policy-status]}
  - {tag: 1.11.0, args: [-enable-custom-resources=false], quiet: [policy-status]}
  - {tag: 1.12.5, cluster: "1.22", fires: [ingress-v1beta1]}
  - {tag: 2.0.0, cluster: "1.22", quiet: [ingress-v1beta1]}
  - {tag: 2.1.2, args: [-enable-cert-manager], quiet: [certificates]}
  - {tag: 2.2.0, args: [-enable-cert-manager], fires: [certificates]}
  - {tag: 2.2.0, quiet: [certificates]}
  - {tag: 2.2.2, args: [-enable-external-dns], quiet: [dnsendpoints]}
  - {tag: 2.3.0, args: [-enable-external-dns], fires: [dnsendpoints]}
  - {tag: 2.3.0, quiet: [dnsendpoints]}
  - {tag: 2.3.1, quiet: [leader-lease]}
  - {tag: 2.4.0, fires: [leader-lease]}
  - {tag: 2.4.0, args: [-enable-leader-election=false], quiet: [leader-lease]}
  - {tag: 2.4.2, cluster: "1.21", quiet: [endpointslices]}
  - {tag: 2.4.2, args: [-watch-namespace-label=team=a], quiet: [namespaces]}
  - {tag: 3.0.0, cluster: "1.21", fires: [endpointslices]}
  - {tag: 3.0.0, cluster: "1.20", quiet: [endpointslices]}
  - {tag: 3.0.0, args: [-watch-namespace-label=team=a], fires: [namespaces]}
  - {tag: 3.0.0, quiet: [namespaces]}
  - {tag: 3.7.2, quiet: [own-pod]}
  - {tag: 4.0.0, fires: [own-pod]}
  - {tag: 5.5.4, args: ["-proxy=http://127.0.0.1:8001"], quiet: [endpointslices, leader-lease]}
  - tag: 5.5.4
    args: [-enable-cert-manager, -enable-external-dns]
    clusterWide: [networking-ingresses, endpointslices, certificates, dnsendpoints]
  - tag: 5.5.4
    args: [-enable-cert-manager, -enable-external-dns, "-watch-namespace=a,b"]
    namespaces: {networking-ingresses: [a, b], endpointslices: [a, b], certificates: [a, b], dnsendpoints: [a, b]}
  - tag: 5.5.4
    args: [-watch-namespace-label=team=a]
    boundIn: [a]
    clusterWide: [namespaces]
    namespaces: {endpointslices: [a], leader-lease: [test]}
  - {tag: 2.4.2, used: [endpoints]}
  - {tag: 3.0.0, unused: [endpoints]}
  - {tag: 2.4.2, quiet: [services-and-pods, secrets]}
  - {tag: 3.0.0, clusterWide: [services-and-pods, secrets]}
  - {tag: 5.5.4, args: [-watch-namespace=a], namespaces: {services-and-pods: [a], secrets: [a]}}
  - {tag: 5.5.4, args: [-watch-namespace-label=a=b], quiet: [services-and-pods, secrets]}
  - {tag: 5.5.4, args: [-watch-secret-namespace=a], quiet: [secrets]}
  - {tag: 5.5.4, args: [-watch-namespace=a, -watch-namespace=b], namespaces: {services-and-pods: [b], secrets: [b]}}
