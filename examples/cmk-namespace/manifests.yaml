apiVersion: v1
kind: Namespace
metadata:
  name: cmk-namespace
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cmk
  namespace: cmk-namespace
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cmk-installer
  namespace: cmk-namespace
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, create, delete]
  - apiGroups: [apps]
    resources: [daemonsets]
    verbs: [get, create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cmk-installer
  namespace: cmk-namespace
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cmk-installer
subjects:
  - kind: ServiceAccount
    name: cmk
    namespace: cmk-namespace
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cmk-node-reader
rules:
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cmk-node-reader
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cmk-node-reader
subjects:
  - kind: ServiceAccount
    name: cmk
    namespace: cmk-namespace
---
apiVersion: batch/v1
kind: Job
metadata:
  name: cmk-cluster-init
  namespace: cmk-namespace
spec:
  template:
    spec:
      serviceAccountName: cmk
      restartPolicy: Never
      containers:
        - name: cluster-init
          image: registry.example.com/cmk:v1.4.1
          command: [/bin/bash, -c]
          args:
            - /cmk/cmk.py cluster-init --all-hosts --saname=cmk --cmk-img=registry.example.com/cmk:v1.4.1
