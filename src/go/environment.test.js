import os from 'node:os'
import { afterEach, expect, it, vi } from 'vitest'
import { goEnvironment } from './environment'

const GIB = 2 ** 30

function settingsWith(given, memory = 16 * GIB) {
  for (const name of ['GOGC', 'GOMEMLIMIT']) vi.stubEnv(name, given[name])
  vi.spyOn(os, 'availableParallelism').mockReturnValue(4)
  vi.spyOn(os, 'totalmem').mockReturnValue(16 * GIB)
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(memory)
  const { GOGC, GOMEMLIMIT } = goEnvironment()
  return [GOGC, GOMEMLIMIT]
}

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

it("gives each compiler its share of the machine's memory, or of a container's", () => {
  expect(settingsWith({})).toEqual(['400', String(2 * GIB)])
  expect(settingsWith({}, 2 * GIB)).toEqual(['400', String(GIB)])
})

it('leaves the collector to a user who has set it', () => {
  expect(settingsWith({ GOGC: '50' })).toEqual(['50', undefined])
  expect(settingsWith({ GOMEMLIMIT: '1GiB' })).toEqual([undefined, '1GiB'])
})
