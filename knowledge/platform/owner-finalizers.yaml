apiVersion: rolefit/v1
kind: PlatformRule
name: owner-finalizers
reason: "with OwnerReferencesPermissionEnforcement, setting blockOwnerDeletion takes update on the owner's finalizers"
remedy: "Give update on RESOURCE/finalizers for the owner's resource."
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/pull/49133
