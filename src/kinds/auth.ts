import { inputsOf } from '../requests/inputs'
import { isPublic } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { isSecretName } from '../support/secrets'
import type { Kind } from './kind'

export const auth: Kind = {
  name: 'auth_mismatch',
  severity: 'critical',
  title: 'Authentication differs from the spec',
  advice: "Put the route behind the documented authentication, or correct the operation's security.",
  plan(_claim, operation, steps, spec) {
    const anonymous = steps.anonymous(operation)
    if (isPublic(operation)) {
      const secrets = inputsOf(operation).filter(({ path }) => isSecretName(path.at(-1) ?? ''))
      const takesCredential = secrets.some(({ parameter }) => parameter?.required && parameter.in !== 'path')
      const holdsPassword = secrets.some((each) => !each.parameter || each.required)
      const signs = [
        ...(takesCredential ? [] : ['OnlyCredentialsPass']),
        ...(holdsPassword ? [] : ['RefusalIsUndocumented']),
      ]
      return { subject: '', public: true, anonymous, signs }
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
    return {
      subject: '',
      public: false,
      anonymous,
      madeUp: operation.security.map((names) => steps.madeUp(operation, names)),
      documented: `that ${operation.security.map((names) => names.join(' and ')).join(' or ')} is required`,
    }
  },
}
