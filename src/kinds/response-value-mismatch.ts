import { ITEMS, shapesUnder } from '../spec/fields'
import { successShapesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import { valueRulesOf } from '../spec/value-rules'
import type { Kind } from './kind'
import { type BodyRule, planBodyClaim } from './shared/body-judge'
import { provokableErrorsOf } from './shared/errors'
import { subjectAt } from './shared/observations'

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
  plan: (claim, operation, planning) => planBodyClaim(VALUES, claim, operation, planning),
}

const VALUES: BodyRule = {
  aspect: 'value',
  held: (observation) =>
    observation
      ? `The value of ${subjectAt(observation.path)} is as documented.`
      : 'Every value that was sent keeps to its enum, bounds, pattern and format.',
  needsJson: () => false,
  excuses({ breach: { path = [] }, value }, evidence, found) {
    const isSupplied = value !== undefined && evidence.wasSupplied(path.findLast((key) => key !== ITEMS) ?? '', value)
    if (isSupplied)
      found.untested(
        `${subjectAt(path)} breaks its schema with a value that the gate sent. Give it one that fits under values.`,
      )
    return isSupplied
  },
}
