apiVersion: v1
kind: ConfigMap
metadata:
  name: rolefit
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: rolefit
data:
  kubeVersion: "1.22"
  check: "true"
