apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
  namespace: {{ .Release.Namespace }}
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: {{ .Release.Name }}
    spec:
      serviceAccountName: {{ .Release.Name }}
      containers:
        - name: coredns
          image: {{ .Values.image.repository }}:{{ .Values.image.tag }}
          args: [-conf, /etc/coredns/Corefile]
          readinessProbe:
            httpGet: {path: /ready, port: 8181}
          volumeMounts:
            - {name: corefile, mountPath: /etc/coredns}
      volumes:
        - name: corefile
          configMap:
            name: {{ .Release.Name }}
