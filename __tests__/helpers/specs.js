import { loadSpec } from '../../src/spec/load'
import { folder, write } from './project.js'

/** Loads a spec that has these operations, each by its key. One with no responses documents a bare 200. */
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
