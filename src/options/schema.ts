import * as z from 'zod'

// Each schema checks one value or few, which does not repay compiling it.
z.config({ jitless: true })

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface OptionInfo {
  type: 'text' | 'list' | 'switch' | 'number'
  description: string
  /** Whoever can edit the config file must not be able to open the gate with it. */
  notInConfig?: true
  actionOnly?: true
}

export const optionInfo = z.registry<OptionInfo>()

const lowerCase = (value: unknown) => (typeof value === 'string' ? value.trim().toLowerCase() : value)
export const scalar = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String)
const asList = (value: unknown) => (Array.isArray(value) ? value : [value])

const types = {
  text: z.string('expected text').optional(),
  list: z
    .union([z.array(scalar), scalar], 'expected a list')
    .transform(asList)
    .pipe(z.array(z.string()))
    .default([]),
  switch: z.union([z.boolean(), z.string().trim().pipe(z.stringbool())], 'expected true or false').default(false),
}

const seconds = (fallback: number) =>
  z.coerce.number('expected a number of seconds').positive('expected more than 0 seconds').max(3600).default(fallback)

function option<T extends z.ZodType>(schema: T, info: OptionInfo): T {
  const described = schema.describe(info.description)
  optionInfo.add(described, info)
  return described
}

type Rules = Pick<OptionInfo, 'notInConfig' | 'actionOnly'>
const text = (description: string, rules?: Rules) => option(types.text, { type: 'text', description, ...rules })
const list = (description: string) => option(types.list, { type: 'list', description })
const flag = (description: string, rules?: Rules) => option(types.switch, { type: 'switch', description, ...rules })

/** Each option, once: an input of the Action, a flag of the CLI and a key of the config file. */
export const optionsSchema = z.object({
  spec: text('The Swagger 2.0 or OpenAPI 3.x file, in JSON or YAML. Required.'),
  claims: list('Claim files or globs, or - for standard input.'),
  'claims-json': text('Claims inline, such as the output of an earlier step.'),
  sweep: flag('Also raise a claim for every field, type, status, header and auth promise in the spec.'),
  'sweep-kinds': list('The kinds for the sweep to raise, on errors too, or all.'),
  operation: list('Narrows the sweep to these operations, such as "POST /payouts".'),
  'working-directory': text("The Go module's folder, and the service's working directory. Default: the current one."),
  package: text('The package under test. Default: the one main package that serves HTTP.'),
  handler: text('A function or variable in the package that gives the handler. Default: start main().'),
  args: list('Arguments for main().'),
  'before-start': text('A shell command to run before each start of the service.'),
  'build-tags': list('Go build tags.'),
  'base-path': text("The prefix of every path. Default: the spec's, checked against the service."),
  credentials: list('SchemeName=value, with the key, the bare bearer token or user:password.'),
  config: text('The config file. Default: contract-gate.yml, if present.', { notInConfig: true }),
  'require-optional': flag('A documented field or header must be sent, even an optional one.'),
  'forbid-undocumented': flag('A field that is sent must be documented.'),
  timeout: option(seconds(10), { type: 'number', description: 'Seconds for one request. Default: 10.' }),
  'start-timeout': option(seconds(60), {
    type: 'number',
    description: 'Seconds for the service to start serving. Default: 60.',
  }),
  'fail-on': option(z.preprocess(lowerCase, z.enum([...SEVERITIES, 'none'])).default('low'), {
    type: 'text',
    description: 'The least severity that fails the step: low, medium, high, critical or none. Default: low.',
    notInConfig: true,
  }),
  'fail-on-unverifiable': flag(
    'An unverifiable claim fails the step too, unless it is skipped, not observed or accepted.',
    {
      notInConfig: true,
    },
  ),
  'only-new': flag('Drift that the base commit has too does not fail the step.', { notInConfig: true }),
  base: text("The git revision that the change is compared with. Default: the pull request's base.", {
    notInConfig: true,
  }),
  'allow-breaking': flag('A breaking change is listed, and does not fail the step.', { notInConfig: true }),
  'output-dir': text('Where the results and the generated tests are written. Default: a temporary folder.'),
  keep: flag('Also write a small test for each drift into keep/, to commit beside the service.'),
  debug: flag('Trace each request, answer and stage, with secrets hidden.'),
  'github-token': text("The token that creates the check run. Default: the job's.", {
    notInConfig: true,
    actionOnly: true,
  }),
  'check-name': text('The name of the check run. Default: Contract Gate.', { actionOnly: true }),
})

export type OptionValues = z.output<typeof optionsSchema>
export type OptionName = keyof OptionValues

/** Options as a shell received them, before any check. */
export type GivenOptions = Partial<Record<OptionName, string | string[] | boolean>>

export const OPTIONS = Object.entries(optionsSchema.shape).map(([name, schema]) => ({
  name: name as OptionName,
  ...(optionInfo.get(schema) as OptionInfo),
}))
