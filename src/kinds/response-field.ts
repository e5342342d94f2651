import type { Kind } from './kind'
import { planBodyTest } from './responses'

export const responseField: Kind = {
  name: 'response_field_mismatch',
  severity: 'high',
  title: 'A response field differs from the spec',
  advice: 'Send the field under its documented name, or change the spec.',
  plan: planBodyTest,
}
