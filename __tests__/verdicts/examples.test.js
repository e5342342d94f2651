import { describe, expect, it } from 'vitest'
import { caseNames, plant } from '../../examples/cases.mjs'
import { claimsFlag, outcomeOf } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { edit, example, folder, readTree, verify } from '../helpers/project.js'

const allClaims = caseNames.flatMap((name) => plant(name, folder()).claims)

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

  it.each(caseNames)('%s is judged alike by the sweep alone, with no base', async (name) => {
    const { status, output } = await verify(example(name), [...claimsFlag([]), '--sweep-kinds=all'])
    expect(status, output).toBe(name.startsWith('D') ? 1 : 0)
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
    const { results, status } = await verify(root, claimsFlag(allClaims))
    expect(new Set(results.map(outcomeOf))).toEqual(new Set(['not_reached']))
    expect(status).toBe(0)
  })
})
