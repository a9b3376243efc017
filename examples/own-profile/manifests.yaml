apiVersion: v1
kind: ServiceAccount
metadata:
  name: widgets
  namespace: widgets
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: widgets
  namespace: widgets
rules:
  - apiGroups: [""]
    resources: [endpoints, services]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: widgets
  namespace: widgets
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: widgets}
subjects:
  - {kind: ServiceAccount, name: widgets, namespace: widgets}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: widgets
  namespace: widgets
spec:
  selector:
    matchLabels: {app: widgets}
  template:
    metadata:
      labels: {app: widgets}
    spec:
      serviceAccountName: widgets
      containers:
        - name: manager
          image: example.com/acme/widget-controller:v2.1.0
          args: [--namespace=widgets, --election-id=widgets-blue]
