// The names of accounts, logins and what they issue. Patterns are matched against snake_case.

export const PASSWORD = /(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/

export const LOGIN = /(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/

export const REGISTER = /(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/

export const IDENTITY = /^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/

export const ENDS_LOGIN = /(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/

export const SELF = /^(me|self|user|account|profile|current_user|sessions?|tokens?)$/

/** A header in which a proxy tells the service who has logged in: `Remote-User`, `X-Forwarded-Email`, `X-User-Id`. */
export const CALLER_HEADER =
  /(^|_)(user(?!_agent)|username|userid|uid|e?mail|login|identity|principal|subject|caller|actor|consumer|roles?|groups|scopes?|admin)(_|$)/

export const LOGOUT = /(^|_)(log_?out|log_?off|sign_?out)(_|$)/

// These are plain names, without case or separators, and the likeliest comes first.
export const PASSWORD_NAMES = ['password', 'pass', 'passwd', 'pwd']
export const ACCOUNT_NAMES = ['username', 'user', 'login', 'email', 'name']
export const TOKEN_NAMES =
  'accesstoken token jwt authtoken bearertoken jwttoken idtoken sessiontoken apikey apitoken session sessionid access key'.split(
    ' ',
  )

/** A login that says so in its name needs no password to be taken for one. */
export const PLAINLY_LOGIN = /log_?in|sign_?in/
/** So does one whose summary begins like this, or that lets a guest in. */
export const SUMMARY_OF_LOGIN = /^(log|sign)s?_?in(_|$)/
export const GUEST_LOGIN =
  /(^|_)(auth|sessions?|tokens?)_(guest|anonymous)$|(^|_)(guest|anonymous)_(auth|sessions?|tokens?)$/
export const CONFIRMATION = /(^|_)(confirm(ed|ation)?|verif(y|ied|ication)|activat(ed?|ion))(_|$)/
/** What a registration may call the value that confirms it. */
export const CONFIRMATION_NAMES = [
  'verificationcode',
  'confirmationcode',
  'activationcode',
  'verificationtoken',
  'confirmationtoken',
  'activationtoken',
  'code',
  'token',
  'otp',
]

export const ROLE = /(^|_)(roles?|user_type|account_type|access_level)$/
/** The strongest first. */
export const STRONG_ROLES = [
  /super|root/i,
  /admin/i,
  /owner/i,
  /manager|moderator|staff/i,
  /editor|write|seller|author/i,
]

export const WEAK_ROLE = /user|member|customer|viewer|reader|guest|buyer|client|basic/i

/** A field that names some account by what it registered with, as `partner_username` does. */
export const ACCOUNT_FIELD = /(^|_)(username|handle|login|email)$/

/** What an API calls another person, without a last "id". */
export const OTHER_USER =
  /(^|_)(user|username|member|friend|followee|follower|recipient|receiver|assignee|invitee|participant|profile)$/
