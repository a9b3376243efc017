# No discover block: an Application uses this plugin only by naming it.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: rolefit
spec:
  generate:
    command: [rolefit]
    args:
      - argocd
      - generate
      # Repeat kustomize.buildOptions of argocd-cm here, if you set it.
      # - --kustomize-build-options=--load-restrictor LoadRestrictionsNone
  # Lets kustomize fetch private bases with the credentials of the app's repository. See docs/argocd.md.
  provideGitCreds: false
  parameters:
    static:
      - name: releaseName
        title: Release name
        tooltip: For a chart. The default is the Application's name.
      - name: valueFiles
        title: Values files
        tooltip: For a chart. Paths start at the app's folder, or with / at the repository's root. They can contain globs and $ARGOCD_APP_ variables.
        collectionType: array
      - name: values
        title: Values
        tooltip: For a chart. YAML that overrides the values files.
      - name: set
        title: Single values
        tooltip: For a chart. As helm's --set. Write $$ for a dollar sign.
        collectionType: map
      - name: setString
        title: Single values, as text
        tooltip: For a chart. As helm's --set-string. Write $$ for a dollar sign.
        collectionType: map
      - name: ignoreMissingValueFiles
        title: Ignore missing values files
        itemType: boolean
      - name: skipCrds
        title: Leave out a chart's crds folder
        itemType: boolean
      - name: skipTests
        title: Leave out a chart's tests
        itemType: boolean
      - name: recurse
        title: Read subfolders
        tooltip: For a plain folder.
        itemType: boolean
      - name: include
        title: Files to read
        tooltip: For a plain folder. Patterns as in an Application's directory block.
        collectionType: array
      - name: exclude
        title: Files to leave out
        tooltip: For a plain folder. Patterns as in an Application's directory block.
        collectionType: array
      - name: evidence
        title: Logs with denials
        tooltip: Files of the repository, which are read and not deployed. Sensitive grants still need the operator's consent.
        collectionType: array
      - name: with
        title: Objects that exist elsewhere
        tooltip: Files or folders of the repository, which are read and not deployed.
        collectionType: array
      - name: needs
        title: The program author's own role
        tooltip: Files of the repository, each as FILE or ACCOUNT=FILE, which are read and not deployed. Sensitive grants still need the operator's consent.
        collectionType: array
      - name: strict
        title: Fail if an error finding remains
        itemType: boolean
