apiVersion: rolefit/v1
kind: PlatformRule
name: scheduler-lock
reason: the built-in roles of the scheduler and the controller manager cover only their own leader election locks. They no longer cover Endpoints locks from Kubernetes 1.28, or ConfigMap locks from 1.35
remedy: Grant get and update on the Lease of that name, and create on Leases.
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/kubernetes/pull/117140
  - https://github.com/kubernetes/kubernetes/pull/117414
  - https://github.com/kubernetes/kubernetes/pull/134297
