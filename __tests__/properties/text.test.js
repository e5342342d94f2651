import fc from 'fast-check'
import { marked } from 'marked'
import { beforeAll, describe, expect, it } from 'vitest'
import { canned, object, returning, string } from '../helpers/canned.js'
import { claim, FIELD, HEADER, TYPE } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { start, write } from '../helpers/project.js'

const HOSTILE = [
  ...[
    '"',
    '`',
    '```',
    '\\',
    '\n',
    '\r\n',
    '\0',
    '\u2028',
    '\u202e',
    '\ufeff',
    '\ud800',
    '\x1b[31m',
    '*/',
    '//',
    '{{x}}',
    '%0A',
  ],
  ...['\n::error::forged', '##[error]forged', '</details>', '<img src=x>', '[a](https://evil.example)', '![a](b)', '|'],
  ...[
    'https://evil.example',
    'www.evil.example',
    'a@evil.example',
    '\n# Heading',
    '"+panic(1)+"',
    '$(false)',
    '__proto__',
  ],
]
const texts = fc
  .sample(
    fc.array(fc.oneof(fc.constantFrom(...HOSTILE), fc.string({ unit: 'binary', maxLength: 3 })), {
      minLength: 1,
      maxLength: 4,
    }),
    { seed: 3, numRuns: 120 },
  )
  .map((pieces) => pieces.join(''))
  .concat(HOSTILE)

describe('any text in a spec, a claim, a response or the config file', () => {
  let run
  beforeAll(async () => {
    const routes = texts.map((text, index) => {
      const parameters = ['query', 'header'].map((place) => ({ name: place, in: place, schema: { enum: [text] } }))
      const documented = returning(object({ [text]: string }, [text]), { headers: { [text]: { required: true } } })
      return [`GET /r${index}`, [{ ...documented, parameters }, { [index % 2 ? text : `${text}x`]: 1 }]]
    })
    const claims = texts.flatMap((text, index) => [
      ...[FIELD, TYPE, HEADER].flatMap((kind) => ['', text].map((detail) => claim(kind, `GET /r${index}`, detail))),
      claim('validation_mismatch', `GET /r${index}`, 'query'),
      { kind: 'route_missing_from_spec', method: 'get', path: `/${text}`, evidence: text },
      { kind: text, operationId: text, file: text, line: 1 },
    ])
    const accept = texts.slice(-20).map((text) => ({ operation: 'GET /r0', kind: text, why: text }))
    const root = canned(Object.fromEntries(routes))
    write(root, { 'claims.json': claims, 'config.json': { spec: 'openapi.json', handler: 'serve', accept } })
    run = await runAction(
      root,
      { claims: 'claims.json', config: 'config.json' },
      { refuse: (number) => (number > 1 ? [403] : undefined) },
    )
  })

  it('gives Go that compiles, runs and is formatted', async () => {
    expect(Number(run.outputs.confirmed), run.log).toBeGreaterThan(2 * texts.length)
    expect(await start('gofmt', ['-l', run.outputs['output-dir']], '.').ended).toEqual({ status: 0, output: '' })
  })

  it('stays text in the summaries', () => {
    for (const html of [run.summary, run.check.output.summary].map((each) => marked.parse(each))) {
      const count = (pattern) => html.match(pattern)?.length ?? 0
      expect(
        html.match(/<(?!\/?(h[2-4]|p|ul|li|strong|em|code|pre|a|details|summary|table|t[hrd]|thead|tbody)\b)[^>]*>/g),
      ).toBeNull()
      expect(html.match(/href="(?!https:\/\/github\.com\/acme\/payments\/blob\/)[^"]*/g)).toBeNull()
      expect([count(/<h2/g), count(/<\/details>/g)]).toEqual([1, count(/<details>/g)])
    }
  })

  it('stays text in the log', () => {
    const ours =
      /^::(stop-commands::[\w-]+$|[\w-]{36}::$|(error|warning|notice) title=|error::\d+ drifts|notice::The accept entry)/
    expect(run.log.split(/[\r\n]/).filter((line) => /^\s*::/.test(line) && !ours.test(line))).toEqual([])
    expect(run.log).not.toContain('##[')
    expect(run.log).not.toContain('\x1b')
  })
})
