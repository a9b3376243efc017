apiVersion: rolefit/v1
kind: PlatformRule
name: owner-finalizers
reason: with the admission plugin OwnerReferencesPermissionEnforcement, setting blockOwnerDeletion needs update on the owner's finalizers
remedy: Grant update on RESOURCE/finalizers for the owner's resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/pull/49133
