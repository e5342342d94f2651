import { findAccountFlow } from '../api/account'
import { Catalogue } from '../api/catalogue'
import { Resources } from '../api/resources'
import { parseOperation } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import type { Options } from '../options/resolve'
import type { Operation, Spec } from '../spec/model'
import { childEnvironment } from '../support/environment'
import { GateError } from '../support/errors'
import type { Secrets } from '../support/secrets'
import { Variables } from './configured'
import type { Knowledge } from './special-values'

/** The spec and the config file, read together. */
export interface Settings extends Knowledge {
  spec: Spec
  options: Options
  finder: OperationFinder
  catalogue: Catalogue
  skipped: Set<Operation>
  /** What the options name and the spec lacks is an error. For the base, whose spec may differ, it is passed over. */
  strict: boolean
}

export function readSettings(spec: Spec, options: Options, secrets: Secrets, strict: boolean): Settings {
  const finder = new OperationFinder(spec, options['base-path'])
  const configured = Object.entries(options.operations).flatMap(([name, settings]) => {
    const operation = finder.find(parseOperation(name))
    if (operation) return [{ operation, ...settings }]
    if (!strict) return []
    throw new GateError(`The config file has ${name} under operations.`, finder.explainMiss(parseOperation(name)))
  })
  const skipped = new Set(configured.filter(({ skip }) => skip).map(({ operation }) => operation))
  const catalogue = new Catalogue(spec, skipped)
  const account = findAccountFlow(catalogue.operations)
  const scripts = [...options.setup, ...Object.values(options.login).flatMap(({ requests }) => requests)]
  const captures = scripts.flatMap(({ operation, capture = {} }) => {
    const named = parseOperation(operation)
    const own = (named.method ?? finder.find(named)?.method) !== 'GET'
    return Object.keys(capture).map((name) => ({ name, own }))
  })
  return {
    spec,
    options,
    finder,
    variables: new Variables(childEnvironment(), secrets),
    strict,
    catalogue,
    skipped,
    origins: options.debug ? new Set() : undefined,
    resources: new Resources(catalogue, captures, account.register),
    account,
    corrections: new Map(),
    valuesFor: (operation) => [
      ...configured.filter((each) => each.operation === operation).map(({ values }) => values ?? {}),
      options.values,
    ],
  }
}
