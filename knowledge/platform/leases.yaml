apiVersion: rolefit/v1
kind: PlatformRule
name: leases
reason: leader election uses a Lease, and client-go no longer supports locks on Endpoints and ConfigMaps
remedy: Grant get and update on the Lease of that name, and create on Leases in a rule without resourceNames.
needs: {group: coordination.k8s.io, resources: [leases], verbs: [get, create, update]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/leaderelection/resourcelock/leaselock.go
  - https://github.com/kubernetes/client-go/blob/v0.36.0/tools/leaderelection/resourcelock/interface.go
