import type { Dictionary } from '../support/collections'
import { GateError } from '../support/errors'
import { snake } from '../support/words'
import { type Sections, sectionsSchema } from './config-schema'
import { type OptionValues, optionsSchema } from './schema'
import { merged, splitAll, withoutEmpty, workingDirectory } from './sources'
import type { GivenOptions } from './table'

export interface Options extends OptionValues, Sections {
  spec: string
  /** The real, absolute path of `working-directory`. */
  directory: string
  /** What the shell was given, from which the command that reruns a claim is made. */
  given: GivenOptions
}

export function resolveOptions(raw: GivenOptions, config: Dictionary): Options {
  const chosen = merged(raw, config)
  const parsed = optionsSchema.safeParse(chosen)
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    throw new GateError(`${String(issue?.path[0])}: ${issue?.message}.`, 'See docs/options.md, or run with --help.')
  }
  const { spec, ...values } = parsed.data
  if (!spec) throw new GateError('No spec was given.', 'Set spec to the OpenAPI file, or run `contract-gate init`.')
  const sweepKinds = splitAll(values['sweep-kinds'])
    .map(snake)
    .filter((each) => each !== 'none')
  if (values.claims.length === 0 && !values['claims-json'] && !values.sweep && sweepKinds.length === 0) {
    throw new GateError('There is nothing to check.', 'Give claims or claims-json, or set sweep-kinds to all.')
  }
  return {
    ...values,
    ...sectionsSchema.parse(config),
    directory: workingDirectory(chosen['working-directory']),
    'build-tags': splitAll(values['build-tags']),
    'allow-hosts': splitAll(values['allow-hosts']).map(hostIn),
    'sweep-kinds': sweepKinds,
    spec,
    given: withoutEmpty(raw),
  }
}

/** People paste a URL, or a host with its port. */
function hostIn(entry: string): string {
  const bare = entry
    .toLowerCase()
    .replace(/^[a-z][a-z\d+.-]*:\/\/([^/@]*@)?/, '')
    .replace(/\/.*/, '')
  return bare.match(/^\[(.*)\]/)?.[1] ?? bare.replace(/^([^:]*):\d+$/, '$1').replace(/\.$/, '')
}
