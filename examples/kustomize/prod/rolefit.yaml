apiVersion: rolefit/v1
kind: Config
metadata:
  name: rolefit
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: rolefit
kubeVersion: "1.22"
