import path from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { runAction } from '../helpers/github.js'
import { fixture, git, lineOf, readTree, start, verify, write } from '../helpers/project.js'
import { inCode, judgePull, pull } from '../helpers/pulls.js'

const shopPull = (...edits) => pull(edits, [], fixture('shop'))
const goTest = (root) => start('go', ['test', '-count=1', '-v', '.'], root).ended

describe('a pull request with four breaks that each take several requests', () => {
  let root
  let run
  beforeAll(async () => {
    root = shopPull(
      inCode('.customer != customer {', '.customer != customer && r.Method != "DELETE" {'),
      inCode('{order.Product, order.Note}', '{order.Product, ""}'),
      inCode('"total": len(found)', '"total": min(limit, len(page))'),
      inCode('order.Status != from {', 'order.Status != from && (order.Status != "shipped" || to != "paid") {'),
    )
    run = await judgePull(root, ['--keep'])
  })

  it('is blocked once for each, on its operation', () => {
    expect(run.blamed, run.output).toEqual([
      'access_regressed DELETE /orders/{id}',
      'list_regressed GET /orders',
      'refusal_regressed POST /orders/{id}/pay',
      'round_trip_regressed PATCH /orders/{id}',
    ])
    expect(run.status).toBe(1)
    expect(JSON.parse(run.files['results.sarif']).runs[0].results).toHaveLength(4)
  })

  it('is annotated on the changed line', () => {
    const { location } = run.results.find(({ claim, new: isNew }) => isNew && claim.kind === 'round_trip_regressed')
    expect(location).toEqual({ file: 'main.go', line: lineOf(root, 'main.go', '{order.Product, ""}') })
  })

  it('leaves tests that fail on the change and pass without it', async () => {
    const kept = readTree(path.join(run.out, 'keep'))
    const { output } = await goTest(write(root, kept))
    expect(output.match(/^--- FAIL/gm), output).toHaveLength(4)
    expect(output).toContain('DELETE /orders/…: want the status 401 or 403 or 404, got 204 No Content')
    expect((await goTest(write(fixture('shop'), kept))).output.match(/^--- PASS/gm)).toHaveLength(4)
  })
})

it('a write that shows a moment later is no break, though a quick read sometimes misses it', async () => {
  const late = `if lastEdit++; lastEdit%3 > 0 {
    time.AfterFunc(50*time.Millisecond, func() { lock.Lock(); defer lock.Unlock(); $& })
  } else { $& }`
  const root = shopPull(
    inCode('"sync"', '$&\n"time"'),
    inCode('lastID    int', '$&\nlastEdit int'),
    inCode('order.Product, order.Note = in.Product, in.Note', late),
  )
  const claims = ['--claims-json', '[{"kind": "round_trip_regressed", "operation": "PATCH /orders/{id}"}]']
  const { status, output } = await verify(root, ['--base=main', ...claims])
  expect(status, output).toBe(0)
})

it('a new price is a difference, and a branch that nothing reaches is named and fails min-coverage', async () => {
  const root = shopPull(
    inCode('200*in.Quantity', '250*in.Quantity'),
    inCode('\tlastID++', '\tif r.Header.Get("X-Trial") != "" {\n\t\tin.Note = "trial"\n\t}\n\tlastID++'),
  )
  const inputs = { 'sweep-kinds': 'all', 'only-new': true, base: 'main', 'min-coverage': 90 }
  const { status, outputs, summary, annotations, log } = await runAction(root, inputs, {
    head: git(root, 'rev-parse', 'HEAD'),
  })
  expect([status, annotations], log).toEqual([1, []])
  expect(outputs).toMatchObject({ 'changed-statements': '3', 'statements-run': '2', differences: '3' })
  expect(summary).toContain('Only 2 of 3 changed statements ran, and min-coverage asks for 90%')
  expect(summary).toContain(`main.go#L${lineOf(root, 'main.go', '"trial"')}`)
  expect(summary).toMatch(/POST \/orders.*price.* was .*00.* and is .*[05]0/)
})
