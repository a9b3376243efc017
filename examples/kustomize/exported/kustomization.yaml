resources:
  - ../base
components:
  - rbac # written by rolefit export
