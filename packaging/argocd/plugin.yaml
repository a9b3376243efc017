# No discover block: an Application uses this plugin only by naming it.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: rolefit
spec:
  generate:
    command: [rolefit]
    args: [argocd, generate]
  parameters:
    static:
      - name: releaseName
        title: Release name
        tooltip: For a chart. The default is the Application's name.
      - name: valueFiles
        title: Values files
        tooltip: For a chart. Paths start at the app's folder, or with / at the repository's root.
        collectionType: array
      - name: values
        title: Values
        tooltip: For a chart. YAML that goes over the values files.
      - name: set
        title: Single values
        tooltip: For a chart. As helm's --set.
        collectionType: map
      - name: setString
        title: Single values, as text
        tooltip: For a chart. As helm's --set-string.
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
        tooltip: For a plain folder. In a pattern, * stands for any text.
        collectionType: array
      - name: exclude
        title: Files to leave out
        tooltip: For a plain folder. In a pattern, * stands for any text.
        collectionType: array
      - name: evidence
        title: Logs with denials
        tooltip: Files of the repository. Sensitive grants still need the operator's consent.
        collectionType: array
      - name: with
        title: Objects that exist elsewhere
        tooltip: Files or folders of the repository, which are read and not deployed.
        collectionType: array
      - name: strict
        title: Fail if an error finding remains
        itemType: boolean
