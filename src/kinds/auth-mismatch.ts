import { isSecretName } from '../conventions/secrets'
import { inputsOf } from '../requests/inputs'
import type { Operation } from '../spec/model'
import { isPublic } from '../spec/model'
import { Unverifiable } from '../support/errors'
import type { Cell, Kind, Planning } from './kind'
import { requestRow, requestRows } from './shared/rows'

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
        TakesCredential: operation
          .inputs()
          .parameters.some((each) => each.required && each.in !== 'path' && isSecretName(each.name)),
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
    return {
      subject: '',
      fields: {
        Security,
        Partial: { of: 'Partial', rows: partialRows(operation, planning) },
        Requests: requestRows([anonymous, ...madeUp], planning),
      },
    }
  },
}

/** Where several schemes are needed at once, a request that leaves out each in turn. */
function partialRows(operation: Operation, planning: Planning): Record<string, Cell>[] {
  const placeOf = (name: string) => planning.spec.schemes.find((each) => each.name === name)?.key.toLowerCase()
  return operation.security.flatMap((names) =>
    names.flatMap((Without) => {
      const held = names.filter((each) => each !== Without)
      const isEnough = operation.security.some((others) => others.every((each) => held.includes(each)))
      // Two schemes in one header are one credential.
      if (held.length === 0 || isEnough || held.some((each) => placeOf(each) === placeOf(Without))) return []
      return { Without, ...requestRow(planning.steps.holdingOnly(operation, held), planning) }
    }),
  )
}
