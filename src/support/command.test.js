import { expect, it } from 'vitest'
import { ask } from './command'

it.runIf(process.platform === 'linux')('ends a command that is given up before it has started', async () => {
  const cancellation = new AbortController()
  const asking = ask('sleep', ['600'], '.', { PATH: process.env.PATH }, { signal: cancellation.signal })
  cancellation.abort()
  expect((await asking).exitCode).not.toBe(0)
})
