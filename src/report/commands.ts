// What a reader can paste: into a shell, or into the config file.

import { dump } from 'js-yaml'
import { parseOperation } from '../claims/claim'
import type { Drift } from '../gate/types'
import { kindNamed } from '../kinds'
import type { Options } from '../options/resolve'
import type { OptionName } from '../options/table'
import type { ShownRequest } from '../scenario/request'
import { uniqueBy } from '../support/collections'
import { MASK } from '../support/secrets'

export const shellWord = (text: string) => (/^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`)

export function curlFor({ method, path, headers = [], form = [], body }: ShownRequest): string {
  const isMultipart = headers.some(({ value }) => value.startsWith('multipart/'))
  const sentHeaders = headers.filter(({ name }) => !(isMultipart && name === 'Content-Type'))
  return [
    `curl -i${/[[{]/.test(path) ? 'g' : ''} ${method === 'HEAD' ? '--head' : `-X ${shellWord(method)}`} "$SERVICE_URL"${shellWord(path)}`,
    ...sentHeaders.map(({ name, value }) => `-H ${shellWord(`${name}: ${value}`)}`),
    ...form.map(
      ({ name, value, file }) =>
        `${file ? '-F' : isMultipart ? '--form-string' : '--data-urlencode'} ${shellWord(`${name}=${file ? '@' : ''}${value}`)}`,
    ),
    ...(body ? [`--data-raw ${shellWord(body)}`] : []),
  ].join(' \\\n  ')
}

const REPEATED: OptionName[] = [
  'working-directory',
  'spec',
  'config',
  'package',
  'handler',
  'args',
  'run-directory',
  'before-start',
  'database',
  'migrations',
  'disposable-data',
  'allow-hosts',
  'build-tags',
  'base-path',
  'require-optional',
  'forbid-undocumented',
  'timeout',
  'start-timeout',
  'credentials',
  'other-credentials',
]

/** The claim is rebuilt from what the test found, so none of its producer's prose is repeated. */
export function rerunFor({ finding }: Drift, options: Options): string {
  const { kind, status } = finding.claim
  const { method = '', path } = parseOperation(finding.operation)
  const detail = finding.rule === 'wrong_body' ? '' : finding.subject
  const claim = { kind, method: method.toLowerCase(), path, ...(detail && { detail }), ...(status && { status }) }
  const shown = (name: OptionName, text: string) =>
    name.endsWith('credentials') ? text.replace(/=.*/s, `=${MASK}`) : text
  const flags = REPEATED.filter((name) => options.given[name] !== undefined).flatMap((name) =>
    [options[name] ?? []].flat().flatMap((value, index) => {
      if (typeof value === 'boolean') return value ? `--${name}` : []
      // Any word of a command may be a password, and GitHub masks nothing that goes through its API.
      if (name === 'args') return `--args="$ARG_${index + 1}"`
      if (name === 'before-start') return '--before-start "$BEFORE_START"'
      const text = shown(name, String(value))
      return `--${name}${text.startsWith('-') ? '=' : ' '}${shellWord(text)}`
    }),
  )
  // Only a flag of the same name overrides the config file's own claims and sweep.
  const alone = [
    ...(options.sweep ? ['--sweep=false'] : []),
    ...(options['sweep-kinds'].length > 0 ? ['--sweep-kinds=none'] : []),
    ...(kindNamed(kind)?.comparesBy && options.base ? [`--base ${shellWord(options.base)}`] : []),
    '--claims /dev/stdin',
  ]
  return `${['contract-gate verify', ...flags, ...alone].join(' ')} <<'CLAIM'\n${JSON.stringify(claim)}\nCLAIM`
}

/** Config as people write it: the outer keys as blocks, and each entry on a line. */
export function asConfig(config: object, blockDepth = 2): string {
  const layout = { lineWidth: -1, flowLevel: blockDepth, flowBracketPadding: true, quoteStyle: 'double' } as const
  return dump(config, { ...layout, noRefs: true, skipInvalid: true }).trimEnd()
}

export function acceptEntriesFor(drifts: Drift[]): string {
  const entries = drifts.flatMap(({ sightings }) =>
    sightings.map(({ operation, subject, kind }) => ({
      operation,
      kind,
      ...(subject && { detail: subject }),
      why: 'known drift',
    })),
  )
  return asConfig({ accept: uniqueBy(entries, (each) => JSON.stringify(each)) })
}
