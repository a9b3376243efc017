# The manifests are judged as one install, so args names them, not the commit. docs/check.md has an example.
- id: rolefit
  name: rolefit
  description: Find the RBAC that rendered manifests lack. pre-commit builds rolefit.
  entry: rolefit check
  args: [--config, rolefit.yaml, deploy]
  language: golang
  files: (?i)\.(ya?ml|json)$
  pass_filenames: false
- id: rolefit-system
  name: rolefit
  description: Find the RBAC that rendered manifests lack, with the rolefit on PATH.
  entry: rolefit check
  args: [--config, rolefit.yaml, deploy]
  language: system
  files: (?i)\.(ya?ml|json)$
  pass_filenames: false
