// What a rule of a validator asks of a value. The names are those of go-playground/validator.

import type { Shape } from '../spec/shape'
import { own } from '../support/collections'
import type { Correction } from './corrections'
import { phoneNumber } from './reserved'
import { digits, letters, template, time, type Value } from './value'

type Sort = 'string' | 'number' | 'array' | 'boolean'

export const sortOf = (shape: Shape): Sort => {
  const [type] = shape.types
  return type === 'integer' || type === 'number' ? 'number' : type === 'array' || type === 'boolean' ? type : 'string'
}

const BOUNDS = {
  string: ['minLength', 'maxLength'],
  number: ['minimum', 'maximum'],
  array: ['minItems', 'maxItems'],
  boolean: [],
}

const FORMATS: Record<string, string> = {
  email: 'email',
  url: 'uri',
  uri: 'uri',
  http_url: 'uri',
  uuid: 'uuid',
  uuid4: 'uuid',
  ip: 'ipv4',
  ipv4: 'ipv4',
  ipv6: 'ipv6',
  hostname: 'hostname',
  fqdn: 'hostname',
  base64: 'byte',
}
const PATTERNS: Record<string, string> = {
  alpha: '^[a-z]+$',
  alphanum: '^[a-z\\d]+$',
  numeric: '^[1-9]\\d*$',
  number: '^[1-9]\\d*$',
  lowercase: '^[a-z]+$',
  uppercase: '^[A-Z]+$',
  hexadecimal: '^[\\da-f]+$',
}
const VALUES: Record<string, () => Value> = {
  e164: () => phoneNumber('+1'),
  hexcolor: () => '#336699',
  iso3166_1_alpha2: () => 'US',
  iso3166_1_alpha3: () => 'USA',
  iso4217: () => 'USD',
  timezone: () => 'UTC',
  cidr: () => '192.0.2.0/24',
  mac: () => '00:00:5e:00:53:01',
  isbn: () => '9780306406157',
  isbn13: () => '9780306406157',
  isbn10: () => '0306406152',
  credit_card: () => '4242424242424242',
  bcp47_language_tag: () => 'en',
  cron: () => '0 0 * * *',
  ulid: () => template('01ARZ3NDEKTSV4RRFF', digits(8)),
  json: () => '{}',
  semver: () => '1.0.0',
  latitude: () => 51.5,
  longitude: () => 0.12,
  future: () => time(30, 'date-time'),
  past: () => time(-30, 'date-time'),
}

/** A time as Go's reference layout writes it. */
function inLayout(layout: string): Value {
  if (layout === '2006-01-02') return time(2, 'date')
  if (layout.startsWith('2006-01-02T15:04:05Z')) return time(2, 'date-time')
  return layout
    .replace('2006', '2030')
    .replace(/Z07:?00/, 'Z')
    .replace(/-07(:?00)$/, '+00$1')
}

/** `argument` is what follows the = of a tag. A message may name the rule without it. */
export function correctionOf(rule: string, argument: string | undefined, sort: Sort): Correction | undefined {
  if (rule === 'unique') return sort === 'array' ? undefined : { unique: true }
  const [least, most] = BOUNDS[sort]
  const bound = (keyword: string | undefined, value: number) =>
    keyword && Number.isFinite(value) ? { schema: { [keyword]: value } } : undefined
  const given = argument === undefined ? undefined : Number(argument)
  const typed = (text: string) => (sort === 'number' ? Number(text) : text)
  switch (rule) {
    case 'required':
      // A validator takes Go's zero value for a missing one.
      return { include: true, schema: sort === 'array' ? { minItems: 1 } : { not: { enum: [0, false, ''] } } }
    case 'min':
    case 'gte':
      return bound(least, given ?? (sort === 'array' ? 2 : 24))
    case 'gt':
      return bound(least, (given ?? 0) + 1)
    case 'max':
    case 'lte':
      return bound(most, given ?? (sort === 'string' ? 5 : 1))
    case 'lt':
      return bound(most, (given ?? 2) - 1)
    case 'len':
      return least && most && given ? { schema: { [least]: given, [most]: given } } : undefined
    case 'eq':
    case 'oneof':
      return argument
        ? {
            value:
              sort === 'boolean'
                ? argument === 'true'
                : typed(argument.match(/'([^']*)'|\S+/)?.findLast(Boolean) ?? ''),
          }
        : undefined
    case 'datetime':
      return argument ? { value: inLayout(argument) } : undefined
    case 'startswith':
    case 'contains':
    case 'containsany':
      return argument ? { value: template(argument, letters(6)) } : undefined
    case 'endswith':
      return argument ? { value: template(letters(6), argument) } : undefined
    case 'pattern':
      return { schema: { pattern: argument } }
  }
  const [format, pattern, value] = [own(FORMATS, rule), own(PATTERNS, rule), own(VALUES, rule)]
  return format ? { schema: { format } } : pattern ? { schema: { pattern } } : value && { value: value() }
}
