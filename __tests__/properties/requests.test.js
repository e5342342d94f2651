import Ajv from 'ajv/dist/2020'
import addFormats from 'ajv-formats'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { resolveOptions } from '../../src/options/resolve'
import { loadSpec } from '../../src/spec/load'
import { Secrets } from '../../src/support/secrets'
import { draft } from '../../src/values/draft'
import { readSettings } from '../../src/values/settings'
import { sampleOf } from '../../src/values/value'
import { VARIANTS } from '../../src/values/variant'
import { folder, write } from '../helpers/project.js'
import { requestSchemas } from '../helpers/schemas.js'

/** A bare object matches whatever the other branch does, so there the gate sends the other branch all the same. */
const allowingOverlap = (schema) =>
  JSON.parse(JSON.stringify(schema), (_key, each) =>
    each?.oneOf?.some(({ properties }) => properties && Object.keys(properties).length === 0)
      ? { anyOf: each.oneOf }
      : each,
  )

const sampled = () => fc.sample(requestSchemas, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 120) })

async function settingsFor(schemas) {
  const paths = schemas.map((schema, index) => [
    `/r${index}`,
    { post: { requestBody: { content: { 'application/json': { schema } } } } },
  ])
  const root = write(folder(), { 'spec.json': { openapi: '3.1.0', paths: Object.fromEntries(paths) } })
  const spec = await loadSpec('spec.json', root, root)
  const options = resolveOptions({ 'working-directory': root, spec: 'spec.json', sweep: true }, {})
  return readSettings(spec, options, new Secrets(), true)
}

it('a synthesised request is valid by Ajv, or is labelled as not', async () => {
  const schemas = sampled()
  const settings = await settingsFor(schemas)
  const ajv = addFormats(new Ajv({ strict: false }))

  const served = settings.spec.operations.filter((operation, index) => {
    const valid = VARIANTS.map((variant) => draft(settings, operation, variant)).filter((each) => each.valid)
    const validate = ajv.compile(allowingOverlap(schemas[index]))
    for (const body of valid.map((each) => sampleOf(each.body))) {
      expect(validate(body), JSON.stringify([schemas[index], body, validate.errors])).toBe(true)
    }
    return valid.length > 0
  })
  // Labelling everything invalid must not pass.
  expect(served.length).toBeGreaterThan(0.8 * schemas.length)
})
