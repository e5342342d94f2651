import { expect, it } from 'vitest'
import { boolean, integer, list, object, returning, string } from '../../__tests__/helpers/canned.js'
import { explore, FakeService } from '../../__tests__/helpers/fake.js'
import { specWith, taking } from '../../__tests__/helpers/specs.js'
import { WHOLE_SERVICE } from '../verify/change-scope'

const transfer = object(
  {
    payer: object({ holder: string, branch: string }, ['holder']),
    lines: list(object({ amount: string, channel: { ...string, enum: ['mail', 'wire'] } }, ['amount'])),
    cover: object({ reference: string, currency: { ...string, enum: ['EUR'] } }, ['reference']),
  },
  ['payer', 'lines'],
)
const SAMPLE = { payer: { holder: 'Ada', branch: 'North' }, lines: [{ amount: '123456', channel: 'mail' }] }
const byId = { parameters: [{ name: 'id', in: 'path', required: true, schema: integer }] }
const OPERATIONS = {
  'POST /transfers': { ...taking(transfer), ...returning(object({ id: integer })) },
  'GET /transfers/{id}/text': byId,
}

/** Only bodies that keep the config file's holder are accepted, as in a format with rules that no spec states. */
const transfers =
  ({ refuses, failsToPrint } = {}) =>
  () => {
    const stored = []
    return {
      'POST /transfers': ({ body }) =>
        body?.payer?.holder === 'Ada' && !refuses?.(body) ? [200, { id: stored.push(body) }] : [400],
      'GET /transfers/{id}/text': ({ params }) => {
        const body = stored[params.id - 1]
        return [body ? (failsToPrint?.(body) ? 500 : 200) : 404]
      },
    }
  }

async function pull(changed, names, changes, texts = []) {
  const scope = { ...WHOLE_SERVICE, runsChange: ({ key }) => key === changed, constants: { texts, numbers: [], names } }
  const config = { operations: { 'POST /transfers': { values: SAMPLE } } }
  const spec = await specWith(OPERATIONS)
  return explore({ spec, base: transfers(), head: transfers(changes), scope, options: { config } })
}

it.each([
  ['leaves out a nested field', 'branch', (body) => !body.payer.branch],
  ['adds a field whose parent the sample lacks', 'currency', (body) => body.cover?.currency],
  ['puts punctuation into the digits of a list item', 'amount', (body) => body.lines?.[0]?.amount?.includes?.(',')],
])('%s, where the change names it and the body is configured', async (_what, names, refuses) => {
  const { suspects } = await pull('POST /transfers', names, { refuses })
  expect(suspects).toContain('operation_regressed POST /transfers now_fails')
})

it('sends a word of the changed code that the enum lacks, and shows the new answer without blocking', async () => {
  const refuses = (body) => body.lines?.[0]?.channel === 'fax'
  const { suspects, differences } = await pull('POST /transfers', 'channel', { refuses }, ['fax'])
  expect(suspects.filter((each) => each.startsWith('operation_regressed'))).toEqual([])
  expect(differences).toMatchObject([{ operation: 'POST /transfers', from: 200, to: 400 }])
})

it('varies a write for the sake of a read that runs the change', async () => {
  const { suspects } = await pull('GET /transfers/{id}/text', 'branch', { failsToPrint: (body) => !body.payer.branch })
  expect(suspects).toContain('operation_regressed GET /transfers/{id}/text now_fails')
})

it("edits another resource's field that a changed total names, and reads the total", async () => {
  const spec = await specWith({
    'POST /parts': returning(object({ id: integer })),
    'PUT /parts/{id}': {
      ...byId,
      ...taking(object({ quantity: integer, archived: boolean }, ['quantity', 'archived'])),
    },
    'GET /stock': returning(object({ units: integer })),
  })
  const counting = (weightOf) => () => {
    const parts = []
    return {
      'POST /parts': () => [200, { id: parts.push({ quantity: 1 }) }],
      'PUT /parts/{id}': ({ params, body }) => [Object.assign(parts[params.id - 1] ?? {}, body) && 200],
      'GET /stock': () => [
        200,
        { units: parts.slice(-1).reduce((sum, each) => sum + (each.archived ? 0 : weightOf(each)), 0) },
      ],
    }
  }
  const constants = { texts: [], numbers: [], names: 'sum(quantity)' }
  const scope = { ...WHOLE_SERVICE, runsChange: ({ key }) => key === 'GET /stock', constants }
  const { differences } = await explore({
    spec,
    base: counting((each) => each.quantity),
    head: counting(() => 1),
    scope,
  })
  expect(differences.map(({ scenario }) => scenario.map(({ operation }) => operation))).toEqual([
    ['POST /parts', 'PUT /parts/{id}', 'GET /stock'],
  ])
})

it('keeps a configured switch on where the data lasts, though the change names it', async () => {
  const payout = object({ dryRun: boolean, options: object({ simulate: boolean }) })
  const spec = await specWith({ 'POST /payouts': taking(payout), 'GET /payouts': {} })
  const head = new FakeService(() => ({ 'POST /payouts': () => [200], 'GET /payouts': () => [200, []] }), ['db:5432'])
  const constants = { texts: [], numbers: [], names: 'dryrun simulate' }
  const scope = { ...WHOLE_SERVICE, runsChange: () => true, constants }
  const config = { values: { dryRun: true, options: { simulate: true } } }
  const flags = { 'sweep-kinds': 'round_trip_regressed' }
  const { requests } = await explore({ spec, head, scope, options: { config, flags } })
  const bodies = requests.flatMap(({ body }) => body ?? [])
  expect(bodies).toContainEqual(config.values)
  expect(bodies.filter(({ dryRun, options }) => dryRun === false || options?.simulate === false)).toEqual([])
})

it('still suspects a new word in an answer, after it has tried that word as an input', async () => {
  const choice = (...members) => ({ ...string, enum: members })
  const spec = await specWith({
    'POST /returns': {
      ...taking(object({ condition: choice('good', 'damaged') }, ['condition'])),
      ...returning(object({ id: integer, status: choice('returned') })),
    },
    'GET /returns/{id}': byId,
  })
  const STATUS = { good: 'returned', damaged: 'disputed' }
  const head = () => ({
    'POST /returns': ({ body }) => (STATUS[body?.condition] ? [200, { id: 1, status: STATUS[body.condition] }] : [400]),
    'GET /returns/{id}': () => [200],
  })
  const constants = { texts: ['disputed'], numbers: [], names: 'condition' }
  const { suspects, requests } = await explore({
    spec,
    head,
    scope: { ...WHOLE_SERVICE, runsChange: ({ method }) => method === 'POST', constants },
  })
  expect(requests.map(({ body }) => body?.condition)).toContain('disputed')
  expect(suspects).toContain('response_value_mismatch POST /returns outside')
})
