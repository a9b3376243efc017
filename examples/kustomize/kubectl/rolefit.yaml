# Without the function annotation, kustomize looks for rolefit in its plugin folder.
apiVersion: rolefit/v1
kind: Config
metadata:
  name: rolefit
kubeVersion: "1.22"
