import { comparesBy } from '../kinds/index'
import { outlineOf } from '../spec/paths'
import { groupBy, uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import { showLocation } from '../support/paths'
import type { Base } from './base'
import { causeOf, responseOf } from './drifts'
import type { Side } from './round'
import { runRound } from './round'
import type { Finding, Judgement, Result } from './types'

/** Drift that shows on one request in four is missed in all of these about once in 5,000 runs. */
const TRIES = 30
/** A field that the base fills with this many words outside its enum is free text, and any other word is the same drift. */
const FREE_TEXT = 3

const ABSENT = ['missing', 'dropped', 'renamed', 'wrapped']

const placeOf = ({ claim, operation = '' }: Result, finding: Finding) =>
  JSON.stringify([
    claim.kind,
    outlineOf(operation),
    responseOf(finding),
    finding.part,
    finding.subject,
    finding.input?.in,
  ])

const causeInSchema = (finding: Finding) => `${causeOf(finding)} ${showLocation(finding.spec)}`

/** Whether the base sends the same thing at this place. How the spec words its promise does not matter. */
function isSame(head: Finding, base: Finding, allOnBase: Finding[]): boolean {
  if (ABSENT.includes(head.rule)) {
    const isHidden = head.behindEnvelope && !base.behindEnvelope
    return ABSENT.includes(base.rule) && !isHidden && (!base.standIn || base.standIn === head.standIn)
  }
  if (base.rule === 'open') return head.expected.schemes !== undefined
  const keywordOf = ({ expected }: Finding) => expected.keyword?.replace('exclusiveM', 'm')
  if (head.rule !== base.rule || keywordOf(head) !== keywordOf(base)) return false
  const typeOf = ({ actual }: Finding) => actual.types?.join().replace('fraction', 'number')
  if (head.actual.types) return typeOf(head) === typeOf(base)
  // The value of a probe follows the spec's bound, and one that breaks a format differs each time.
  const isAboutWords =
    keywordOf(head) === 'enum' && head.rule !== 'invalid_accepted' && (head.input || allOnBase.length < FREE_TEXT)
  const valueMatters = isAboutWords || head.rule === 'wrong_media_type' || head.rule === 'other_default'
  return !valueMatters || head.actual.values?.join() === base.actual.values?.join()
}

/** Gives the test for whether these results show a finding too. */
export function shownBy(results: Result[]): (result: Result, finding: Finding) => boolean {
  const all = results.flatMap((result) =>
    result.findings.map((finding) => ({ place: placeOf(result, finding), finding })),
  )
  const byPlace = groupBy(all, ({ place }) => place)
  return (result, finding) => {
    const there = byPlace.get(placeOf(result, finding))?.map((each) => each.finding) ?? []
    return there.some((each) => isSame(finding, each, there))
  }
}

/**
 * Marks each finding as new or not, and gives notes. Drift is new if the base lacks it however often
 * it is asked, and the head then shows it again on the data that the base saw.
 */
export async function markNew(head: Side, old: Side, base: Base): Promise<string[]> {
  const { results } = head.judgement
  const claims = results.map(({ claim }) => claim).filter((claim) => !comparesBy(claim))
  let suspects = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })))
  for (const { finding } of suspects) finding.isNew = false
  const repeat = () => ({ claims: new Set(suspects.map(({ result }) => result.claim)), tries: TRIES })
  const clear = ({ results }: Judgement) => {
    const isShown = shownBy(results)
    suspects = suspects.filter(({ result, finding }) => !isShown(result, finding))
  }
  const confirm = (isNew: (suspect: (typeof suspects)[number]) => boolean) => {
    for (const each of suspects) each.finding.isNew = isNew(each)
    suspects = suspects.filter(({ finding }) => !finding.isNew)
  }

  clear(old.judgement)
  const unknownToBase = new Set(
    old.judgement.results.filter(({ reason }) => reason === 'not_in_spec').map(({ claim }) => claim),
  )
  // A new operation breaks no client by returning a schema whose drift is old.
  const unsettled = new Set(suspects.map(({ finding }) => finding))
  const ofOldDrift = new Set(
    results
      .flatMap(({ findings }) => findings.filter((each) => each.part === 'body' && !unsettled.has(each)))
      .map(causeInSchema),
  )
  suspects = suspects.filter(
    ({ result, finding }) => !(unknownToBase.has(result.claim) && ofOldDrift.has(causeInSchema(finding))),
  )
  confirm(({ result }) => unknownToBase.has(result.claim))
  const plan = { behindEnvelopes: true }
  if (suspects.length > 0) clear(await runRound({ planner: old.planner, claims, plan, repeat: repeat() }, old.checkout))
  if (suspects.length > 0 && base.withHeadsConfig) {
    const second = await base.judge(() => ({ claims, plan, repeat: repeat() }), head, [base.withHeadsConfig])
    if (!(second instanceof GateError)) clear(second.judgement)
  }
  if (suspects.length === 0) return []

  const again = await runRound({ planner: head.planner, claims, repeat: repeat() }, head.checkout)
  const showsAgain = shownBy(again.results)
  confirm(({ result, finding }) => again.problem !== undefined || showsAgain(result, finding))
  const operations = uniqueBy(suspects.map(({ result }) => result.operation))
    .slice(0, 10)
    .join(', ')
  return suspects.length > 0
    ? [
        `Drift on ${operations} showed only on data that the base could not be given, so it does not count as new. Let before-start reset the data.`,
      ]
    : []
}
