import { ANY_KEY, shapesUnder } from '../spec/fields'
import { successShapesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import type { Kind } from './kind'
import { errorBodiesOf, nameableFieldsOf, naming } from './shared/bodies'
import { type BodyRule, planBodyClaim } from './shared/body-judge'
import { type Broken, subjectAt } from './shared/observations'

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
    // Workflows that set only `sweep` must not begin to fail.
    const excuses = ({ breach }: Broken) => claim.swept === 'plain' && breach.rule === 'write_only'
    return planBodyClaim({ ...PRESENCE, excuses }, claim, operation, planning)
  },
}

const PRESENCE: BodyRule = {
  aspect: 'field',
  held(observation) {
    if (!observation) return 'No field is missing, renamed or forbidden.'
    const subject = subjectAt(observation.path)
    return observation.isDocumented
      ? `The response has ${subject}, as documented.`
      : `${subject} is undocumented, which the schema allows.`
  },
  needsJson: (selectors, root) =>
    selectors.length > 0
      ? selectors.some(({ required }) => required)
      : [...(root.items() ?? root).properties().values()].some(
          ({ required, shape }) => required && !shape.is('writeOnly'),
        ),
}
