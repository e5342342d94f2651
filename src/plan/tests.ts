import type { Claim } from '../claims/claim'
import { KINDS, kindNamed } from '../kinds'
import type { Planning, TestTable } from '../kinds/kind'
import { isRows } from '../kinds/kind'
import type { Operation } from '../spec/model'
import type { Settings } from '../steps/settings'
import { remember } from '../support/collections'
import { Unverifiable } from '../support/errors'
import type { Location } from '../support/paths'
import { pascal, quoted, suggestion } from '../support/words'
import { stepsSending, withoutClaimedInput } from './send'

export interface Test {
  name: string
  kind: string
  operation: Operation
  /** The operation's line in the spec. */
  documentedAt: Location
  table: TestTable
}

/** What is to become of a claim. Claims that ask the same share a test. */
export type Intent = { claim: Claim; operation?: Operation } & (
  | { test: Test }
  | { unverifiable: Unverifiable }
  | { unsupported: string }
)

export function planTests(claims: Claim[], settings: Settings, planning: Planning): Intent[] {
  const tests = new Map<string, Test>()
  const uses = new Map<string, number>()

  function nameFor(operation: Operation, kind: string, subject: string): string {
    const stem = ['TestContract', operation.key, kind.replace(/^response_|_mismatch$/g, ''), subject]
      .map(pascal)
      .filter(Boolean)
      .join('_')
    const earlier = uses.get(stem) ?? 0
    uses.set(stem, earlier + 1)
    return earlier === 0 ? stem : `${stem}__${earlier + 1}`
  }

  /** Few tests share a subject, so a table is written out only to tell those apart. */
  function identityOf(kind: string, { key }: Operation, table: TestTable): string {
    const subject = `${kind}\n${key}\n${table.subject}`
    const first = tests.get(subject)?.table
    return !first || JSON.stringify(first) === JSON.stringify(table) ? subject : JSON.stringify([subject, table])
  }

  return claims.map((claim): Intent => {
    let operation: Operation | undefined
    try {
      if (claim.problem) throw new Unverifiable('invalid_claim', claim.problem)
      const kind = kindNamed(claim.kind)
      if (!kind) return { claim, operation: settings.finder.find(claim), unsupported: whyUnsupported(claim.kind) }
      const found = kind.operation?.(claim, settings.spec, settings.finder) ?? settings.finder.find(claim)
      if (!found) throw new Unverifiable('not_in_spec', settings.finder.explainMiss(claim))
      operation = found
      refuseIfUntestable(found, settings)
      const steps = claim.send
        ? stepsSending(kind.aboutInputs ? withoutClaimedInput(claim.send, claim) : claim.send, found, planning.steps)
        : planning.steps
      const table = kind.plan(claim, found, { ...planning, steps })
      const test = remember(tests, identityOf(kind.name, found, table), () => ({
        name: nameFor(found, kind.name, table.subject),
        kind: kind.name,
        operation: found,
        documentedAt: settings.spec.locate(found.node),
        table,
      }))
      return { claim, operation, test }
    } catch (error) {
      if (error instanceof Unverifiable) return { claim, operation, unverifiable: error }
      throw error
    }
  })
}

function refuseIfUntestable(operation: Operation, { skipped }: Settings): void {
  if (skipped.has(operation))
    throw new Unverifiable('skipped', `The config file skips ${operation.key}. Remove its skip to have it judged.`)
  const { unreadable } = operation.inputs()
  if (unreadable) throw new Unverifiable('not_in_spec', unreadable)
}

function whyUnsupported(kind: string): string {
  const nearest = suggestion(
    kind,
    KINDS.map(({ name }) => name),
  )
  return `No test can show the kind ${quoted(kind)}. ${nearest.startsWith('Did') ? nearest : 'docs/verdicts.md lists the kinds.'}`
}

/** The steps that a test's table names. */
export function stepsOf({ table }: Test): string[] {
  const rows = Object.values(table.fields).flatMap((field) => (isRows(field) ? field.rows : []))
  return rows.flatMap(({ Step }) => (typeof Step === 'string' ? Step : []))
}
