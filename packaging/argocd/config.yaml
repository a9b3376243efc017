# The operator's settings for every app that uses the plugin: consent, grants and knowledge go here.
apiVersion: rolefit/v1
kind: Config
