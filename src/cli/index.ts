#!/usr/bin/env node
import { cancellably } from '../support/cancellable'

cancellably(import.meta.filename, async () => {
  const { runCli } = await import('./run')
  process.exitCode = await runCli(process.argv.slice(2))
})
