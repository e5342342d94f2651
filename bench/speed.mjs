import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gate, schemathesis } from './tools.mjs'
import { KEY, writeExports, writePullRequest, writeSchemas, writeSmallTest, writeWorkload } from './workload.mjs'

/** A short run differs from the next by a tenth or more, and so does the floor that it is divided by. */
const ROUNDS = 21
const ROUNDS_OF_PEER = 3
const LARGE_SPEC_BYTES = 13e6
/** The least work with which Schemathesis checks what the gate's ten claims do. */
const ONE_EXAMPLE = [
  ...[
    '--phases',
    'fuzzing',
    '--mode',
    'positive',
    '--max-examples',
    '1',
    '--no-shrink',
    '--workers',
    'auto',
    '--checks',
  ],
  'status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance,ignored_auth',
]

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

function worksIn(folder, program) {
  const goTest = () => {
    writeSmallTest(folder)
    execFileSync('go', ['test', '.'], { cwd: folder })
  }
  const ofGate = (name, size) => ({
    name,
    size,
    run: () =>
      gate(folder, [
        '--spec',
        `openapi.${size.format ?? 'json'}`,
        '--claims',
        'claims.json',
        '--credentials',
        `Key=${KEY}`,
      ]),
  })
  const sweeping = (name, write, flags = [], rest = {}) => ({
    name,
    write,
    run: () => gate(folder, ['--spec=openapi.json', '--sweep-kinds=all', `--credentials=Key=${KEY}`, ...flags], rest),
  })
  const small = () => writeWorkload(folder, { claims: 100 })
  const tooMany = () => fs.writeFileSync(path.join(folder, 'many.json'), `[${'{},'.repeat(20e6)}{}]`)
  const tooLarge = () => fs.writeFileSync(path.join(folder, 'openapi.json'), `{"x":[${'[{}],'.repeat(12e6)}0]}`)
  return [
    { name: 'The floor: one `go test`', size: { claims: 100 }, run: goTest },
    ...[100, 1000, 10_000].map((claims) => ofGate(`The gate, ${claims.toLocaleString('en-US')} claims`, { claims })),
    ofGate('The gate, 10 claims on a 13 MB JSON spec', { claims: 10, specBytes: LARGE_SPEC_BYTES }),
    ofGate('The gate, 10 claims on a 13 MB YAML spec', { claims: 10, specBytes: LARGE_SPEC_BYTES, format: 'yaml' }),
    sweeping('A pull request on 100 operations, head and base', () => writePullRequest(folder), [
      '--only-new',
      '--base=main',
    ]),
    sweeping('A sweep of 100 operations over 60 flat schemas', () => writeSchemas(folder, false)),
    sweeping('The same, over schemas that refer to each other', () => writeSchemas(folder, true)),
    ...[20, 200].map((bodies) => ({
      ...sweeping(`A sweep of ${bodies} bodies of 2 MB`, () => writeExports(folder, bodies)),
      rounds: 1,
    })),
    sweeping('Refusing 20 million claims', tooMany, ['--claims=many.json'], { statuses: [2] }),
    sweeping('Refusing a spec of 24 million values', tooLarge, [], { statuses: [2] }),
    {
      ...sweeping('A sweep of 10 operations, with an empty Go cache', small, [], {
        env: { GOCACHE: path.join(folder, '../empty-cache') },
      }),
      rounds: 1,
    },
    {
      name: 'Schemathesis, on the operations of the 1,000 claims',
      size: { claims: 1000 },
      rounds: ROUNDS_OF_PEER,
      run: () => schemathesis(program, folder, { spec: 'openapi.json', key: KEY, flags: ONE_EXAMPLE }),
    },
  ]
}

/** A run that judged nothing would be quick for the wrong reason. */
function checkJudged({ summary }, claims) {
  if (summary.confirmed === 0 || summary.confirmed + summary.refuted !== claims) {
    throw new Error(`Not every claim was judged: ${JSON.stringify(summary)}`)
  }
}

/** Gives the rows of a table. The works take turns, so that a busy moment of the machine hits them alike. */
export async function measureSpeed(scratch, program) {
  const folder = path.join(scratch, 'speed/service-source')
  fs.cpSync(new URL('service', import.meta.url), folder, { recursive: true })
  const works = worksIn(folder, program).map((work) => ({
    rounds: ROUNDS,
    ...work,
    seconds: [],
    megabytes: [],
    cpu: [],
  }))
  // Round 0 warms the caches, with the floor and the smallest run of the gate.
  for (let round = 0; round <= ROUNDS; round++) {
    console.error(`Speed: round ${round} of ${ROUNDS}`)
    for (const work of round === 0 ? works.slice(0, 2) : works.filter(({ rounds }) => round <= rounds)) {
      if (work.write) work.write()
      else writeWorkload(folder, work.size)
      const began = performance.now()
      const { seconds, megabytes, cpu, verdicts } = (await work.run()) ?? {}
      if (round === 0) continue
      work.seconds.push(seconds ?? (performance.now() - began) / 1000)
      if (megabytes) work.megabytes.push(megabytes)
      if (cpu) work.cpu.push(cpu)
      if (verdicts && work.size) checkJudged(verdicts(), work.size.claims)
    }
  }
  const floor = median(works[0].seconds)
  return [
    ['Work', 'Seconds', 'Times the floor', 'CPU seconds', 'Largest process'],
    ...works.map(({ name, seconds, cpu, megabytes }) => [
      name,
      median(seconds).toFixed(2),
      (median(seconds) / floor).toFixed(1),
      cpu.length > 0 ? median(cpu).toFixed(1) : '',
      megabytes.length > 0 ? `${Math.round(Math.max(...megabytes))} MB` : '',
    ]),
  ]
}
