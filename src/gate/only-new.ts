import fs from 'node:fs'
import path from 'node:path'
import { SideStore } from '../git/side-store'
import { outlineOf } from '../spec/paths'
import { isInside } from '../support/paths'
import { withScratch } from '../support/scratch'
import { type Checkout, withCheckout } from './checkout'
import { responseOf } from './drifts'
import { judge } from './judge'
import type { Finding, Result } from './types'

/** Breaches are compared, not verdicts: a claim on a whole body may be confirmed on both commits for different reasons. */
function identityOf({ claim, operation = '' }: Result, finding: Finding): string {
  const { part, subject, rule, expected, actual, standIn } = finding
  const what = rule === 'wrapped' || part === 'route' ? [] : [expected, actual, standIn]
  return JSON.stringify([claim.kind, outlineOf(operation), responseOf(finding), subject, rule, ...what])
}

/** Marks each finding as new or not. Gives a note where the base cannot be judged, and all drift is then new. */
export async function markNew(results: Result[], checkout: Checkout): Promise<string[]> {
  const confirmed = results.filter(({ verdict }) => verdict === 'confirmed')
  if (confirmed.length === 0) return []
  const onBase = await withScratch((scratch) => judgeBase(confirmed, checkout, scratch))
  const old = new Set(
    typeof onBase === 'string'
      ? []
      : onBase.flatMap((result) => result.findings.map((each) => identityOf(result, each))),
  )
  for (const result of confirmed) {
    for (const finding of result.findings) finding.isNew = !old.has(identityOf(result, finding))
  }
  return typeof onBase === 'string'
    ? [`The base commit could not be judged, so all drift counts as new. ${onBase}`]
    : []
}

async function judgeBase(confirmed: Result[], checkout: Checkout, scratch: string): Promise<Result[] | string> {
  const { options, root, host } = checkout
  if (!options.base) return 'Set base to a git revision, such as origin/main.'
  host.progress(`Checking which drift ${options.base} has too`)
  const store = await SideStore.open(root, scratch)
  const commit = await store.commit(options.base)
  const baseRoot = commit && (await store.checkOut(commit))
  if (!baseRoot) return `Git can neither find nor fetch ${options.base}. Check it, or check out with fetch-depth: 0.`

  const moved = (file: string) => {
    const absolute = path.resolve(options.directory, file)
    const real = fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute
    return isInside(root, real) ? path.join(baseRoot, path.relative(root, real)) : real
  }
  const directory = moved('.')
  if (!fs.existsSync(directory)) return 'It does not have the working directory.'
  const isFolder = options.package !== undefined && path.isAbsolute(options.package)
  const baseOptions = {
    ...options,
    directory,
    spec: path.relative(directory, moved(options.spec)),
    sweep: false,
    ...(isFolder && { package: moved(options.package ?? '') }),
  }
  const claims = confirmed.map(({ claim }) => claim)
  const { results, problem } = await withCheckout(baseOptions, baseRoot, host, (base) => judge(claims, base, false))
  return problem ? problem.message : results
}
