import { ANY_KEY, shapesUnder } from '../spec/fields'
import type { Shape } from '../spec/shape'
import type { Kind } from './kind'
import { errorBodiesOf, nameableFieldsOf, naming, planBodyTest, successShapesOf } from './shared/bodies'

export const responseField: Kind = {
  name: 'response_field_mismatch',
  severity: 'high',
  title: 'A response field differs from the spec',
  advice: 'Send the field under its documented name, or change the spec.',
  inPlainSweep: true,
  raise: (operation, sweep) => [
    ...successShapesOf(operation).flatMap((root) => {
      const { fields, complete } = nameableFieldsOf(root)
      // What must not be sent is covered by a claim on the whole body.
      const forbids = (shape: Shape) => shape.extraKeys === 'forbidden' || (sweep.thorough && shape.is('writeOnly'))
      const coversAll = !complete || sweep.forbidUndocumented || [...shapesUnder(root)].some(forbids)
      return [...(coversAll ? [{}] : []), ...fields.filter(({ path }) => path.at(-1) !== ANY_KEY).map(naming)]
    }),
    ...errorBodiesOf(operation, sweep),
  ],
  plan(claim, operation, planning) {
    const { subject, fields } = planBodyTest(claim, operation, planning)
    // Workflows that set only `sweep` must not begin to fail.
    return { subject, fields: { SparesWriteOnly: claim.swept === 'plain', ...fields } }
  },
}
