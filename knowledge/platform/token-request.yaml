apiVersion: rolefit/v1
kind: PlatformRule
name: token-request
reason: from Kubernetes 1.24 a ServiceAccount no longer gets a token Secret, so programs request a token
remedy: Grant create on serviceaccounts/token for that one account. A program that reads the old Secret must be changed too.
needs: {group: "", resources: [serviceaccounts/token], verbs: [create]}
verdicts:
  - {verdict: named}
sources:
  - https://github.com/kubernetes/enhancements/blob/64765b4b02389318f2113119dd9e491479f978a0/keps/sig-auth/2799-reduction-of-secret-based-service-account-token/README.md
