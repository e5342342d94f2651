import { beforeAll, expect, it } from 'vitest'
import { folder, verify, write } from './project.js'

export const FIELD = 'response_field_mismatch'
export const TYPE = 'response_type_mismatch'
export const STATUS = 'status_code_mismatch'
export const HEADER = 'response_header_mismatch'
export const AUTH = 'auth_mismatch'
export const REQUIRED = 'request_required_mismatch'
export const VALIDATION = 'validation_mismatch'
export const DEFAULT = 'default_value_mismatch'
export const PARAM = 'request_param_mismatch'

export function claim(kind, operation, detail = '', extra = {}) {
  const [method, path] = operation.split(' ')
  return { kind, method, path, detail, ...extra }
}

export const claimsFlag = (claims) => ['--claims', `${write(folder(), { 'claims.json': claims })}/claims.json`]

/** An error is told by its reason, which says more than its verdict. */
export const outcomeOf = ({ verdict, reason }) => (verdict === 'error' ? reason : verdict)

/**
 * Judges rows of [outcome, kind, operation, detail, why, other keys] in one run, with a test for
 * each. Gives an object that holds the run once the tests begin.
 */
export function judges(project, rows, flags = [], env = {}) {
  const held = {}
  beforeAll(async () => {
    held.root = project()
    const claims = rows.map(([, kind, operation, detail, , extra]) => claim(kind, operation, detail, extra))
    Object.assign(held, await verify(held.root, [...claimsFlag(claims), ...flags], env))
  })
  rows.forEach(([outcome, kind, operation, detail, why], index) => {
    it(`${kind} ${operation} ${detail}: ${outcome}, ${why}`, () => {
      const result = held.results?.[index]
      expect(result && outcomeOf(result), result?.message ?? held.output).toBe(outcome)
    })
  })
  return held
}
