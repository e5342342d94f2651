// swagger-parser has Ajv compile the OpenAPI schema on every run, which takes as long as planning a thousand claims.
// This esbuild plugin does that once, and bundles an Ajv for swagger-parser that only calls the compiled code.
import { createRequire } from 'node:module'
import { root } from './constants.mjs'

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

export const compiledSchemas = {
  name: 'compiled-schemas',
  setup(build) {
    const namespace = 'compiled-schemas'
    const compiled = compileAll()
    const modules = { ...compiled, ajv: ajvOf(compiled) }
    build.onResolve({ filter: /^ajv/ }, ({ importer }) => (importer === VALIDATOR ? { path: 'ajv', namespace } : null))
    build.onResolve({ filter: /^http/, namespace }, ({ path }) => ({ path, namespace }))
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: modules[path], resolveDir: root }))
  },
}
