apiVersion: rolefit/v1
kind: PlatformRule
name: owner-delete
reason: "with OwnerReferencesPermissionEnforcement, changing an object's ownerReferences takes delete on it"
remedy: Give delete on that resource.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/blob/03ccb4f0845d88a2bfbf77074e0cb7ceacf477fd/plugin/pkg/admission/gc/gc_admission.go
