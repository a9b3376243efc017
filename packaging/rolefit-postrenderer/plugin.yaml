# For --post-renderer rolefit-postrenderer. Helm 4 only: a Helm 3 that shares
# the plugin folder loads no plugin while this one is there.
apiVersion: v1
type: postrenderer/v1
name: rolefit-postrenderer
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: ${HELM_PLUGIN_DIR}/../../bin/rolefit
      args: [helm, post-render]
    # Windows resolves .. before the link that Helm installs, so PATH must have it.
    - os: windows
      command: rolefit.exe
      args: [helm, post-render]
  platformHooks:
    install:
      - command: sh
        args: [-c, 'sh "$HELM_PLUGIN_DIR/../build-plugin.sh" --if-missing']
