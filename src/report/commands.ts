// What a reader can paste: into a shell, or into the config file.

import { dump } from 'js-yaml'
import { isSecretName } from '../conventions/secrets'
import type { Drift, Run } from '../gate/types'
import { kindNamed } from '../kinds/index'
import type { Options } from '../options/resolve'
import type { OptionName } from '../options/schema'
import type { Reach, ShownRequest } from '../protocol/records'
import { uniqueBy } from '../support/collections'
import { MASK } from '../support/secrets'

const shellWord = (text: string) => (/^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`)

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
  'before-start',
  'build-tags',
  'base-path',
  'require-optional',
  'forbid-undocumented',
  'timeout',
  'start-timeout',
  'credentials',
]

/** The claim is rebuilt from what the test found, so none of its producer's prose is repeated. */
export function rerunFor({ kind, finding, test, status }: Drift, options: Options): string {
  const { method, path } = test.operation
  const detail = finding.rule === 'wrong_body' ? '' : finding.subject
  const claim = { kind, method: method.toLowerCase(), path, ...(detail && { detail }), ...(status && { status }) }
  const shown = (name: OptionName, text: string) => (name === 'credentials' ? text.replace(/=.*/s, `=${MASK}`) : text)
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
  const entries = drifts.flatMap(({ kind, sightings }) =>
    sightings.map(({ operation, subject }) => ({
      operation,
      kind,
      ...(subject && { detail: subject }),
      why: 'known drift',
    })),
  )
  return asConfig({ accept: uniqueBy(entries, (each) => JSON.stringify(each)) })
}

/** The config that would most likely get an operation reached. */
export function remedyFor(unreached: Reach, { schemeFor, reach }: Run): string {
  const { key, status = 0, guessed = [], unrouted, request, answer = '' } = unreached
  const forOperation = (settings: object) => asConfig({ operations: { [key]: settings } })
  const giving = (names: string[], value: string) =>
    forOperation({ values: Object.fromEntries(names.map((name) => [name, value])) })
  if (unreached.wall) return `# ${unreached.wall}`
  if (status === 401 || status === 403) {
    const [scheme, ownSecrets] = [schemeFor(key), request ? secretsIn(request) : []]
    if (ownSecrets.length > 0 && (!scheme || scheme.guessed)) return giving(ownSecrets, 'ONE THAT IS ACCEPTED')
    return scheme
      ? asConfig({ credentials: [`${scheme.name}=\${API_CREDENTIAL}`] })
      : asConfig({ headers: { Authorization: 'Bearer ${API_TOKEN}' } })
  }
  if (status === 412 || status === 428) return giving(['If-Match'], '*')
  if (guessed.length > 0) return giving(guessed, 'ONE THAT EXISTS')
  if (unrouted) {
    return reach.some(({ reached }) => reached)
      ? `${forOperation({ skip: true })} # or register the route`
      : 'base-path: /the/real/prefix'
  }
  if (!request || status < 400 || status >= 500) return forOperation({ skip: true })
  const suspects = suspectsIn(request, answer)
  const mayWantBody = suspects.length === 0 && /^P/.test(request.method)
  if (mayWantBody) return giving(['A_FIELD_OF_ITS_BODY'], 'ITS VALUE')
  return suspects.length > 0 ? giving(suspects, 'ONE THAT IS ACCEPTED') : forOperation({ skip: true })
}

function inputsIn({ path, form = [], body = '' }: ShownRequest): string[] {
  const inQuery = [...new URLSearchParams(path.split('?')[1]).keys()]
  const inBody = [...body.matchAll(/"([^"\\]+)":(?![{])/g)].map(([, name = '']) => name)
  return uniqueBy([...inBody, ...form.map(({ name }) => name), ...inQuery])
}

/** The inputs that the service's answer names, or else the first few that were sent. */
function suspectsIn(request: ShownRequest, answer: string): string[] {
  const sent = inputsIn(request)
  const named = sent.filter((name) => answer.toLowerCase().includes(name.toLowerCase()))
  return (named.length > 0 ? named : sent).slice(0, 4)
}

/** What a request holds beside its credentials that may get it refused: a password, a token, a signature. */
function secretsIn(request: ShownRequest): string[] {
  const signatures = (request.headers ?? []).map(({ name }) => name).filter((name) => /signature/i.test(name))
  return [...inputsIn({ ...request, path: '' }).filter(isSecretName), ...signatures]
}
