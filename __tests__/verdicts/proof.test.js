import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { TESTS_FILE } from '../../src/prove/go-files'
import { folder, verify, write } from '../helpers/project.js'
import { tiny } from '../helpers/tiny.js'

const realGo = execFileSync('sh', ['-c', 'command -v go'], { encoding: 'utf8' }).trim()

/** Judges a true claim with a `go` that first edits the generated test with sed. */
async function judgedWith(expression) {
  const bin = write(folder(), {
    go: `#!/bin/sh\n[ -f ${TESTS_FILE} ] && sed -i.old '${expression}' ${TESTS_FILE}\nexec '${realGo}' "$@"\n`,
  })
  fs.chmodSync(path.join(bin, 'go'), 0o755)
  const { status, results } = await verify(tiny(), [], { PATH: `${bin}:${process.env.PATH}` })
  return [status, results[0].verdict, results[0].reason]
}

describe('the verdict follows the compiled test:', () => {
  it('left alone, it fails and confirms', async () => {
    expect((await judgedWith('s/nothing here//')).slice(0, 2)).toEqual([1, 'confirmed'])
  })

  it('made to pass, it confirms nothing', async () => {
    const [status, verdict] = await judgedWith('s/WantType("integer"/WantType("string"/')
    expect([status, verdict === 'confirmed']).toEqual([0, false])
  })

  it('made not to build, it gives an error', async () => {
    expect((await judgedWith('s/WantType/NoSuchMethod/')).slice(1)).toEqual(['error', 'build_failed'])
  })
})
