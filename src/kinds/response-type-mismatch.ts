import { successShapesOf } from '../spec/model'
import type { Kind } from './kind'
import { errorBodiesOf, nameableFieldsOf, naming } from './shared/bodies'
import { type BodyRule, planBodyClaim } from './shared/body-judge'
import { subjectAt } from './shared/observations'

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
  plan: (claim, operation, planning) => planBodyClaim(TYPES, claim, operation, planning),
}

const TYPES: BodyRule = {
  aspect: 'type',
  held: (observation) =>
    observation
      ? `The type of ${subjectAt(observation.path)} is as documented.`
      : 'Every value that was sent has its documented type.',
  needsJson: (selectors) => selectors.length === 0 || selectors.some(({ field }) => field),
}
