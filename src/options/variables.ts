import { own } from '../support/collections'
import type { Environment } from '../support/environment'
import { GateError } from '../support/errors'

/** Splits at each `${NAME}`: the pieces at odd indexes are the names. */
export const splitAtVariables = (text: string): string[] => text.split(/\$\{([A-Za-z_]\w*)\}/)

export function variable(name: string, environment: Environment): string {
  const value = own(environment, name)
  if (value !== undefined) return value
  throw new GateError(
    `The config file reads \${${name}}, which is not set.`,
    "Set it in the step's env. The runner's own tokens cannot be read.",
  )
}

export function expandVariables(text: string, environment: Environment): string {
  return splitAtVariables(text)
    .map((piece, index) => (index % 2 ? variable(piece, environment) : piece))
    .join('')
}
