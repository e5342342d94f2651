import fs from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv/dist/2020'
import { load } from 'js-yaml'
import { globSync } from 'tinyglobby'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { KINDS } from '../../src/kinds'
import { configSchema, sectionsSchema } from '../../src/options/config-schema'
import { OPTIONS } from '../../src/options/table'
import { LIMITS, MIB } from '../../src/support/limits'
import { repository } from '../helpers/project.js'

const read = (file) => fs.readFileSync(path.join(repository, file), 'utf8')
const find = (pattern) => globSync(pattern, { cwd: repository })
const validator = (file) => new Ajv({ strict: false }).compile(JSON.parse(read(file)))
const action = load(read('action.yml'))
const pages = find(['*.md', 'docs/*.md', 'examples/*.md'])
const yamlBlocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => load(text)),
)

/** The first two cells of each row of the table under a heading. */
function table(page, heading) {
  const section = read(page).split(`## ${heading}\n`)[1].split('\n## ')[0]
  return [...section.matchAll(/^\| `([^`]+)` +\| (.*?) +\|/gm)].map(([, name, second]) => [name, second])
}

describe('action.yml, the options schema and the docs', () => {
  it('describe the same options in the same words', () => {
    const declared = OPTIONS.map(({ name, description }) => [name, description])
    expect(Object.entries(action.inputs).map(([name, { description }]) => [name, description])).toEqual(declared)
    expect(table('docs/options.md', 'Options').map(([name, text]) => [name, text.replaceAll('`', '')])).toEqual(
      declared,
    )
  })

  it('leave every default but the token to the gate', () => {
    expect(Object.keys(action.inputs).filter((name) => 'default' in action.inputs[name])).toEqual(['github-token'])
  })

  it('name the same outputs and config sections', () => {
    expect(table('docs/results.md', 'Outputs of the Action').map(([name]) => name)).toEqual(Object.keys(action.outputs))
    expect(table('docs/options.md', 'The config file').map(([name]) => name)).toEqual(Object.keys(sectionsSchema.shape))
  })

  it('name the same kinds, with their severities', () => {
    const names = KINDS.map(({ name }) => name)
    expect(table('docs/claims.md', 'Kinds')).toEqual(KINDS.map(({ name, severity }) => [name, severity]))
    expect(JSON.parse(read('schemas/claims.schema.json')).$defs.claim.properties.kind.examples).toEqual(names)
    const strict = JSON.parse(read('schemas/model-output.schema.json')).properties.findings.items
    expect([strict.properties.kind.enum, strict.required]).toEqual([names, Object.keys(strict.properties)])
    for (const name of names) expect(read('docs/agents.md')).toContain(`\n${name} `)
    expect(names.filter((name) => find(`src/kinds/${name.replaceAll('_', '-')}.ts`).length === 0)).toEqual([])
  })

  it('state the same limits', () => {
    for (const [name, value] of Object.entries(LIMITS)) {
      expect(read('docs/limits.md')).toContain(
        name.endsWith('Bytes') ? `${value / MIB} MiB` : value.toLocaleString('en-US'),
      )
    }
  })
})

describe('the JSON Schemas', () => {
  it('for the config file is made from the options schema (`npx vitest run agreement --update` writes it)', async () => {
    const schema = { ...z.toJSONSchema(configSchema, { io: 'input' }), title: 'contract-gate.yml' }
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../schemas/config.schema.json')
  })

  it("accept the examples' files and the docs' config, and refuse a mistake", () => {
    const [isConfig, isClaims] = ['config', 'claims'].map((name) => validator(`schemas/${name}.schema.json`))
    const configs = yamlBlocks.filter((each) => Object.keys(each).some((key) => key in configSchema.shape))
    for (const each of [
      ...configs,
      ...find('examples/*/contract-gate.yml')
        .map(read)
        .map((text) => load(text)),
    ]) {
      expect(isConfig(each), JSON.stringify(isConfig.errors)).toBe(true)
    }
    for (const file of find('examples/cases/*/claims.json')) expect(isClaims(JSON.parse(read(file))), file).toBe(true)
    expect([isConfig({ 'fail-on': 'none' }), isClaims([{ kind: 'auth_mismatch' }])]).toEqual([false, false])
  })
})

describe('the docs', () => {
  it('give the Action only inputs that it has', () => {
    const stepsIn = (node) =>
      node?.uses ? [node] : Object.values(typeof node === 'object' ? (node ?? {}) : {}).flatMap(stepsIn)
    const ours = stepsIn(yamlBlocks).filter(({ uses }) => uses.includes('contract-gate'))
    expect(ours.length).toBeGreaterThan(0)
    expect(ours.flatMap((step) => Object.keys(step.with)).filter((name) => !action.inputs[name])).toEqual([])
  })

  it('link to files that exist, as the messages do', () => {
    const linked = pages.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => path.join(path.dirname(page), target)),
    )
    const named = find('src/**/*.ts').flatMap((file) => read(file).match(/docs\/[\w-]+\.md/g) ?? [])
    expect([...linked, ...named].filter((file) => !fs.existsSync(path.join(repository, file)))).toEqual([])
  })
})

it('imports run one way, in the order of the architecture page', () => {
  const order = table('docs/architecture.md', 'Folders').map(([name]) => name)
  const rank = (file) => order.indexOf(file.split('/').slice(0, 2).join('/'))
  const backwards = find('src/*/**/*.ts').flatMap((file) =>
    [...read(file).matchAll(/from '(\.\.\/[^']+)'/g)]
      .map(([, target]) => path.join(path.dirname(file), target))
      .filter((target) => !target.startsWith('templates/'))
      .filter((target) => !(rank(target) >= 0 && rank(target) <= rank(file)))
      .map((target) => `${file} imports ${target}`),
  )
  expect(backwards).toEqual([])
})

it("no file but a kind's own names it, and no template holds Go's control flow", () => {
  const named = new RegExp(`['"](${KINDS.map(({ name }) => name).join('|')}|response_|route_)['"]`)
  expect(find('src/{gate,claims,report}/*.ts').filter((file) => named.test(read(file)))).toEqual([])
  expect(find('templates/*.hbs').filter((file) => /^\s*(if|for|switch)\b/m.test(read(file)))).toEqual([])
})
