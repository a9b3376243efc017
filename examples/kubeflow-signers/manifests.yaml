apiVersion: v1
kind: Namespace
metadata:
  name: pipelines
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cache-deployer
  namespace: pipelines
---
# Enough to approve a certificate request up to Kubernetes 1.17.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cache-deployer
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    verbs: [get, list, create, patch, delete]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [get, create, delete]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests/approval]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cache-deployer
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cache-deployer
subjects:
  - kind: ServiceAccount
    name: cache-deployer
    namespace: pipelines
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cache-deployer
  namespace: pipelines
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cache-deployer
  namespace: pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cache-deployer
subjects:
  - kind: ServiceAccount
    name: cache-deployer
    namespace: pipelines
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache-deployer
  namespace: pipelines
spec:
  selector:
    matchLabels:
      app: cache-deployer
  template:
    metadata:
      labels:
        app: cache-deployer
    spec:
      serviceAccountName: cache-deployer
      containers:
        - name: main
          image: gcr.io/ml-pipeline/cache-deployer:1.0.0
