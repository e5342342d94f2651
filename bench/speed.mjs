import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gate, schemathesis } from './tools.mjs'
import { KEY, writeSmallTest, writeWorkload } from './workload.mjs'

const ROUNDS = 5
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
  return [
    { name: 'The floor: one `go test`', size: { claims: 100 }, run: goTest },
    ...[100, 1000, 10_000].map((claims) => ofGate(`The gate, ${claims.toLocaleString('en-US')} claims`, { claims })),
    ofGate('The gate, 10 claims on a 13 MB JSON spec', { claims: 10, specBytes: LARGE_SPEC_BYTES }),
    ofGate('The gate, 10 claims on a 13 MB YAML spec', { claims: 10, specBytes: LARGE_SPEC_BYTES, format: 'yaml' }),
    {
      name: 'One `go test` for each of 100 claims',
      size: { claims: 100 },
      run: () => void Array.from({ length: 100 }, goTest),
      rounds: 3,
    },
    {
      name: 'Schemathesis, on the operations of the 1,000 claims',
      size: { claims: 1000 },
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
  const works = worksIn(folder, program).map((work) => ({ rounds: ROUNDS, ...work, seconds: [], megabytes: [] }))
  // Round 0 warms the caches, with the floor and the smallest run of the gate.
  for (let round = 0; round <= ROUNDS; round++) {
    console.error(`Speed: round ${round} of ${ROUNDS}`)
    for (const work of round === 0 ? works.slice(0, 2) : works.filter(({ rounds }) => round <= rounds)) {
      writeWorkload(folder, work.size)
      const began = performance.now()
      const { megabytes, verdicts } = (await work.run()) ?? {}
      if (round === 0) continue
      work.seconds.push((performance.now() - began) / 1000)
      if (megabytes) work.megabytes.push(megabytes)
      if (verdicts) checkJudged(verdicts(), work.size.claims)
    }
  }
  const floor = median(works[0].seconds)
  return [
    ['Work', 'Seconds', 'Times the floor', "The gate's peak memory"],
    ...works.map(({ name, seconds, megabytes }) => [
      name,
      median(seconds).toFixed(2),
      (median(seconds) / floor).toFixed(1),
      megabytes.length > 0 ? `${Math.round(Math.max(...megabytes))} MB` : '',
    ]),
  ]
}
