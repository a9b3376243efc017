apiVersion: rolefit/v1
kind: PlatformRule
name: exec-get
reason: a client that connects over a WebSocket needs the verb get
remedy: Grant get as well as create. kubectl needs only create, because it falls back to the older protocol.
needs: {group: "", resources: [pods/exec, pods/attach, pods/portforward], verbs: [get]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/portforward/tunneling_dialer.go
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-api-machinery/4006-transition-spdy-to-websockets/README.md
