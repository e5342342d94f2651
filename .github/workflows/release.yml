name: Release
on:
  release:
    types: [released]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache-dependency-path: "**/go.sum"
      - name: The tag is the bundle's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"
      - run: .ci/run

  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The job's own token cannot move a tag across a change to a workflow.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
