// The names of accounts, logins and what they issue. Patterns are matched against snake_case.

export const PASSWORD = /(^|_)(password|passwd|passphrase|pass|pwd)(_?(confirm\w*|again|repeat|\d))?$/

export const LOGIN = /(^|_)(log_?in|sign_?in|authenticate|authentication|auth|sessions?|tokens?)$/

export const REGISTER = /(^|_)(register|registrations?|sign_?up|users?|accounts?|members?|customers?)$/

export const IDENTITY = /^(user_?name|user|login|identifier|identity|account|e?_?mail(_address)?|name|phone|handle)$/

export const ENDS_LOGIN = /(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/

export const SELF = /^(me|self|user|account|profile|current_user|sessions?|tokens?)$/

export const LOGOUT = /(^|_)(log_?out|log_?off|sign_?out)(_|$)/

// These are plain names, without case or separators, and the likeliest comes first.
export const PASSWORD_NAMES = ['password', 'pass', 'passwd', 'pwd']
export const ACCOUNT_NAMES = ['username', 'user', 'login', 'email', 'name']
export const TOKEN_NAMES =
  'accesstoken token jwt authtoken bearertoken jwttoken idtoken sessiontoken apikey apitoken session sessionid access key'.split(
    ' ',
  )
