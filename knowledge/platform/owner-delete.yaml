apiVersion: rolefit/v1
kind: PlatformRule
name: owner-delete
reason: with the admission plugin OwnerReferencesPermissionEnforcement, changing an object's ownerReferences needs delete on that object
remedy: Grant delete on that resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/03ccb4f0845d88a2bfbf77074e0cb7ceacf477fd/plugin/pkg/admission/gc/gc_admission.go
