import type { Kind } from './kind'
import { errorBodiesOf, nameableFieldsOf, naming, planBodyTest, successShapesOf } from './shared/bodies'

export const responseType: Kind = {
  name: 'response_type_mismatch',
  severity: 'high',
  title: 'A response type differs from the spec',
  advice: 'Send the documented JSON type, or change the spec. A nil slice is sent as null.',
  inPlainSweep: true,
  raise: (operation, sweep) => [
    ...successShapesOf(operation).flatMap((root) => {
      const { fields, complete } = nameableFieldsOf(root)
      return [complete ? { detail: '$' } : {}, ...fields.map(naming)]
    }),
    ...errorBodiesOf(operation, sweep),
  ],
  plan: planBodyTest,
}
