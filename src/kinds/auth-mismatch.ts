import { isSecretName } from '../conventions/secrets'
import { inputsOf } from '../requests/inputs'
import { isPublic } from '../spec/model'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { requestRows } from './shared/rows'

export const auth: Kind = {
  name: 'auth_mismatch',
  severity: 'critical',
  title: 'Authentication differs from the spec',
  advice: "Put the route behind the documented authentication, or correct the operation's security.",
  inPlainSweep: true,
  raise: () => [{}],
  plan(_claim, operation, planning) {
    const { steps, spec } = planning
    const anonymous = steps.anonymous(operation)
    if (isPublic(operation)) {
      const secrets = inputsOf(operation).filter(({ path }) => isSecretName(path.at(-1) ?? ''))
      const fields = {
        TakesCredential: secrets.some(({ parameter }) => parameter?.required && parameter.in !== 'path'),
        HoldsPassword: secrets.some((each) => !each.parameter || each.required),
        Requests: requestRows([anonymous], planning),
      }
      return { subject: '', fields }
    }
    if (
      operation.security.some((names) =>
        names.every((name) => spec.schemes.some((each) => each.name === name && each.type === 'certificate')),
      )
    ) {
      throw new Unverifiable(
        'not_reached',
        'Client certificates are checked before the handler, where the gate cannot see them.',
      )
    }
    const madeUp = operation.security.map((names) => steps.madeUp(operation, names))
    const Security = { of: 'Requirement', rows: operation.security.map((Schemes) => ({ Schemes })) }
    return { subject: '', fields: { Security, Requests: requestRows([anonymous, ...madeUp], planning) } }
  },
}
