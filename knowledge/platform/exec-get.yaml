apiVersion: rolefit/v1
kind: PlatformRule
name: exec-get
reason: a client that opens a WebSocket asks with the verb get
remedy: Give get beside create. kubectl needs no more than create, since it falls back.
needs: {group: "", resources: [pods/exec, pods/attach, pods/portforward], verbs: [get]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/master/keps/sig-api-machinery/4006-transition-spdy-to-websockets/README.md
