#!/usr/bin/env node
import { cancellably } from '../support/cancellable'

await cancellably(import.meta.url, async () => {
  const { runCli } = await import('./run')
  process.exitCode = await runCli(process.argv.slice(2))
})
