#!/usr/bin/env node
import { exitOnSignals } from '../support/process-group'
import { runCli } from './run'

exitOnSignals()
process.exitCode = await runCli(process.argv.slice(2))
