import { toClaim } from '../../src/claims/claim'
import { sweep } from '../../src/kinds/sweep'
import { resolveOptions } from '../../src/options/resolve'
import { Planner } from '../../src/plan/plan'
import { loadSpec } from '../../src/spec/load'
import { Secrets } from '../../src/support/secrets'
import { folder, write } from './project.js'

export function specWith(operations, rest = {}) {
  const paths = {}
  for (const [key, operation] of Object.entries(operations)) {
    const [method, path] = key.split(' ')
    paths[path] = { ...paths[path], [method.toLowerCase()]: { responses: { 200: {} }, ...operation } }
  }
  const root = write(folder(), { 'spec.json': { openapi: '3.0.3', paths, ...rest } })
  return loadSpec('spec.json', root, root)
}

export const query = (name, schema, required = false) => ({ name, in: 'query', schema, required })
export const taking = (schema) => ({ requestBody: { content: { 'application/json': { schema } } } })

/** Plans one kind's tests with no Go. The claims are about the first operation. */
export async function planning(kind, operations, rest) {
  const spec = await specWith(operations, rest)
  const options = resolveOptions({ 'working-directory': folder(), spec: 'spec.json', sweep: true }, {})
  return {
    spec,
    raised: (given = {}, routes = []) =>
      sweep(spec, { ...options, ...given }, routes)
        .filter((each) => each.kind === kind.name)
        .map(({ status, detail }) => [status, detail].filter(Boolean).join(' ')),
    /** The fields of the test's table with their rows, or the reason why there is no test. */
    table({ swept, ...keys } = {}, baseline = undefined) {
      const claim = { ...toClaim({ kind: kind.name, operation: Object.keys(operations)[0], ...keys }), swept }
      const [{ test, unverifiable }] = new Planner(spec, options, new Secrets(), true).plan([claim], baseline).intents
      const fields = Object.entries(test?.table.fields ?? {}).map(([name, field]) => [name, field?.rows ?? field])
      return unverifiable?.reason ?? Object.fromEntries(fields)
    },
  }
}
