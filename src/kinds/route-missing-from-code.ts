import type { Kind } from './kind'

export const routeMissingFromCode: Kind = {
  name: 'route_missing_from_code',
  severity: 'high',
  title: 'A documented route is missing',
  advice: 'Register the route, or remove the operation from the spec.',
  plan: (_claim, operation, steps) => ({ subject: '', steps: steps.route(operation) }),
}
