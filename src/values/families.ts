import { PASSWORD } from '../conventions/accounts'
import { PHONE } from '../conventions/inputs'
import { memoised } from '../support/collections'
import { snake } from '../support/words'
import { phoneNumber } from './reserved'
import { digits, hex, letters, numeric, template, time, uuid, type Value } from './value'

/** What a name suggests: values to try, best first. Each is checked against the schema before use. */
interface Family {
  names: RegExp
  values(context: { isFilter: boolean }): Value[]
  /** Must differ from call to call, so that even an example is freshened. */
  unique?: true
  /** Any text will do, so its length can be probed. */
  prose?: true
}

const moments = (days: number): Value[] => [time(days, 'date-time'), time(days, 'date'), time(days, 'unix')]
const fixed =
  (...values: Value[]) =>
  () =>
    values

export const email = (): Value => template('gate', letters(8), '@example.com')
export const password = (): Value[] => [
  template('Gate-7', letters(10, 'password'), '!Z'),
  template('Gate7', letters(7, 'short password')),
  template('Ga7!', letters(4, 'shortest password')),
]

// The first match wins, so the narrow families stand before the wide ones.
const FAMILIES: Family[] = [
  { names: PASSWORD, values: password },
  { names: /(^|_)e?_?mail(_address)?$|^(recipient|sender)$/, values: () => [email()], unique: true },
  {
    names: PHONE,
    values: () => ['+1', '', '0', '1'].map(phoneNumber),
  },
  {
    names: /(^|_)(url|uri|link|href|website|homepage|callback|webhook|endpoint|avatar|image|logo)$/,
    values: () => [template('https://example.com/', letters(8))],
    unique: true,
  },
  {
    names: /(^|_)(user_?name|login|handle|nick_?name|user)$/,
    values: () => [template('gate', letters(8)), template('g', letters(5))],
    unique: true,
  },
  { names: /(^|_)(bvn|nin)$/, values: () => [template('22', digits(9)), numeric('22', digits(9))] },
  { names: /(^|_)iban$/, values: fixed('DE89370400440532013000') },
  { names: /(^|_)(bic|swift)(_code)?$/, values: fixed('DEUTDEFF') },
  { names: /(^|_)(card(_(number|no))?|pan)$/, values: fixed('4242424242424242') },
  { names: /(^|_)(cvv|cvc)2?$/, values: fixed('123', 123) },
  { names: /(^|_)(account_(number|no)|nuban)$/, values: () => [template('1', digits(9))] },
  { names: /(^|_)routing_number$/, values: fixed('021000021') },
  { names: /(^|_)sort_code$/, values: fixed('200000') },
  { names: /(^|_)bank_code$/, values: fixed('058') },
  { names: /(^|_)(otp|verification_code)$/, values: () => [template(digits(6))] },
  { names: /(^|_)pin$/, values: () => [template(digits(4)), template(digits(6))] },
  { names: /(^|_)isbn(_?13)?$/, values: fixed('9780306406157') },
  { names: /(^|_)(country|nationality)(_(code|iso))?$/, values: fixed('US', 'USA') },
  { names: /(^|_)(currency|ccy)(_code)?$/, values: fixed('USD', 'EUR', 'usd') },
  { names: /(^|_)(locale|language|lang)(_code)?$/, values: fixed('en', 'en-US') },
  { names: /(^|_)(time_?zone|tz)$/, values: fixed('UTC') },
  { names: /(^|_)(zip|postal|post)_?code$|^zip$/, values: fixed('10001', 10001) },
  { names: /(^|_)colou?r$/, values: fixed('#336699', 'blue') },
  { names: /(^|_)(ip|ip_address|ip_addr)$/, values: fixed('192.0.2.1') },
  { names: /(^|_)cidr$/, values: fixed('192.0.2.0/24') },
  { names: /(^|_)(host|host_?name|domain)$/, values: () => [template(letters(8), '.example.com')], unique: true },
  { names: /(^|_)(cron|schedule)$/, values: fixed('0 0 * * *') },
  { names: /(^|_)(mime|content|media)_type$/, values: fixed('text/plain') },
  { names: /(^|_)file_?name$/, values: () => [template(letters(8), '.txt')], unique: true },
  { names: /(^|_)json$/, values: fixed('{}') },
  { names: /(^|_)version$/, values: fixed('1.0.0', 1) },
  { names: /(^|_)(amount|price|total|balance|cost|fee)(_(cents|minor|kobo))?$/, values: fixed('100.00', '100', 100) },
  { names: /(^|_)(percent|percentage)$/, values: fixed(100, '100') },
  { names: /(^|_)(limit|per_page|page_size|size)$/, values: fixed(10, '10') },
  { names: /(^|_)(offset|skip)$/, values: fixed(0, '0') },
  { names: /(^|_)(quantity|qty|count|page|seconds|number)$/, values: fixed(1, '1') },
  { names: /(^|_)(duration|ttl|interval|timeout|expires_in)$/, values: fixed('1h', 3600) },
  { names: /(^|_)age$/, values: fixed(30) },
  { names: /(^|_)exp(iry|iration)?_year$/, values: fixed(2040, '2040') },
  { names: /(^|_)year$/, values: fixed(2020, '2020') },
  { names: /(^|_)month$/, values: fixed(12, '12') },
  { names: /(^|_)port$/, values: fixed(8080, '8080') },
  { names: /(^|_)(lat|latitude)$/, values: fixed(51.5, '51.5') },
  { names: /(^|_)(lon|lng|longitude)$/, values: fixed(0.12, '0.12') },
  { names: /(^|_)(status|http)_code$/, values: fixed(200, '200') },
  { names: /(^|_)(dob|birthday|birthdate|birth|born)(_|$)/, values: fixed('1990-05-17', '1990-05-17T00:00:00Z') },
  {
    names: /(^|_)(starts?|begins?|from|check_?in|departure|valid_from)_?(date|day|on)$|^date_from$|^check_?in$/,
    values: ({ isFilter }) => [time(isFilter ? -30 : 2, 'date'), ...moments(2)],
  },
  {
    names: /(^|_)(ends?|to|due|expiry|expiration|check_?out|return|arrival)_?(date|day|on)$|^date_to$|^check_?out$/,
    values: () => [time(5, 'date'), ...moments(5)],
  },
  {
    names:
      /^(start|starts|begin|begins|since|after)$|(^|_)(start(s|ed)?|begins?|opens?)_?(at|time|ts)$|_(from|after|since|start)$|^not_before$/,
    values: ({ isFilter }) => moments(isFilter ? -30 : 2),
  },
  {
    names:
      /^(end|ends|until|before|deadline|due|expires|expiry|expiration)$|(^|_)(end(s|ed)?|finish(es|ed)?|closes?|expires?|expiry|due)_?(at|time|ts)$|_(to|until|before|end)$/,
    values: () => moments(5),
  },
  {
    names: /(^|_)(created|updated|modified|occurred|issued|published)(_(at|on|time))?$|(^|_)timestamp$/,
    values: () => moments(-1),
  },
  { names: /(^|_)(date|day)$/, values: () => [time(2, 'date'), ...moments(2)] },
  { names: /_at$|(^|_)(time|datetime|when)$/, values: () => moments(2) },
  { names: /(^|_)(uuid|guid|idempotency_key|(request|correlation|trace)_id)$/, values: () => [uuid()], unique: true },
  { names: /(^|_)(hash|sha|checksum|digest)$/, values: () => [template(hex(40)), template(hex(64))] },
  { names: /(^|_)(first|given|last|family|sur)_?name$/, values: fixed('Example'), prose: true },
  {
    names: /(^|_)(name|title|slug|key|sku|reference|ref|label|alias|external_id)$/,
    values: () => [],
    unique: true,
    prose: true,
  },
]

export const familyOf = memoised((name: string) => FAMILIES.find(({ names }) => names.test(snake(name))))

/** A date whose name alone says that it begins or ends a period. */
export function momentsFor(name: string, isFilter: boolean): Value[] {
  if (/^(from|min)(_|$)/.test(snake(name))) return moments(isFilter ? -30 : 2)
  return moments(/^(to|max)(_|$)/.test(snake(name)) ? 5 : 3)
}

export const FORMATS: Record<string, () => Value[]> = {
  email: () => [email()],
  password,
  uuid: () => [uuid()],
  uri: () => [template('https://example.com/', letters(8))],
  url: () => [template('https://example.com/', letters(8))],
  'uri-reference': fixed('/example'),
  hostname: fixed('example.com'),
  ipv4: fixed('192.0.2.1'),
  ipv6: fixed('2001:db8::1'),
  time: fixed('12:00:00Z'),
  duration: fixed('PT1H'),
  byte: fixed('Z2F0ZQ=='),
  decimal: fixed('100.00', 100),
  int32: fixed('1'),
  int64: fixed('1'),
  uint64: fixed('1'),
}
