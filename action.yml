name: Contract Gate
description: Block the pull requests that break a Go service's OpenAPI contract, each proved by a generated Go test.
branding:
  icon: shield
  color: blue

# A list is one item a line. Defaults live in the gate and not here, so that the config file can speak.
inputs:
  spec:
    description: The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required.
  claims:
    description: Claim files or globs, or - for standard input.
  claims-json:
    description: Claims inline, such as the output of an earlier step.
  sweep:
    description: Also raise a claim for every field, type, status, header and auth promise in the spec.
  sweep-kinds:
    description: The kinds for the sweep to raise, on errors too, or all.
  operation:
    description: Narrows the sweep to these operations, such as "POST /payouts".
  working-directory:
    description: "The Go module's folder, and the service's working directory. Default: the current one."
  package:
    description: "The package under test. Default: the one main package that serves HTTP."
  handler:
    description: "A function or variable in the package that gives the handler. Default: start main()."
  run-directory:
    description: "The folder that the service runs in. Default: working-directory."
  args:
    description: Arguments for main().
  before-start:
    description: A shell command to run before each start of the service.
  database:
    description: postgres gives each start a fresh database that the gate runs itself.
  migrations:
    description: "With database, the folder or file of SQL that makes the schema, or none. Default: found by the gate."
  disposable-data:
    description: The service's data may be changed or wiped.
  allow-hosts:
    description: Hosts, addresses or *.domain that the service may connect to, or * for all.
  build-tags:
    description: Go build tags.
  base-path:
    description: "The prefix of every path. Default: the spec's, checked against the service."
  credentials:
    description: SchemeName=value, with the key, the bare bearer token or user:password.
  other-credentials:
    description: Like credentials, for a second user with no special rights.
  config:
    description: "The config file. Default: contract-gate.yml, if present."
  require-optional:
    description: A documented field or header must be sent, even an optional one.
  forbid-undocumented:
    description: A field that is sent must be documented.
  timeout:
    description: "Seconds for one request. Default: 10."
  start-timeout:
    description: "Seconds for the service to start serving. Default: 60."
  budget:
    description: "The most seconds that exploring may take. Default: 120."
  fail-on:
    description: "The least severity that fails the step: low, medium, high, critical or none. Default: low."
  fail-on-unverifiable:
    description: An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.
  min-coverage:
    description: "The least percentage of changed statements that must have run. Default: 0."
  only-new:
    description: Drift that the base commit has too does not fail the step.
  base:
    description: "The git revision that the change is compared with. Default: the pull request's base."
  allow-breaking:
    description: A break that may be meant is listed, and does not fail the step.
  output-dir:
    description: "Where the results and the generated tests are written. Default: a temporary folder."
  keep:
    description: Also write a small test for each drift into keep/, to commit beside the service.
  debug:
    description: Trace each request, answer and stage, with secrets hidden.
  github-token:
    description: "The token that creates the check run. Default: the job's."
    default: ${{ github.token }}
  check-name:
    description: "The name of the check run. Default: Contract Gate."

outputs:
  confirmed:
    description: How many claims were confirmed.
  refuted:
    description: How many claims were refuted.
  unverifiable:
    description: How many claims were unsupported or ended in an error.
  changed-statements:
    description: How many Go statements the change has. It is empty where no base was compared, like the next three.
  statements-run:
    description: How many of them ran.
  coverage:
    description: The same as a percentage.
  differences:
    description: How many differences in behaviour were found.
  verdicts:
    description: The path of verdicts.json.
  sarif:
    description: The path of results.sarif.
  output-dir:
    description: The folder that holds both, with summary.md and the generated tests.

runs:
  using: node24
  main: dist/index.js
