name: Examples
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  payments:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - run: node examples/run.mjs D01 --into planted
      - id: gate
        uses: ./
        continue-on-error: true
        with:
          working-directory: planted
          # The drift is planted, so it gets no failing check run.
          github-token: ""
      - name: The planted drift fails the step
        env:
          GOT: ${{ steps.gate.outcome }} ${{ steps.gate.outputs.confirmed }} ${{ steps.gate.outputs.refuted }} ${{ steps.gate.outputs.unverifiable }}
          VERDICTS: ${{ steps.gate.outputs.verdicts }}
        run: |
          test "$GOT" = "failure 2 1 0"
          grep -q feeAmount "$VERDICTS"

  postgres:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      checks: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache-dependency-path: examples/postgres/go.sum
      - uses: ./
        with:
          working-directory: examples/postgres
