# A strategic merge patch. The volumes var-files and plugins are the repo server's own.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-repo-server
spec:
  template:
    spec:
      containers:
        - name: argocd-repo-server # stays first, and so the default for kubectl logs
        - name: rolefit
          image: rolefit-argocd:0.1.0 # built from the Dockerfile
          command: [/var/run/argocd/argocd-cmp-server]
          env:
            - {name: ROLEFIT_CONFIG, value: /etc/rolefit/config.yaml}
            - {name: HELM_CACHE_HOME, value: /tmp/helm/cache}
            - {name: HELM_CONFIG_HOME, value: /tmp/helm/config}
            - {name: HELM_DATA_HOME, value: /tmp/helm/data}
          securityContext:
            runAsNonRoot: true
            runAsUser: 999
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: var-files, mountPath: /var/run/argocd}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
            - {name: rolefit-plugin, mountPath: /home/argocd/cmp-server/config/plugin.yaml, subPath: plugin.yaml}
            - {name: rolefit-plugin, mountPath: /etc/rolefit}
            - {name: rolefit-tmp, mountPath: /tmp}
      volumes:
        - name: rolefit-plugin
          configMap: {name: rolefit-plugin}
        - name: rolefit-tmp
          emptyDir: {}
