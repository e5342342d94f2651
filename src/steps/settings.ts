import { parseOperation } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Options } from '../options/resolve'
import { findAccountFlow } from '../requests/account'
import { Catalogue } from '../requests/catalogue'
import type { Variables } from '../requests/configured'
import type { Lessons } from '../requests/lessons'
import { Resources } from '../requests/resources'
import type { Knowledge } from '../requests/special-values'
import type { Operation, Spec } from '../spec/model'
import { GateError } from '../support/errors'

/** The spec and the config file, read together. */
export interface Settings extends Knowledge {
  spec: Spec
  options: Options
  finder: OperationFinder
  catalogue: Catalogue
  skipped: Set<Operation>
}

export function readSettings(
  spec: Spec,
  options: Options,
  finder: OperationFinder,
  variables: Variables,
  strict: boolean,
  lessons: Lessons = new Map(),
  olderSpec?: Spec,
): Settings {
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
    variables,
    catalogue,
    skipped,
    origins: options.debug ? new Set() : undefined,
    resources: new Resources(catalogue, captures, account.register),
    account,
    lessons,
    olderSpec,
    valuesFor: (operation) => [
      ...configured.filter((each) => each.operation === operation).map(({ values }) => values ?? {}),
      options.values,
    ],
  }
}
