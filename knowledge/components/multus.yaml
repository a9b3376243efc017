apiVersion: rolefit/v1
kind: Component
name: multus
images:
  - multus-cni
title: Multus
repository: https://github.com/k8snetworkplumbingwg/multus-cni
programs: [multus-daemon]
checked: {from: 4.0.0, through: 4.3.0}
settings:
  nodeCertificate:
    type: bool
    file: {flags: [config], paths: [/etc/cni/net.d/multus.d/daemon-config.json]}
    keys: [perNodeCertificate.enabled]
    default: "false"
# Only the thick plugin runs a daemon. With a certificate per node, it does not use the pod's token.
when: [{argument: [multus-daemon]}, {setting: nodeCertificate, enabled: false}]
needs:
  - id: informers
    reason: watches Pods and NetworkAttachmentDefinitions
    scope: cluster
    rules:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
      - {apiGroups: [k8s.cni.cncf.io], resources: [network-attachment-definitions], verbs: [list, watch]}
    versions: [{image: ">=4.1.0"}]
    sources:
      - https://github.com/k8snetworkplumbingwg/multus-cni/blob/v4.1.0/pkg/server/server.go
      - https://github.com/k8snetworkplumbingwg/multus-cni/issues/1357
tests:
  - {tag: v4.0.2-thick, args: [multus-daemon], quiet: [informers]}
  - {tag: v4.1.0-thick, args: [multus-daemon], fires: [informers]}
  - {tag: v4.1.0, quiet: [informers]}
  - tag: v4.1.0-thick
    args: [multus-daemon]
    files:
      /etc/cni/net.d/multus.d/daemon-config.json: '{"perNodeCertificate": {"enabled": true}}'
    quiet: [informers]
