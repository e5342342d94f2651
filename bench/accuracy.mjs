import path from 'node:path'
import { caseNames, plant } from '../examples/cases.mjs'
import { gate, schemathesis } from './tools.mjs'

/** Every check and every phase, as by default, and no stop at the first failure. */
const THOROUGH = ['--checks', 'all', '--max-examples', '50', '--continue-on-failure', '--no-shrink']

async function judge(name, scratch, program) {
  console.error(`Accuracy: ${name}`)
  const folder = path.join(scratch, name, 'payments')
  const { what } = plant(name, folder)
  const outcome = ({ summary }) => ({ alarms: summary.confirmed > 0, undecided: summary.error + summary.unsupported })
  const { results, ...claimed } = gate(folder, []).verdicts()
  const swept = gate(folder, [
    '--config',
    '/dev/null',
    '--spec',
    'openapi.yaml',
    '--sweep-kinds=all',
    '--credentials',
    'ApiKey=example-key-1',
  ])
  const failures = await schemathesis(program, folder, {
    spec: 'openapi.yaml',
    basePath: '/v1',
    key: 'example-key-1',
    flags: THOROUGH,
  })
  return {
    name,
    what,
    drifts: results.some(({ claim }) => claim.expect === 'confirmed'),
    failures,
    tools: [outcome(claimed), outcome(swept.verdicts()), { alarms: failures.length > 0 }],
  }
}

/** Gives the rows of two tables: the scores, and each case. */
export async function measureAccuracy(scratch, program) {
  const cases = []
  for (const name of caseNames) cases.push(await judge(name, scratch, program))
  const tools = ['The gate, with claims', 'The gate, sweep alone', 'Schemathesis']
  const alarmsAmong = (drifts, tool) => {
    const among = cases.filter((each) => each.drifts === drifts)
    return `${among.filter((each) => each.tools[tool].alarms).length} of ${among.length}`
  }
  const undecided = (tool) => cases.reduce((sum, each) => sum + each.tools[tool].undecided, 0)
  return [
    [
      ['Tool', 'Drift caught', 'False alarms', 'Claims undecided'],
      ...tools.map((name, tool) => [
        name,
        alarmsAmong(true, tool),
        alarmsAmong(false, tool),
        tool < 2 ? undecided(tool) : '',
      ]),
    ],
    [
      ['Case', 'Change', ...tools],
      ...cases.map(({ name, what, tools, failures }) => [
        name,
        what,
        ...tools.slice(0, 2).map(({ alarms }) => (alarms ? 'Confirmed' : '')),
        failures.join('; '),
      ]),
    ],
  ]
}
