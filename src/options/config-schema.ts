import * as z from 'zod'
import { optionsSchema, scalar } from './schema'
import { OPTIONS } from './table'

const values = z.record(z.string(), z.unknown()).describe('A value for any parameter or field of that name.')
const pointer = z.string().regex(/^(\/.*)?$/s, 'expected a JSON pointer, such as /data/token')
const operation = z.string().describe('A method and a path, such as "POST /payouts", or an operationId.')

const request = {
  operation,
  body: z.unknown().optional().describe('The body. Without one, the request is built from the spec.'),
  headers: z.record(z.string(), scalar).optional(),
  capture: z.record(z.string(), pointer).optional().describe('Names for values of the response.'),
}

const login = z.strictObject({
  requests: z.array(z.strictObject(request)).min(1, 'expected at least one request'),
  token: pointer.optional().describe('A JSON pointer into the last response. Omit it for a cookie.'),
  prefix: z.string().optional().describe('What stands before the token, such as "Token ".'),
  header: z.string().optional().describe('The header for the token, where the spec declares no such scheme.'),
})

export const requestSchema = z.strictObject(request)

const accept = z.strictObject({ operation, kind: z.string(), detail: scalar.optional(), why: scalar.optional() })

export const sectionsSchema = z.object({
  values: values.default({}),
  headers: z.record(z.string(), scalar).default({}).describe('Headers for every request.'),
  operations: z
    .record(z.string(), z.strictObject({ values: values.optional(), skip: z.boolean().optional() }))
    .default({})
    .describe('Settings for single operations.'),
  login: z.record(z.string(), login).default({}).describe('How to get credentials, by security scheme.'),
  'other-login': z
    .record(z.string(), login)
    .default({})
    .describe('Like login, for a second user with no special rights.'),
  env: z.record(z.string(), scalar).default({}).describe('Variables for the service and before-start.'),
  setup: z.array(requestSchema).default([]).describe('Requests to run after the login.'),
  accept: z.array(accept).default([]).describe('Known drift, which is listed and does not fail the step.'),
})

const inConfig = OPTIONS.filter((each) => !each.notInConfig).map(
  ({ name }) => [name, optionsSchema.shape[name]] as const,
)

export const configSchema = z.strictObject({
  ...Object.fromEntries(inConfig),
  ...sectionsSchema.shape,
})

export type Sections = z.output<typeof sectionsSchema>
export type ConfiguredRequest = z.output<typeof requestSchema>
export type ConfiguredLogin = z.output<typeof login>
export type AcceptEntry = z.output<typeof accept>

/** The keys that are valid beside a mistyped one, by the keys that lead to it. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  const [section] = path
  if (section === 'operations') return ['values', 'skip']
  if (section === 'login' || section === 'other-login') return Object.keys(path.length > 2 ? request : login.shape)
  return Object.keys(
    section === 'setup' ? requestSchema.shape : section === 'accept' ? accept.shape : configSchema.shape,
  )
}
