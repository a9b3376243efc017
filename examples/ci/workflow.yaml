# For .github/workflows/, in a GitOps repository that has rolefit.yaml at its root. The runner needs helm and kustomize.
# Set the variables ROLEFIT_REPOSITORY (OWNER/NAME) and ROLEFIT_REF (a commit) to your copy of rolefit.
name: RBAC
on: pull_request
permissions:
  contents: read
  pull-requests: write # for the comment
jobs:
  rolefit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # for --base
          persist-credentials: false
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
      - uses: actions/cache@v4
        with:
          path: ~/.cache/rolefit
          key: rolefit-${{ github.sha }}
          restore-keys: rolefit-
      - run: .rolefit/bin/rolefit check --config rolefit.yaml --render --scan --base "origin/$GITHUB_BASE_REF" --output github .
      # A fork's token cannot comment. This second run takes its charts and scans from the cache.
      - if: ${{ !cancelled() && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          .rolefit/bin/rolefit check --config rolefit.yaml --render --scan --base "origin/$GITHUB_BASE_REF" --output markdown . > comment.md || test $? = 3
          gh pr comment "$NUMBER" --body-file comment.md --edit-last --create-if-none
