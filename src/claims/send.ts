import * as z from 'zod'
import { requestSchema } from '../options/config-schema'
import { isDictionary } from '../support/collections'
import { parseJson } from '../support/json-parser'
import { quoted } from '../support/words'

const MOST_REQUESTS = 20

const actor = z.enum(['owner', 'other', 'anonymous']).optional()

const sendSchema = z.strictObject({
  as: actor,
  values: z.record(z.string(), z.unknown()).optional(),
  body: z.unknown().optional(),
  before: z
    .array(requestSchema.extend({ as: actor }))
    .max(MOST_REQUESTS)
    .optional(),
})

/** How a claim says to reach its operation. It changes what is sent, and never what is asserted. */
export type Send = z.output<typeof sendSchema>

/** A model's structured output has every key, so one that is null counts as left out. */
const withoutNulls = (value: unknown) =>
  isDictionary(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value

/** Gives `send`, or why it is malformed. A strict schema cannot hold a free object, so JSON text will do too. */
export function readSend(given: unknown): { send?: Send; problem?: string } {
  let value = given
  try {
    if (typeof given === 'string' && /^\s*\{/.test(given)) value = parseJson(given, 'send').value
  } catch {
    return { problem: 'The claim\'s "send" is not valid JSON.' }
  }
  // A claim's other keys may have any name, this one included.
  if (!isDictionary(value)) return {}
  const before = Array.isArray(value.before) ? value.before.map(withoutNulls) : value.before
  const parsed = sendSchema.safeParse(withoutNulls({ ...value, before }))
  if (parsed.success) return Object.values(parsed.data).some((each) => each !== undefined) ? { send: parsed.data } : {}
  const [issue] = parsed.error.issues
  const where = ['send', ...(issue?.path ?? [])].join('.')
  return {
    problem: `The claim's ${quoted(where)} is malformed: ${issue?.message}. It takes values, body, before and as.`,
  }
}
