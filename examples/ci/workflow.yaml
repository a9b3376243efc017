# For .github/workflows/, in a repository that has rolefit.yaml and deploy/ at its root.
# Set the variables ROLEFIT_REPOSITORY (OWNER/NAME) and ROLEFIT_REF (a commit) to your copy of rolefit.
name: RBAC
on: pull_request
permissions:
  contents: read
jobs:
  rolefit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.ROLEFIT_REPOSITORY }}
          ref: ${{ vars.ROLEFIT_REF }}
          path: .rolefit
      - uses: actions/setup-go@v5
        with:
          go-version-file: .rolefit/go.mod
          cache-dependency-path: .rolefit/go.sum
      - run: make -C .rolefit build
      - run: .rolefit/bin/rolefit check --config rolefit.yaml --output github deploy
