apiVersion: rolefit/v1
kind: PlatformRule
name: exec-get
reason: a client that opens a WebSocket asks with the verb get
remedy: Give get beside create. kubectl needs no more than create, since it falls back.
needs: {group: "", resources: [pods/exec, pods/attach, pods/portforward], verbs: [get]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/portforward/tunneling_dialer.go
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-api-machinery/4006-transition-spdy-to-websockets/README.md
