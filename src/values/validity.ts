import { setFlagsFromString } from 'node:v8'
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020'
import addFormats from 'ajv-formats'
import type { Shape } from '../spec/shape'
import { isDictionary, lazy, memoised, remember } from '../support/collections'
import { jsonSchemaOf } from './json-schema'
import { sampleOf, type Value } from './value'

// A spec's pattern may backtrack without end, and V8 can then switch to a linear engine.
setFlagsFromString('--enable-experimental-regexp_engine-on-excessive-backtracks')

/** Go's `(?i)` is no JavaScript, and many patterns that Go takes are errors under the `u` flag. */
export function toRegExp(pattern: string): RegExp {
  const [, flags = '', rest = ''] = pattern.match(/^(?:\(\?([ism]+)\))?(.*)$/s) ?? []
  return new RegExp(rest.replace(/^\\A/, '^').replace(/\\z$/, '$'), /\\p\{/i.test(rest) ? `${flags}u` : flags)
}

const ajv = lazy(() => {
  const regExp = Object.assign(toRegExp, { code: 'toRegExp' })
  const options = { strict: false, meta: false, validateSchema: false, logger: false, multipleOfPrecision: 9 } as const
  return addFormats(new Ajv2020({ ...options, code: { regExp, optimize: false } }))
})

const compiled = new Map<string, ValidateFunction | undefined>()

function validatorOf(schema: object): ValidateFunction | undefined {
  return remember(compiled, JSON.stringify(schema), () => {
    try {
      return ajv().compile(schema)
    } catch {
      return undefined
    }
  })
}

/** Rules that tie the members of an object or list together, which building member by member may break. */
const JOINT_RULES = [
  'not',
  'if',
  'dependentRequired',
  'dependentSchemas',
  'minProperties',
  'maxProperties',
  'propertyNames',
  'patternProperties',
  'contains',
  'uniqueItems',
  'maxItems',
]

export const hasJointRules = (shape: Shape): boolean => JOINT_RULES.some((rule) => shape.all(rule).length > 0)

const BEYOND_TYPE =
  /^(format|pattern|enum|const|m(in|ax)[A-Z]\w+|m(in|ax)imum|exclusive\w+|multipleOf|oneOf|anyOf|not|if|contains|uniqueItems)$/

const asksMoreThanType = memoised((shape: Shape) =>
  shape.parts.some((part) => isDictionary(part.value) && Object.keys(part.value).some((key) => BEYOND_TYPE.test(key))),
)

/** The schema goes only where the sample has data, so every scalar gets the same one. */
const scalarValidatorOf = memoised((shape: Shape) => validatorOf(jsonSchemaOf(shape, '')))

/** Whether Ajv finds the value valid. A schema that Ajv cannot compile shows nothing to be valid. */
export function fits(shape: Shape, value: Value): boolean {
  const samples = [sampleOf(value, 0), sampleOf(value, -1)]
  const [sample] = samples
  if (typeof sample !== 'object' && !asksMoreThanType(shape)) {
    return (
      shape.types.length === 0 ||
      shape.types.some((type) => type === typeof sample || (type === 'integer' && Number.isInteger(sample)))
    )
  }
  const validate = typeof sample === 'object' ? validatorOf(jsonSchemaOf(shape, sample)) : scalarValidatorOf(shape)
  return validate !== undefined && samples.every((each) => validate(each))
}
