import fs from 'node:fs'
import path from 'node:path'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import type { Head } from '../compare/open-base'
import type { Drift, Remedy, Run } from '../gate/types'
import { kindNamed } from '../kinds'
import { fieldKeyOf } from '../kinds/sightings'
import { namesOf } from '../spec/fields'
import { counterpartOf, type Spec } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { MIB } from '../support/limits'
import { isInside } from '../support/paths'
import type { Secrets } from '../support/secrets'
import { candidatesFor } from './edits'
import { generatorOf } from './generators'
import { PatchProof } from './proof'
import { takersOf, usersOf } from './sharing'
import { applyEdit, type Edit } from './splice'

/** Each edit and each proof reads the spec again, so a large one gets fewer of them. */
const MOST_BYTES_READ = 8 * MIB
const MOST_PROOFS = 60

/** A weaker spec would hide these, and leave the hole or the break in place. */
const isCodeAtFault = ({ finding }: Drift) =>
  kindNamed(finding.kind)?.comparesBy !== undefined ||
  finding.breaksClients ||
  finding.rule === 'write_only' ||
  (finding.part === 'credentials' && finding.rule !== 'credentials_demanded')

/** Says for each drift what to do, and gathers the edits that are proved to clear theirs into one patch. */
export async function withRemedies(run: Run, head: Head, secrets: Secrets): Promise<Run> {
  const { spec } = head
  const generator = generatorOf(spec)
  const proof = new PatchProof(run, head, secrets)
  const bytes = spec.files.reduce((sum, file) => sum + (fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0)
  let [edited, proofs, read] = [new Map<string, string>(), 0, 0]

  async function remedyFor(drift: Drift): Promise<Remedy | undefined> {
    if (isCodeAtFault(drift)) return { codeAtFault: true }
    if (generator) return { generator }
    const drifting = uniqueBy(drift.sightings.map(({ operation }) => operation))
    let shared: Remedy | undefined
    for (const edits of candidatesOf(drift, spec)) {
      const cost = (edits.length + 1) * bytes
      if (read + cost > MOST_BYTES_READ || proofs >= MOST_PROOFS) continue
      const takers = takersOf(edits, drift, spec)
      if (takers.length > 0) {
        shared ??= { sharedWith: takers.map((key) => `the request of ${key}`) }
        continue
      }
      const users = usersOf(edits, spec)
      const others = users.filter((key) => !drifting.includes(key))
      if (others.length > 0 && (drifting.length === 1 || others.some((key) => keepsPromise(run, key, drift)))) {
        shared ??= { sharedWith: others }
        continue
      }
      read += cost
      proofs++
      const next = applyAll(edits, edited)
      const hunk = next && diffOf(edited, next, run.root)
      // Hiding a credential would spoil the patch.
      if (!next || !hunk || secrets.hideIn(hunk) !== hunk) continue
      if (!(await proof.holds(next, drift, [...drifting, ...others]))) continue
      edited = next
      return { hunk }
    }
    return shared
  }

  const drifts: Drift[] = []
  for (const drift of run.drifts) drifts.push({ ...drift, remedy: await remedyFor(drift) })
  // An edit may hold only once another has been made, as an envelope around a renamed field does.
  for (const drift of edited.size > 0 ? drifts : []) drift.remedy ??= await remedyFor(drift)
  if (edited.size === 0) return { ...run, drifts }
  // Comparing a large spec again takes a while, and a single edit's hunk is the whole patch.
  const [only, another] = drifts.flatMap(({ remedy }) => (remedy && 'hunk' in remedy && remedy.hunk) || [])
  const text = only && !another ? only : diffOf(new Map(), edited, run.root)
  return { ...run, drifts, patch: { text, files: edited } }
}

/** The nth way to mend each place where the drift shows. */
function candidatesOf({ sightings }: Drift, spec: Spec): Edit[][] {
  const bySighting = uniqueBy(sightings, ({ operation, subject }) => `${operation} ${subject}`).map((finding) => {
    const operation = counterpartOf({ key: finding.operation }, spec)
    return operation ? candidatesFor(finding, operation, spec) : []
  })
  return (bySighting[0] ?? []).map((_, nth) =>
    uniqueBy(
      bySighting.flatMap((each) => each[nth] ?? each[0] ?? []),
      (edit) => toJson(edit),
    ),
  )
}

const keepsPromise = ({ results }: Run, operation: string, { finding }: Drift) =>
  results.some(
    ({ claim, verdict, operation: key }) =>
      key === operation &&
      verdict === 'refuted' &&
      claim.kind === finding.kind &&
      [undefined, fieldKeyOf(finding)].includes(namesOf(claim.detail).at(-1)) &&
      claim.detail !== '$' &&
      !claim.status,
  )

const textOf = (file: string, edited: Map<string, string>) => edited.get(file) ?? fs.readFileSync(file, 'utf8')

function applyAll(edits: Edit[], edited: Map<string, string>): Map<string, string> | undefined {
  const next = new Map(edited)
  for (const edit of edits) {
    const file = fs.realpathSync(edit.file)
    const text = applyEdit(textOf(file, next), edit)
    if (text === undefined) return undefined
    next.set(file, text)
  }
  return next
}

function diffOf(before: Map<string, string>, after: Map<string, string>, root: string): string {
  const changed = [...after].filter(([file, text]) => isInside(root, file) && text !== textOf(file, before))
  const diffs = changed.map(([file, text]) => {
    const [from = '', to = ''] = ['a', 'b'].map((side) => `${side}/${path.relative(root, file)}`)
    return createTwoFilesPatch(from, to, textOf(file, before), text, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    })
  })
  return diffs.join('')
}
