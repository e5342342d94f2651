import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gate } from './tools.mjs'
import { KEY, writeExports, writePullRequest, writeSmallTest, writeWorkload } from './workload.mjs'

/** A short run differs from the next by a tenth or more, and so does the floor that it is divided by. */
const ROUNDS = 3
const LARGE_SPEC_BYTES = 13e6

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

function worksIn(folder) {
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
  const tooMany = () => fs.writeFileSync(path.join(folder, 'many.json'), `[${'{},'.repeat(20e6)}{}]`)
  const tooLarge = () => fs.writeFileSync(path.join(folder, 'openapi.json'), `{"x":[${'[{}],'.repeat(12e6)}0]}`)
  return [
    { name: 'The floor: one `go test`', size: { claims: 100 }, run: goTest },
    ...[100, 1000].map((claims) => ofGate(`The gate, ${claims.toLocaleString('en-US')} claims`, { claims })),
    ofGate('The gate, 10 claims on a 13 MB YAML spec', { claims: 10, specBytes: LARGE_SPEC_BYTES, format: 'yaml' }),
    ...[20, 200].map((operations) =>
      sweeping(`A change to one handler of ${operations}`, () => writePullRequest(folder, operations), [
        '--only-new',
        '--base=main',
      ]),
    ),
    sweeping('A sweep of 20 bodies of 2 MB', () => writeExports(folder, 20)),
    sweeping('Refusing 20 million claims', tooMany, ['--claims=many.json'], { statuses: [2] }),
    sweeping('Refusing a spec of 24 million values', tooLarge, [], { statuses: [2] }),
  ]
}

/** A run that judged nothing would be quick for the wrong reason. */
function checkJudged({ summary }, claims) {
  if (summary.confirmed === 0 || summary.confirmed + summary.refuted !== claims) {
    throw new Error(`Not every claim was judged: ${JSON.stringify(summary)}`)
  }
}

/** Gives the rows of a table. The works take turns, so that a busy moment of the machine hits them alike. */
export async function measureSpeed(scratch) {
  const folder = path.join(scratch, 'speed/service-source')
  fs.cpSync(new URL('service', import.meta.url), folder, { recursive: true })
  const works = worksIn(folder).map((work) => ({
    ...work,
    seconds: [],
    megabytes: [],
    cpu: [],
  }))
  // Round 0 warms the caches, with the floor and the smallest run of the gate.
  for (let round = 0; round <= ROUNDS; round++) {
    console.error(`Speed: round ${round} of ${ROUNDS}`)
    for (const work of round === 0 ? works.slice(0, 2) : works) {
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
