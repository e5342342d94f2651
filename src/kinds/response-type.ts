import type { Kind } from './kind'
import { planBodyTest } from './responses'

export const responseType: Kind = {
  name: 'response_type_mismatch',
  severity: 'high',
  title: 'A response type differs from the spec',
  advice: 'Send the documented JSON type, or change the spec. A nil slice is sent as null.',
  plan: planBodyTest,
}
