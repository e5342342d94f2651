// The names under which APIs and settings hold secrets.
import { snake } from '../support/words'

/** Matched against a name in snake_case. */
const SECRET_NAME =
  /(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)/

/** A name such as `token_type` only speaks of a secret. */
const ABOUT_SECRET_NAME =
  /_(type|ttl|length|enabled|required|mode|method|provider|issuer|count|expiry|expires(_in|_at)?)$/

export const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(snake(name)) && !ABOUT_SECRET_NAME.test(snake(name))

/** A token against forgery is hidden like a secret, but it identifies nobody, so an anonymous request keeps it. */
export const isCsrfName = (name: string): boolean => /csrf|xsrf|forgery/i.test(name)

/** The passwords in a command line or a connection string: `user:password@`, `PASSWORD=…` and `--token …`. */
export function passwordsIn(command: string): string[] {
  const text = command.slice(0, 8000)
  const inAddress = [...text.matchAll(/(?:^|[\s='"/])[\w.-]*:([^/@\s]+)@/g)].map(([, password = '']) => password)
  const named = [...text.matchAll(/(?<![\w.-])(?=(?:-+([\w.-]+) +|([\w.-]+)=)["']?([^-$\s"'&;][^\s"'&;]*))/g)].flatMap(
    ([, flag, key, value = '']) => (holdsSecret(flag ?? key ?? '') && !/^(true|false)$/.test(value) ? value : []),
  )
  return [...inAddress, ...named]
}

const ABOUT_A_SECRET =
  /^(name|header|url|uri|type|mode|method|path|file|dir|provider|issuer|domain|ttl|length|enabled)$/

/** For a setting: `SESSION_COOKIE_NAME` only speaks of a secret. */
export const holdsSecret = (name: string): boolean =>
  (isSecretName(name) || SECRET_SETTING.test(snake(name))) && !ABOUT_A_SECRET.test(snake(name).split('_').at(-1) ?? '')

/** In a setting these are secrets, where in an API a `key` is mostly an id. */
const SECRET_SETTING = /(^|_)(key|salt|pepper|pw)$|(password|secret|token)$/
