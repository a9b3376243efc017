# yaml-language-server: $schema=../../docs/schemas/config.schema.json
apiVersion: rolefit/v1
kind: Config
kubeVersion: ["1.34", "1.35"] # today's cluster, and the next

grants:
  - account: shop/orders
    reason: From 2.3.0 it starts a Job for each export.
    rules:
      - {apiGroups: [batch], resources: [jobs], verbs: [create]}

never:
  - resources: [secrets]
    reason: Secrets are mounted, never read through the API.

ignore:
  - id: unknown-image
    object: Deployment/shop/orders
    reason: It is our own, and its needs are under grants.
