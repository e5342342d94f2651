// What the spec newly promises, and what it no longer does. Nothing here decides a verdict.

import { nameableFieldsOf } from '../kinds/shared/bodies'
import { showPath } from '../spec/fields'
import { type Operation, successShapesOf } from '../spec/model'
import { outlineOf } from '../spec/paths'
import type { Shape } from '../spec/shape'
import { valueRulesOf } from '../spec/value-rules'
import { type Dictionary, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { inputsOf, nameOf } from '../values/inputs'
import type { SpecChanges } from '../values/spec-changes'

/** One thing that the two specs say differently of an operation. */
export interface PromiseChange {
  operation: string
  of: 'operation' | 'field' | 'input' | 'status'
  name: string
  /** Set where the thing is in both specs, and this rule of it differs. */
  keyword?: string
  /** What each spec says of that rule. Without a keyword, the side that has the thing holds nothing but ''. */
  before?: string
  after?: string
}

type Promises = Map<string, { of: PromiseChange['of']; name: string; rules: Dictionary<string> }>

function rulesOf({ shape, required }: { shape: Shape; required: boolean }): Dictionary<string> {
  const { enum: members = [], bounds = [], patterns = [], format = '' } = valueRulesOf(shape) ?? {}
  const rules = {
    required: required ? 'yes' : '',
    type: [...shape.types, ...(shape.nullable ? ['null'] : [])].join(' or '),
    enum: members.toSorted().join(', '),
    format,
    pattern: patterns.join(' and '),
    default: shape
      .all('default')
      .slice(0, 1)
      .map((each) => toJson(each))
      .join(),
    deprecated: shape.is('deprecated') ? 'yes' : '',
    ...Object.fromEntries(bounds.map(({ keyword, value }) => [keyword, value])),
  }
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== ''))
}

function promisesOf(operation: Operation): Promises {
  const fields = successShapesOf(operation).flatMap((root) => nameableFieldsOf(root).fields)
  const all = [
    ...fields.map((each) => ({ of: 'field' as const, name: showPath(each.path), rules: rulesOf(each) })),
    ...inputsOf(operation)
      .filter(({ parameter }) => parameter?.in !== 'path')
      .map((each) => ({ of: 'input' as const, name: nameOf(each), rules: rulesOf(each) })),
    ...operation.responses().map(({ status }) => ({ of: 'status' as const, name: status, rules: {} })),
  ]
  return new Map(all.map((each) => [`${each.of} ${each.name}`, each]))
}

export function promiseChanges(changes: SpecChanges): PromiseChange[] {
  if (changes.isNone) return []
  const operations = uniqueBy([...changes.head.operations, ...changes.base.operations], ({ key }) =>
    outlineOf(key),
  ).filter(changes.ofOperation)
  return operations.flatMap((operation): PromiseChange[] => {
    const [before, after] = changes.sidesOf(operation).map((each) => each && promisesOf(each))
    if (!before || !after)
      return [{ operation: operation.key, of: 'operation', name: '', before: before && '', after: after && '' }]
    const isInsideAnother = (key: string, other: Promises) =>
      key.includes('.') && !other.has(key.replace(/(\[\])*\.[^.]*$/, ''))
    return [...new Map([...before, ...after])].flatMap(([key, { of, name }]): PromiseChange[] => {
      const [was, is] = [before.get(key)?.rules, after.get(key)?.rules]
      const common = { operation: operation.key, of, name }
      if (!was || !is)
        return isInsideAnother(key, was ? after : before) ? [] : [{ ...common, before: was && '', after: is && '' }]
      return Object.keys({ ...was, ...is }).flatMap((keyword) =>
        was[keyword] === is[keyword] ? [] : { ...common, keyword, before: was[keyword], after: is[keyword] },
      )
    })
  })
}
