import type { Kind } from './kind'
import { requestRows } from './shared/rows'

export const routeMissingFromCode: Kind = {
  name: 'route_missing_from_code',
  severity: 'high',
  title: 'A documented route is missing',
  advice: 'Register the route, or remove the operation from the spec.',
  raise: () => [{}],
  plan: (_claim, operation, planning) => ({
    subject: '',
    fields: { OtherHost: operation.otherHost, Requests: requestRows(planning.steps.route(operation), planning) },
  }),
}
