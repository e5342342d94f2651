import * as core from '@actions/core'
import { percentageOf } from '../compare/coverage'
import type { Run } from '../gate/types'
import { annotationsOf } from '../report/annotations'
import { JOB_SUMMARY_BYTES, writeOutputs } from '../report/files'
import { headline } from '../report/headline'
import { inert } from '../report/inert'
import { summaryOf } from '../report/summary'
import { staleAccepts, terminalText } from '../report/terminal'
import { countsOf } from '../report/words'
import { messageOf } from '../support/errors'
import type { Secrets } from '../support/secrets'
import { CHECK_SUMMARY_BYTES, publishCheck } from './check-run'
import { linkTo, onHeadCommit } from './head-lines'
import { logAnnotations, logText } from './log'

/** Logs, writes and publishes the results, and sets the step's outputs and outcome. */
export async function reportResults(run: Run, secrets: Secrets): Promise<void> {
  logText(secrets.hideIn(terminalText(run)))
  const onHead = await onHeadCommit(run)
  const written = writeOutputs(run, secrets, summaryOf(onHead, JOB_SUMMARY_BYTES, linkTo))
  const { confirmed, refuted, unsupported, error } = countsOf(run.results)
  const outputs = {
    confirmed,
    refuted,
    unverifiable: unsupported + error,
    'changed-statements': run.coverage?.statements,
    'statements-run': run.coverage?.run,
    coverage: run.coverage && percentageOf(run.coverage),
    differences: run.change?.differences.length,
    verdicts: written?.verdicts,
    sarif: written?.sarif,
    'output-dir': written?.folder,
  }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '')
  await publish(onHead, secrets)
  if (run.exitCode > 0)
    core.setFailed(inert(run.problem ? `${run.problem.message} ${run.problem.tip}` : `${headline(run)}.`))
}

/** A failure to publish never changes the gate's answer. */
async function publish(run: Run, secrets: Secrets): Promise<void> {
  const summary = (mostBytes: number) => secrets.hideIn(summaryOf(run, mostBytes, linkTo))
  const annotations = secrets.hideIn(annotationsOf(run))
  const { posted, trouble } = await publishCheck(core.getInput('github-token'), {
    name: run.options?.['check-name'] ?? (core.getInput('check-name') || 'Contract Gate'),
    conclusion: run.conclusion,
    title: headline(run),
    summary: summary(CHECK_SUMMARY_BYTES),
    annotations,
  })
  if (trouble) core.info(inert(secrets.hide(`${trouble} The log and the job summary stand in for it.`)))
  logAnnotations(annotations.slice(posted))
  const stale = staleAccepts(run)
  if (stale.length > 0) core.notice(stale.slice(0, 10).map(inert).join('\n'))
  try {
    await core.summary.addRaw(summary(JOB_SUMMARY_BYTES)).write()
  } catch (error) {
    core.info(`The job summary could not be written: ${inert(messageOf(error))}`)
  }
}
