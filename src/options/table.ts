interface Rules {
  /** Whoever can edit the config file must not be able to open the gate with it. */
  notInConfig?: true
  actionOnly?: true
}

const ofType =
  <Type extends string>(type: Type) =>
  (description: string, rules?: Rules) => ({ type, description, ...rules })

const [text, list, flag, number] = [ofType('text'), ofType('list'), ofType('switch'), ofType('number')]

/** Each option, once: an input of the Action, a flag of the CLI and a key of the config file. */
const TABLE = {
  spec: text('The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required.'),
  claims: list('Claim files or globs, or - for standard input.'),
  'claims-json': text('Claims inline, such as the output of an earlier step.'),
  sweep: flag('Also raise a claim for every field, type, status, header and auth promise in the spec.'),
  'sweep-kinds': list('The kinds for the sweep to raise, on errors too, or all.'),
  operation: list('Narrows the sweep to these operations, such as "POST /payouts".'),
  'working-directory': text("The Go module's folder, and the service's working directory. Default: the current one."),
  package: text('The package under test. Default: the one main package that serves HTTP.'),
  handler: text('A function or variable in the package that gives the handler. Default: start main().'),
  'run-directory': text('The folder that the service runs in. Default: working-directory.'),
  args: list('Arguments for main().'),
  'before-start': text('A shell command to run before each start of the service.'),
  database: text('postgres gives each start a fresh database that the gate runs itself.'),
  migrations: text(
    'With database, the folder or file of SQL that makes the schema, or none. Default: found by the gate.',
  ),
  'disposable-data': flag("The service's data may be changed or wiped.", { notInConfig: true }),
  'allow-hosts': list('Hosts, addresses or *.domain that the service may connect to, or * for all.'),
  'build-tags': list('Go build tags.'),
  'base-path': text("The prefix of every path. Default: the spec's, checked against the service."),
  credentials: list('SchemeName=value, with the key, the bare bearer token or user:password.'),
  'other-credentials': list('Like credentials, for a second user with no special rights.'),
  config: text('The config file. Default: contract-gate.yml, if present.', { notInConfig: true }),
  'require-optional': flag('A documented field or header must be sent, even an optional one.'),
  'forbid-undocumented': flag('A field that is sent must be documented.'),
  timeout: number('Seconds for one request. Default: 10.'),
  'start-timeout': number('Seconds for the service to start serving. Default: 60.'),
  budget: number('The most seconds that exploring may take. Default: 120.'),
  'fail-on': text('The least severity that fails the step: low, medium, high, critical or none. Default: low.', {
    notInConfig: true,
  }),
  'fail-on-unverifiable': flag(
    'An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.',
    {
      notInConfig: true,
    },
  ),
  'min-coverage': number('The least percentage of changed statements that must have run. Default: 0.', {
    notInConfig: true,
  }),
  'only-new': flag('Drift that the base commit has too does not fail the step.', { notInConfig: true }),
  base: text("The git revision that the change is compared with. Default: the pull request's base.", {
    notInConfig: true,
  }),
  'allow-breaking': flag('A break that may be meant is listed, and does not fail the step.', { notInConfig: true }),
  'output-dir': text('Where the results and the generated tests are written. Default: a temporary folder.'),
  keep: flag('Also write a small test for each drift into keep/, to commit beside the service.'),
  debug: flag('Trace each request, answer and stage, with secrets hidden.'),
  'github-token': text("The token that creates the check run. Default: the job's.", {
    notInConfig: true,
    actionOnly: true,
  }),
  'check-name': text('The name of the check run. Default: Contract Gate.', { actionOnly: true }),
}

export type OptionName = keyof typeof TABLE
export type TypeOf<Name extends OptionName> = (typeof TABLE)[Name]['type']

/** Options as a shell received them, before any check. */
export type GivenOptions = Partial<Record<OptionName, string | string[] | boolean>>

export const OPTIONS = Object.entries(TABLE).map(([name, option]) => ({ name: name as OptionName, ...option }))
