apiVersion: rolefit/v1
kind: PlatformRule
name: openshift-custom-host
reason: on OpenShift, setting a Route's host needs create on routes/custom-host
remedy: If the program sets spec.host, grant it create on routes/custom-host.
trigger:
  holds: {resources: [routes.route.openshift.io], verbs: [create]}
  lacks: {resources: [routes/custom-host.route.openshift.io], verbs: [create]}
needs: {resources: [routes/custom-host], unnamed: true}
verdicts:
  - {openShift: true, verdict: report}
  - {verdict: named}
sources:
  - https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/route/hostassignment/assignment.go
