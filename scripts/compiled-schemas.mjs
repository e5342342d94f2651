// swagger-parser has Ajv compile the OpenAPI schema on every run, which takes as long as planning a thousand claims.
// This plugin does that once, and bundles an Ajv for swagger-parser that only calls the compiled code.
import { createRequire } from 'node:module'

const VALIDATOR = createRequire(import.meta.url).resolve('@apidevtools/swagger-parser/lib/validators/schema')
const require = createRequire(VALIDATOR)
const DIALECTS = [{ swagger: '2.0' }, { openapi: '3.0.0' }, { openapi: '3.1.0' }]

/** Listens to what swagger-parser asks of Ajv, so that its choice of schemas and options is not repeated here. */
function compileAll() {
  const { prototype } = require('ajv/dist/core').default
  const { validate } = prototype
  const compiled = {}
  prototype.validate = function (schema, data) {
    if (!DIALECTS.includes(data)) return validate.call(this, schema, data)
    const ajv = new this.constructor({ ...this.opts, code: { source: true } })
    compiled[schema.id ?? schema.$id] = require('ajv/dist/standalone')(ajv, ajv.compile(schema))
    return true
  }
  DIALECTS.forEach(require(VALIDATOR))
  prototype.validate = validate
  return compiled
}

function ajvOf(compiled) {
  const loaders = Object.keys(compiled).map((id) => `${JSON.stringify(id)}: () => require(${JSON.stringify(id)})`)
  return `const loaders = { ${loaders.join(', ')} }
module.exports = class {
  validate(schema, api) {
    const validate = loaders[schema.id ?? schema.$id]()
    const isValid = validate(api)
    this.errors = validate.errors
    return isValid
  }
}`
}

export function compiledSchemas() {
  const compiled = compileAll()
  // They pass for files beside the validator, so that their own imports of Ajv's helpers resolve.
  const fileOf = (name) => `${VALIDATOR}-${name.replace(/\W+/g, '-')}.cjs`
  const modules = new Map(
    Object.entries({ ...compiled, ajv: ajvOf(compiled) }).map(([name, source]) => [fileOf(name), source]),
  )
  return {
    name: 'compiled-schemas',
    resolveId(name, importer) {
      if (importer === VALIDATOR && name.startsWith('ajv')) return fileOf('ajv')
      return importer === fileOf('ajv') ? fileOf(name) : null
    },
    load: (file) => modules.get(file),
  }
}
