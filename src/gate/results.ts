import fs from 'node:fs'
import path from 'node:path'
import type { Claim } from '../claims/claim'
import { kindNamed } from '../kinds'
import { SEVERITIES, type Severity } from '../options/schema'
import type { Intent } from '../plan/tests'
import type { Outcome } from '../protocol/outcome'
import type { Spec } from '../spec/model'
import type { SpecNode } from '../spec/node'
import { remember } from '../support/collections'
import type { ErrorReason } from '../support/errors'
import { LIMITS } from '../support/limits'
import type { Location } from '../support/paths'
import { isInside } from '../support/paths'
import type { Finding, Result } from './types'

export const rankOf = (severity: Severity): number => SEVERITIES.indexOf(severity)

/** A claim can raise its kind's severity, and not lower it. */
function severityOf({ kind, severity = 'low' }: Claim): Severity {
  const least = kindNamed(kind)?.severity ?? 'high'
  return rankOf(severity) > rankOf(least) ? severity : least
}

export function errorResult(claim: Claim, reason: ErrorReason, message: string): Result {
  return { claim, verdict: 'error', reason, message, severity: severityOf(claim), findings: [] }
}

/** Turns what the tests recorded into results, with paths as the repository knows them. */
export class ResultMaker {
  private readonly lineCounts = new Map<string, number>()

  constructor(
    private readonly root: string,
    private readonly directory: string,
    private readonly places: SpecNode[],
    private readonly spec: Spec,
  ) {}

  /** `instead` is for a test that has no outcome. */
  result(intent: Intent, outcomes: Map<string, Outcome>, instead: { reason: ErrorReason; message: string }): Result {
    const { claim, operation } = intent
    const where = { operation: operation?.key, spec: operation && this.spec.locate(operation.node) }
    if ('unverifiable' in intent) {
      const { reason, message } = intent.unverifiable
      return { ...errorResult(claim, reason, message), ...where, undecidable: reason === 'not_observed' }
    }
    const common = { claim, severity: severityOf(claim), ...where }
    if ('unsupported' in intent)
      return {
        ...common,
        verdict: 'unsupported',
        reason: 'unsupported_kind',
        message: intent.unsupported,
        findings: [],
      }
    const outcome = outcomes.get(intent.test.name)
    if (!outcome) return { ...errorResult(claim, instead.reason, instead.message), ...where, test: intent.test }

    const { breaches = [], test: _name, quotesService: _quotes, ...said } = outcome
    const findings = breaches.map(
      ({ place, code, ...breach }): Finding => ({
        ...breach,
        functions: breach.functions?.map((each) => ({ ...each, file: path.relative(this.root, each.file) })),
        spec: this.spec.locate(this.places[place] ?? intent.test.operation.node),
        code:
          code && isInside(this.root, code.file)
            ? { file: path.relative(this.root, code.file), line: code.line }
            : undefined,
      }),
    )
    const claimedAt = findings.length > 0 ? this.claimedAt(claim) : undefined
    // On Node 20, an object that begins with a spread and gains keys is slow to make and to read.
    return { test: intent.test, findings, claimedAt, ...common, ...said, spec: findings[0]?.spec ?? where.spec }
  }

  private claimedAt({ file, line = 0 }: Claim): Location | undefined {
    if (!file || file.includes('\0') || !Number.isInteger(line) || line < 1) return undefined
    const candidates = [this.directory, this.root].map((from) => path.resolve(from, file.replaceAll('\\', '/')))
    const found = candidates
      .filter(fs.existsSync)
      .map((each) => fs.realpathSync(each))
      .filter((each) => each.endsWith('.go') || this.spec.files.includes(each))
      .find((each) => isInside(this.root, each) && line <= this.lineCount(each))
    return found ? { file: path.relative(this.root, found), line } : undefined
  }

  private lineCount(file: string): number {
    return remember(this.lineCounts, file, () => {
      const stats = fs.statSync(file)
      return stats.isFile() && stats.size <= LIMITS.fileBytes
        ? fs.readFileSync(file, 'latin1').replace(/\n$/, '').split('\n').length
        : 0
    })
  }
}

/** The result with only these of its findings. With none left it is not confirmed, for the reason given. */
export function withFindings(result: Result, findings: Finding[], otherwise: string): Result {
  const [first] = findings
  if (!first) return { ...result, verdict: 'error', reason: 'not_reached', message: otherwise, findings }
  return { ...result, findings, reason: first.rule, request: first.request, status: first.status, spec: first.spec }
}
