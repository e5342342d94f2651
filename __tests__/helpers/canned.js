import { fixture } from './project.js'

export const object = (properties, required, rest = {}) => ({ type: 'object', properties, required, ...rest })
export const list = (items) => ({ type: 'array', items })
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` })
export const [string, integer, number, boolean] = ['string', 'integer', 'number', 'boolean'].map((type) => ({ type }))

export const returning = (schema, rest = {}) => ({
  responses: { 200: { description: 'OK', content: { 'application/json': { schema } }, ...rest } },
})

/**
 * A service that gives fixed answers. Each route is [its operation in the spec, its body, the rest
 * of its answer]. A body that is a string is sent as it stands. The spec lacks a route with no operation.
 */
export function canned(routes, spec = {}, files = {}) {
  const paths = {}
  const answers = {}
  for (const [key, [operation, body = {}, rest]] of Object.entries(routes)) {
    const [method, path] = key.split(' ')
    if (operation) paths[path] = { ...paths[path], [method.toLowerCase()]: operation }
    answers[key] = { body: typeof body === 'string' ? body : JSON.stringify(body), ...rest }
  }
  const version = spec.swagger ? {} : { openapi: '3.0.3' }
  return fixture('canned', {
    'openapi.json': {
      ...version,
      info: { title: 'Canned', version: '1' },
      ...spec,
      paths: { ...paths, ...spec.paths },
    },
    'answers.json': answers,
    'contract-gate.yml': 'spec: openapi.json\nhandler: serve\n',
    ...files,
  })
}
