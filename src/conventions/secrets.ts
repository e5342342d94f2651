// The names under which APIs and settings hold secrets.
import { snake } from '../support/words'

/** Matched against a name in snake_case, here and in the Go runtime. */
export const SECRET_NAMES =
  '(^|_)(pass|password|passwd|passphrase|passcode|pwd|secret|token|jwt|auth|authorization|cookie|credentials?|' +
  'session|signature|otp|pin|cvv|cvc|apikey|(api|access|private|license|subscription)_key)(_|$)'

const secretName = new RegExp(SECRET_NAMES)

/** A name such as `token_type` only speaks of a secret. */
export const ABOUT_SECRET_NAMES =
  '_(type|ttl|length|enabled|required|mode|method|provider|issuer|count|expiry|expires(_in|_at)?)$'

const aboutSecretName = new RegExp(ABOUT_SECRET_NAMES)

export const isSecretName = (name: string): boolean =>
  secretName.test(snake(name)) && !aboutSecretName.test(snake(name))

/** A token against forgery is hidden like a secret, but it identifies nobody, so an anonymous request keeps it. */
export const CSRF_NAMES = 'csrf|xsrf|forgery'

export const isCsrfName = (name: string): boolean => new RegExp(CSRF_NAMES, 'i').test(name)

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
  isSecretName(name) && !ABOUT_A_SECRET.test(snake(name).split('_').at(-1) ?? '')
