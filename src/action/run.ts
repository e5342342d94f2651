import * as core from '@actions/core'
import { inert } from '../report/inert'
import { Host } from '../support/host'
import { verify } from '../verify/verify'
import { readEvent, readInputs } from './inputs'
import { reportResults } from './results'

export async function runAction(): Promise<void> {
  const host = new Host((line) => core.info(inert(line)))
  const { secrets } = host
  try {
    const run = await verify(readInputs(), host, readEvent())
    await reportResults(run, secrets)
  } catch (error) {
    const { message, tip } = host.explain(error)
    core.setFailed(inert(secrets.hide(`${message} ${tip}`)))
  }
}
