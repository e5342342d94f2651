import { ACCOUNT_NAMES, PASSWORD_NAMES, TOKEN_NAMES } from './accounts'
import { CURSOR_NAMES, ENVELOPE_FIELDS, ENVELOPE_KEYS, LAST_PAGE_NAMES, TALLY_NAMES } from './bodies'
import { OWN_VALUES } from './inputs'
import { ABOUT_SECRET_NAMES, CSRF_NAMES, SECRET_NAMES } from './secrets'

/** What the plan carries to the Go runtime, which lists no names of its own. */
export const CONVENTIONS = {
  secretNames: SECRET_NAMES,
  aboutSecretNames: ABOUT_SECRET_NAMES,
  csrfNames: CSRF_NAMES,
  tokenNames: TOKEN_NAMES,
  passwordNames: PASSWORD_NAMES,
  accountNames: ACCOUNT_NAMES,
  envelopeKeys: ENVELOPE_KEYS,
  envelopeFields: ENVELOPE_FIELDS,
  tallyNames: TALLY_NAMES,
  ownValues: OWN_VALUES,
  lastPageNames: LAST_PAGE_NAMES,
  cursorNames: CURSOR_NAMES,
}
