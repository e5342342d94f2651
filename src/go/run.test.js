import fs from 'node:fs'
import path from 'node:path'
import { expect, it, vi } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { Host } from '../support/host'
import { runTests } from './run'

it('ends the service, and starts no other, when its tests cannot be written', async () => {
  const directory = write(folder(), { service: '#!/bin/sh\necho $$ >> pids\nexec sleep 600\n' })
  const [binary, pids] = ['service', 'pids'].map((name) => path.join(directory, name))
  fs.chmodSync(binary, 0o755)
  const started = vi.waitFor(() => expect(fs.readFileSync(pids, 'utf8')).toMatch(/\n/), 60_000)
  const running = runTests({
    build: { binary, target: { linked: [], go: { homes: {} } } },
    plan: '{}',
    tests: started.then(() => Promise.reject(new Error('no space left'))),
    options: { directory, timeout: 600, 'start-timeout': 600 },
    env: { PATH: process.env.PATH },
    host: new Host(() => {}),
  })
  await expect(running).rejects.toThrow('no space left')
  const [pid, ...others] = fs.readFileSync(pids, 'utf8').trim().split('\n')
  expect(others).toEqual([])
  expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH')
})
