// Gathering what a run has seen beside its results.
import path from 'node:path'
import type { OldDrift } from '../compare/old-drift'
import type { Head, OpenBase } from '../compare/open-base'
import { reachOf } from '../explore/reach'
import { ScriptError } from '../explore/scripts'
import type { Judgement } from '../gate/types'
import { type Target, testPackageOf } from '../go/target'
import type { Case } from '../kinds/plan'
import { nameApart, type TestPackage } from '../prove/go-files'
import type { Result } from '../prove/result'
import type { Obstacle } from '../scenario/breach'
import { counterpartOf, type Operation } from '../spec/model'
import { type Dictionary, groupBy, uniqueBy } from '../support/collections'
import { explain, type GateError, SpecError, StartError } from '../support/errors'
import type { Host } from '../support/host'
import { showLocation } from '../support/paths'
import { count, listed, shorten } from '../support/words'
import { textOf } from '../values/value'

const MOST_NAMED = 10

export async function judgementOf(
  head: Head,
  cases: Case[],
  results: Result[],
  host: Host,
  unexplored: string[],
): Promise<Judgement> {
  const { explorer, service, options, spec } = head
  const { settings, accounts, evidence } = explorer
  const { sharedCalls, setup } = explorer.session
  const planned = cases.filter(
    ({ judge, kind, operation }) => judge && kind?.comparesBy !== 'base' && operation?.documented,
  )
  const reach = [...groupBy(planned, ({ operation }) => operation?.key ?? '')].map(([key, alike]) =>
    reachOf(
      { key },
      explorer,
      host.secrets,
      alike.some(({ experiments }) => experiments.some((id) => evidence.heldBack.has(id))),
    ),
  )
  const awaited = uniqueBy(
    reach.flatMap(({ waitsOn }) => (waitsOn && !reach.some(({ key }) => key === waitsOn) ? waitsOn : [])),
  )
  const build = cases.some(({ judge }) => judge) ? await service.program.build().catch(() => undefined) : undefined
  const fault = await host.timed('Validating the spec', spec.validate)
  const heldBack = uniqueBy(
    results.flatMap(({ reason, operation = '' }) =>
      reason === 'skipped' && !settings.skipped.has(counterpartOf({ key: operation }, spec) as Operation)
        ? operation
        : [],
    ),
  )
  const stores = heldBack.length > 0 ? service.outsideStores() : []
  const notes = [
    heldBack.length > 0 &&
      `Some requests to ${listed(heldBack, MOST_NAMED)} were not sent, because they could change data that was there before the run${stores.length > 0 ? `, in ${listed(stores, 3)}` : ''}. If that data may be lost, set disposable-data.`,
    service.refusedHosts.size > 0 &&
      `The service tried to connect to ${listed([...service.refusedHosts], MOST_NAMED)}, which the gate refused. List a host under allow-hosts if the service needs it.`,
    unexplored.length > 0 &&
      `Exploring stopped at the budget of ${count(options.budget, 'second')}, and left ${listed(unexplored, MOST_NAMED)}. Raise budget to have them explored.`,
    ...(build?.standIns ?? []).map(
      (file) => `An empty ${service.program.relative(file)} stood in for a go:embed whose files are missing.`,
    ),
    fault &&
      `The spec is not valid at ${showLocation(fault.at)}: ${shorten(fault.what, 300)}. The gate reads it all the same.`,
  ]
  nameApart(
    results.flatMap(({ test, findings }) => [...(test ? [test] : []), ...findings.map(({ proof }) => proof.test)]),
    explorer.session,
  )
  return {
    results,
    reach,
    causes: awaited.map((key) => reachOf({ key }, explorer, host.secrets)),
    skipped: [...settings.skipped].map(({ key }) => key),
    discovered: build ? discoveriesOf(head, build.target) : {},
    settings,
    logins: accounts.loginOperations,
    tests: build && {
      package: testPackageFor(head, build.target),
      context: { sharedCalls, setup, keepsDataInMemory: service.keepsDataInMemory },
    },
    emptyCredentials: accounts.given.empty,
    unexplored,
    notes: notes.flatMap((each) => each || []),
  }
}

export function notesOnBase({ borrowed }: OpenBase, { byDataAlone }: OldDrift): string[] {
  return [
    borrowed.length > 0 &&
      `The base commit borrowed ${listed(borrowed, 5)} from this checkout, so a break that comes from such a file is not seen. Commit generated code to have it compared.`,
    byDataAlone.length > 0 &&
      `Drift on ${listed(uniqueBy(byDataAlone), MOST_NAMED)} showed only on data that the base could not be given, so it does not count as new. Let before-start reset the data.`,
  ].flatMap((each) => each || [])
}

/** What becomes of each claim where the gate could not work. */
export function obstacleOfProblem(error: unknown, problem: GateError): Obstacle {
  const reason =
    error instanceof ScriptError
      ? 'not_reached'
      : error instanceof StartError
        ? 'start_failed'
        : error instanceof SpecError
          ? 'not_in_spec'
          : 'build_failed'
  return { reason, message: explain(problem) }
}

/** What the gate worked out with nothing configured, in the form that the config file takes. */
function discoveriesOf({ options, spec, explorer }: Head, { relativePath }: Target): Dictionary {
  const basePath = explorer.caller.basePaths.common
  const login = explorer.accounts.registration.discoveredLogin()
  return {
    ...(!options.package && relativePath !== '.' && { package: relativePath }),
    ...(options['base-path'] === undefined &&
      basePath !== (spec.basePaths[0] ?? '') && { 'base-path': basePath || '/' }),
    ...(login && { login }),
  }
}

function testPackageFor({ options, service, explorer, root }: Head, target: Target): TestPackage {
  const from = path.join(root, service.program.relative(target.package.Dir) ?? '')
  return {
    name: testPackageOf(target),
    start: target.handler ?? 'main',
    folder: path.relative(from, path.resolve(options.directory, options['run-directory'] ?? '.')) || '.',
    args: options.args.map((each, index) => textOf(explorer.settings.variables.holdIfSecret(`arg ${index + 1}`, each))),
  }
}
