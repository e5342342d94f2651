import { describe, expect, it } from 'vitest'
import { caseNames, plant, plantOnTop } from '../../examples/cases.mjs'
import { claimsFlag, outcomeOf } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { edit, example, folder, readTree, verify } from '../helpers/project.js'

const allClaims = caseNames.flatMap((name) => plant(name, folder()).claims)

/** Cases whose changes do not hide each other, and so can share a run. */
const COMPATIBLE = ['D01 D02 D03 D04 D08 D10 D12', 'D05 D06 D09 D13 D14 D15', 'D07 D11', 'R01 R02 R03 R04 R05']

/** All that a run publishes, less the random parts of its requests and SARIF's fixed list of rules. */
function reportsOf({ outputs, summary, annotations }) {
  const files = readTree(outputs['output-dir'])
  const reports = {
    'verdicts.json': files['verdicts.json'],
    summary,
    annotations: JSON.stringify(annotations, null, 2),
    'results.sarif': JSON.stringify(JSON.parse(files['results.sarif']).runs[0].results, null, 2),
  }
  return Object.entries(reports)
    .map(([name, text]) => `-- ${name} --\n${text.trim()}\n`)
    .join('')
    .replace(/\bgate[a-z]{8,}/g, 'RANDOM')
    .replace(/po_\d+/g, 'po_N')
}

describe('the bundled examples', () => {
  it.each(caseNames)('%s gets the expected verdicts and its golden reports, and is left as it was', async (name) => {
    const root = example(name)
    const before = readTree(root)
    const run = await runAction(root, {})
    const { results } = JSON.parse(readTree(run.outputs['output-dir'])['verdicts.json'])
    expect(results.map(outcomeOf)).toEqual(results.map(({ claim }) => claim.expect))
    expect(run.status).toBe(name.startsWith('D') ? 1 : 0)
    expect(readTree(root)).toEqual(before)
    await expect(reportsOf(run)).toMatchFileSnapshot(`../golden/${name}.txt`)
  })

  it.each(COMPATIBLE)('%s are judged alike by the sweep alone, with no base', async (names) => {
    const root = folder()
    const claims = names.split(' ').flatMap((name, index) => (index ? plantOnTop : plant)(name, root).claims)
    const drifts = claims
      .filter((each) => each.expect === 'confirmed')
      .map(({ kind, method, path }) => `${kind} ${method.toUpperCase()} ${path}`)
    const { status, output, results } = await verify(root, [...claimsFlag([]), '--sweep-kinds=all'])
    const found = results
      .filter(({ verdict }) => verdict === 'confirmed')
      .map(({ claim, operation }) => `${claim.kind} ${operation}`)
    expect([status, found], output).toEqual(drifts.length > 0 ? [1, expect.arrayContaining(drifts)] : [0, []])
  })

  it('say in the terminal which error response drifts', async () => {
    const { output } = await verify(example('D15'))
    expect(output).toMatch(/✗ GET \/payouts\/\{id\}.*\n +response +404 Not Found\n/)
  })

  it('are all among those that are swept', () => {
    expect(COMPATIBLE.join(' ').split(' ').sort()).toEqual(caseNames)
  })

  // The other kinds have their cases in __tests__/pulls.
  it.each([...new Set(allClaims.map(({ kind }) => kind))])('hold a drifting and a conforming claim of %s', (name) => {
    const expected = allClaims.filter(({ kind }) => kind === name).map((each) => each.expect)
    expect(new Set(expected)).toEqual(new Set(['confirmed', 'refuted']))
  })

  it('confirm nothing on a conforming service, in either order', async () => {
    const root = example('R01')
    const forwards = await verify(root, [...claimsFlag(allClaims), '--sweep'])
    const backwards = await verify(root, claimsFlag(allClaims.toReversed()))
    expect(forwards.verdicts.summary.confirmed).toBe(0)
    expect(forwards.output).toContain('Reached 6 of 6 operations')
    expect(backwards.results.map(outcomeOf).reverse()).toEqual(
      forwards.results.slice(0, allClaims.length).map(outcomeOf),
    )
  })

  it('leave a claim of every kind unreached on a service that only fails', async () => {
    const root = example('R01')
    const failing = 'http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(503) })'
    edit(root, 'main.go', '"127.0.0.1:0"), mux)', `"127.0.0.1:0"), ${failing})`)
    const { results, status } = await verify(root, [...claimsFlag(allClaims), '--start-timeout=5'])
    expect(new Set(results.map(outcomeOf))).toEqual(new Set(['not_reached']))
    expect(status).toBe(0)
  })
})
