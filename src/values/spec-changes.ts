// What differs between two specs.

import { fieldsOf } from '../spec/fields'
import { counterpartOf, listedResponse, type Operation, type Spec, shapesOf, successesOf } from '../spec/model'
import type { SpecNode } from '../spec/node'
import { memoisedWeakly } from '../support/collections'
import { toJson } from '../support/json'
import { inputsOf } from './inputs'

/** Equal for two parts of specs that say the same, wherever their `$ref`s lead. `withProse` counts descriptions too. */
export function signatureOf(root: SpecNode | undefined, withProse = false): string {
  const seen = new Set<string>()
  const [queue, parts] = [root ? [root] : [], [] as string[]]
  for (const node of queue) {
    const target = node.resolved()
    if (seen.has(target.id)) continue
    seen.add(target.id)
    const isProse = ([key, { value }]: [string, SpecNode]) =>
      /^(description|summary|title)$/.test(key) && typeof value === 'string'
    const entries = target.entries().filter((entry) => withProse || !isProse(entry))
    parts.push(typeof target.value === 'object' ? entries.map(([key]) => key).join() : String(target.value))
    queue.push(...entries.map(([, each]) => each), ...target.items())
  }
  return parts.join('\n')
}

/** The spec of the base commit beside that of the head. */
export class SpecChanges {
  readonly isNone: boolean

  constructor(
    readonly base: Spec,
    readonly head: Spec,
  ) {
    this.isNone = base.digest() === head.digest()
  }

  /** The operation as each spec has it. */
  sidesOf(operation: { key: string }): [onBase?: Operation, onHead?: Operation] {
    return [counterpartOf(operation, this.base), counterpartOf(operation, this.head)]
  }

  /** Whether anything that it promises differs, apart from prose. */
  readonly ofOperation = memoisedWeakly((operation: Operation): boolean => {
    const promises = (each: Operation, spec: Spec) =>
      [
        each.basePath ?? spec.basePaths[0],
        securityOf(each, spec),
        signatureOf(each.node),
        ...each.inputs().parameters.map(({ node }) => signatureOf(node)),
      ].join('\n')
    return this.differ(operation, promises)
  })

  ofSecurity(operation: Operation): boolean {
    return this.differ(operation, securityOf)
  }

  ofDescription(operation: Operation): boolean {
    return this.differ(operation, ({ node }) =>
      `${node.text('summary')} ${node.text('description')}`.replace(/\s+/g, ' '),
    )
  }

  /** The status is new, gone or described in other words. */
  ofStatus(operation: Operation, status: number): boolean {
    return this.differ(operation, (each) => {
      const response = listedResponse(each, status)
      return response ? `listed ${response.node.text('description')}` : ''
    })
  }

  /** An input of this name, in its rules or its description. */
  ofInput(operation: Operation, name: string): boolean {
    return this.differ(operation, (each) =>
      inputsOf(each)
        .filter(({ path }) => path.includes(name))
        .map(describedAs)
        .join(),
    )
  }

  /** A field of this name in a success, in its rules or its description. */
  ofField(operation: Operation, name: string): boolean {
    const fieldsOfSuccess = (each: Operation) =>
      successesOf(each)
        .flatMap(shapesOf)
        .flatMap((root) => fieldsOf(root).fields)
    return this.differ(operation, (each) =>
      fieldsOfSuccess(each)
        .filter(({ path }) => path.at(-1) === name)
        .map(describedAs)
        .join(),
    )
  }

  private differ(operation: Operation, signature: (each: Operation, spec: Spec) => string): boolean {
    if (this.isNone) return false
    const [onBase, onHead] = this.sidesOf(operation)
    return !onBase || !onHead || signature(onBase, this.base) !== signature(onHead, this.head)
  }
}

const describedAs = ({ node, required }: { node?: SpecNode; required: boolean }) =>
  `${required} ${node?.text('description')} ${signatureOf(node, true)}`

/** By how credentials are sent, since the name of a scheme does not reach the wire. */
function securityOf({ security }: Operation, { schemes }: Spec): string {
  const placeOf = (name: string) =>
    schemes.filter((each) => each.name === name).map(({ type, in: place, key }) => `${type} ${place} ${key}`)
  return toJson(security.map((names) => names.flatMap(placeOf).sort()).sort())
}
