resources:
  - ../base
namePrefix: prod-
namespace: dns
transformers:
  - rolefit.yaml
