resources:
  - ../base
namePrefix: prod-
namespace: dns
validators:
  - rolefit.yaml
