// A small test for each drift, which needs neither the gate nor its runtime.

import path from 'node:path'
import type { Finding, Run } from '../gate/types'
import { render } from '../go/layouts'
import { goBytes, goComment, goText } from '../go/literals'
import { servicePackageOf } from '../go/render'
import type { Call } from '../protocol/outcome'
import { uniqueBy } from '../support/collections'
import { showLocation } from '../support/paths'
import { TEMPLATES } from '../support/templates'
import { escapePattern, snake } from '../support/words'
import { describe } from './words'

const SUPPORT = 'contract_kept_support_test.go'
const PRESENT = 'object|array|string|number|integer|boolean|null'
const SUCCESS = '[23]..'

const call = (name: string, ...texts: string[]) => `${name}(${texts.map(goText).join(', ')})`

const wantStatus = (pattern: string) => [call('wantStatus', pattern)]

/** What the response must be like once the drift is gone, if a fixed assertion can say it. */
function expectationOf({ part, rule, subject, path = [], expected, status, input }: Finding): string[] | undefined {
  const sameResponse = wantStatus(status < 400 ? SUCCESS : String(status))
  if (part === 'body') {
    const types = expected.types?.map((type) => (type === 'number' ? 'number|integer' : type)).join('|')
    if (expected.keyword) return undefined
    return [
      ...sameResponse,
      call('wantType', rule === 'undocumented' || rule === 'write_only' ? 'absent' : (types ?? PRESENT), ...path),
    ]
  }
  if (part === 'header') {
    const mediaTypes = expected.values?.map((each) => `${escapePattern(each).replaceAll('\\*', '.*')}(;.*)?`).join('|')
    const typed = expected.types?.map(
      (type) => ({ integer: '[-\\d, |]+', number: '[-\\d.e, |]+', boolean: '(?i:true|false)' })[type] ?? '.+',
    )
    return [...sameResponse, call('wantHeader', subject, mediaTypes ?? typed?.join('|') ?? '.+')]
  }
  if (expected.schemes) return wantStatus('401|403')
  if (rule === 'undocumented_success')
    return expected.values && wantStatus(expected.values.join('|').replace(/X/g, '.'))
  if (rule === 'undocumented_error') return wantStatus(`[23]..|4[^${String(status)[1]}].|4.[^${String(status)[2]}]`)
  if (part === 'status') return wantStatus(expected.values?.[0] ?? SUCCESS)
  if (rule === 'not_documented') return wantStatus('404|405')
  if (rule === 'invalid_accepted') return wantStatus('4..')
  return input && rule !== 'valid_rejected' ? undefined : wantStatus(SUCCESS)
}

function statementsOf({ method, target, headers = [], basicAuth, body = '', values = [] }: Call): string[] {
  const define = (early: boolean) =>
    values
      .filter(({ from }) => (from === 'random' || from === 'days') === early)
      .map(({ name, from, key }) => call('define', name, from, key))
  const sent = [...headers.map(({ name, value }) => `${name}: ${value}`), ...(basicAuth ? [`basic: ${basicAuth}`] : [])]
  const request = [goText(method), goText(target), goBytes(Buffer.from(body, 'base64')), ...sent.map(goText)]
  return [...define(true), `send(${request.join(', ')})`, ...define(false)]
}

/** By file name. Each test is one file, and they share one more. */
export function keptTestsOf({ drifts, service, options }: Run): Map<string, string> {
  if (!service || !options?.keep) return new Map()
  const { target, plan } = service
  const packageName = servicePackageOf(target)
  const args = plan.args.map((text) =>
    text.map((part) => ('text' in part ? part.text : `\${${'name' in part ? part.name : ''}}`)).join(''),
  )
  const tests = uniqueBy(drifts, ({ test }) => test.name).flatMap((drift) => {
    const { finding, test } = drift
    const expectation = expectationOf(finding)
    if (!expectation || !finding.replay) return []
    const name = test.name.replace('TestContract', 'TestKept')
    const view = {
      packageName,
      name,
      drift: goComment(describe(drift)),
      documentedAt: goComment(showLocation(finding.spec)),
      start: target.handler ?? 'main',
      arguments: [path.relative(target.package.Dir, options.directory) || '.', ...args].map(goText).join(', '),
      statements: [...finding.replay.flatMap(statementsOf), ...expectation],
    }
    // Go reads a last word such as _linux as a build constraint, so the name ends in a fixed one.
    return [[`${snake(name.replace('TestKept', 'contract'))}_kept_test.go`, render('kept', view)] as const]
  })
  const support = (TEMPLATES[`kept/${SUPPORT}`] ?? '').replace('package kept', `package ${packageName}`)
  return new Map(tests.length > 0 ? [...tests, [SUPPORT, support]] : [])
}
