apiVersion: rolefit/v1
kind: PlatformRule
name: openshift-custom-host
reason: "OpenShift lets only holders of create on routes/custom-host set a Route's host"
remedy: If the program sets spec.host, give it create on routes/custom-host.
trigger:
  holds: {resources: [routes.route.openshift.io], verbs: [create]}
  lacks: {resources: [routes/custom-host.route.openshift.io], verbs: [create]}
needs: {resources: [routes/custom-host], unnamed: true}
verdicts:
  - {openShift: true, verdict: report}
  - {verdict: named}
sources:
  - https://github.com/openshift/origin/pull/13905
