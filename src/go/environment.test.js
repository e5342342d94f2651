import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { goEnvironment, temporaryRootOf } from './environment'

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

it('lets Go work in GOTMPDIR only where that is a folder outside the checkout', () => {
  const root = fs.realpathSync(
    write(folder(), { 'repository/.git': '', 'repository/tmp/a': '', 'module/tmp/a': '', 'outside/a': '' }),
  )
  fs.symlinkSync(path.join(root, 'repository/tmp'), path.join(root, 'link'))
  const rootFor = (setting) => temporaryRootOf(setting, path.join(root, 'module'))
  expect(rootFor(path.join(root, 'outside'))).toBe(path.join(root, 'outside'))
  const others = ['repository/tmp', 'module/tmp', 'link', 'absent', 'outside/a'].map((each) => path.join(root, each))
  expect(['', '.', ...others].filter(rootFor)).toEqual([])
})
