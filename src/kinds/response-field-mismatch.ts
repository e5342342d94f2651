import { ANY_KEY, fieldsOf } from '../spec/fields'
import type { Kind } from './kind'
import { nameableFieldsOf, naming, planBodyTest, successShapesOf } from './shared/bodies'

export const responseField: Kind = {
  name: 'response_field_mismatch',
  severity: 'high',
  title: 'A response field differs from the spec',
  advice: 'Send the field under its documented name, or change the spec.',
  raise: (operation, { forbidUndocumented }) =>
    successShapesOf(operation).flatMap((root) => {
      const { fields, complete } = nameableFieldsOf(root)
      // A key that must not be sent has no name to claim, so a claim on the whole body covers it.
      const shapes = [root, ...fieldsOf(root).fields.map(({ shape }) => shape)].flatMap((shape) => shape.alternatives())
      const forbidsKeys = forbidUndocumented || shapes.some((shape) => shape.extraKeys === 'forbidden')
      return [
        ...(forbidsKeys || !complete ? [{}] : []),
        ...fields.filter(({ path }) => path.at(-1) !== ANY_KEY).map(naming),
      ]
    }),
  plan: planBodyTest,
}
