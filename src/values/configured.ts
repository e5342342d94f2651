import { PASSWORD } from '../conventions/accounts'
import { isCsrfName, isSecretName, passwordsIn } from '../conventions/secrets'
import { splitAtVariables, variable } from '../options/variables'
import { type Dictionary, isDictionary, mapValues } from '../support/collections'
import type { Environment } from '../support/environment'
import type { Secrets } from '../support/secrets'
import { snake } from '../support/words'
import { Template, template, type Value } from './value'
import type { Placeholder } from './wire'

/** Keeps credentials out of the tests, which read them from the environment at run time. */
export class Variables {
  /** What the tests need, by name. */
  readonly values: Environment = {}

  constructor(
    private readonly environment: Environment,
    private readonly secrets: Secrets,
  ) {}

  /** Gives a secret a variable of its own, named after `label`. */
  hold(label: string, secret: string): Placeholder & { placeholder: 'variable' } {
    const stem = `CONTRACT_GATE_${snake(label).toUpperCase().replace(/\W/g, '')}`
    let name = stem
    for (let n = 2; (this.values[name] ?? secret) !== secret; n++) name = `${stem}_${n}`
    this.values[name] = secret
    this.secrets.add(secret)
    return { placeholder: 'variable', name }
  }

  /** For a secret that the tests get only as part of another. */
  conceal(secret: string): void {
    this.secrets.add(secret)
  }

  /** Holds text that has a known secret or a password in it. */
  holdIfSecret(label: string, text: string, isSecret = false): Value {
    const passwords = passwordsIn(text)
    for (const each of passwords) this.secrets.add(each)
    return text !== '' && (isSecret || passwords.length > 0 || this.secrets.hideIn(text) !== text)
      ? template(this.hold(label, text))
      : text
  }

  /** A value of the config file. `captured` gives what an earlier set-up request captured under a name. */
  fromConfig(value: unknown, name: string, captured?: (name: string) => Placeholder | undefined): Value {
    if (Array.isArray(value)) return value.map((each) => this.fromConfig(each, name, captured))
    if (isDictionary(value)) return mapValues(value as Dictionary, (each, key) => this.fromConfig(each, key, captured))
    if (typeof value === 'number' && isSecretName(name)) return new Template([this.hold(name, String(value))], true)
    if (typeof value !== 'string') return (value ?? null) as Value
    const pieces = splitAtVariables(value)
    const whole =
      pieces.length === 1
        ? this.holdIfSecret(name, value, isSecretName(name))
        : template(...pieces.map((piece, index) => (index % 2 ? (captured?.(piece) ?? this.read(piece)) : piece)))
    const key = isSecretName(name) && !isCsrfName(name) && !PASSWORD.test(snake(name))
    return key && whole instanceof Template
      ? template(
          ...whole.parts.map((part) =>
            'placeholder' in part && part.placeholder === 'variable' ? { ...part, key } : part,
          ),
        )
      : whole
  }

  private read(name: string): Placeholder {
    this.values[name] = variable(name, this.environment)
    this.secrets.add(this.values[name])
    return { placeholder: 'variable', name }
  }
}
