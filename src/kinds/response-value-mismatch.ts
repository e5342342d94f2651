import { valueRulesOf } from '../requests/value-rules'
import { shapesUnder } from '../spec/fields'
import type { Shape } from '../spec/shape'
import type { Kind } from './kind'
import { planBodyTest, successShapesOf } from './shared/bodies'
import { provokableErrorsOf } from './shared/errors'

const hasRules = (root: Shape | undefined) => root !== undefined && [...shapesUnder(root)].some(valueRulesOf)

export const responseValue: Kind = {
  name: 'response_value_mismatch',
  severity: 'medium',
  title: 'A response value differs from the spec',
  advice:
    "Send a value within the documented enum, bounds, pattern and format, or change the spec. Go's zero value counts.",
  raise: (operation) => [
    ...(successShapesOf(operation).some(hasRules) ? [{}] : []),
    ...provokableErrorsOf(operation).flatMap(({ status, shape }) => (hasRules(shape) ? { status } : [])),
  ],
  plan: planBodyTest,
}
