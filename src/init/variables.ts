// Values for the variables that a test instance needs.

import { holdsSecret } from '../conventions/secrets'
import { snake } from '../support/words'
import { CONTAINERS } from './containers'

const OF_POSTGRES = /(^|_)(db|database|postgres|postgresql|pg|psql|sql)(_|$)|^dsn$|^db[a-z]+$/
/** What the gate tells every service of its database, by the last word of another name for it. */
const POSTGRES_PARTS: [RegExp, string][] = [
  [/(url|uri|dsn|source|addr|connection_string|conn_str|conn_string)$/, '${DATABASE_URL}'],
  [/host(name)?$/, '${PGHOST}'],
  [/port$/, '${PGPORT}'],
  [/user(_?name)?$/, '${PGUSER}'],
  [/(pass|password|pwd)$/, '${PGPASSWORD}'],
  [/(name|_database|_db)$/, '${PGDATABASE}'],
  [/ssl_?(mode)?$/, '${PGSSLMODE}'],
]

/** Exactly 32 characters, which ciphers and PASETO insist on. */
const TEST_SECRET = 'test-only-0123456789abcdefghijkl'

const BY_NAME: [RegExp, string][] = [
  [/port$/, '8080'],
  [/host$/, '127.0.0.1'],
  [/(addr|address)$/, '127.0.0.1:8080'],
  [/(url|uri|origins?|endpoint)$/, 'http://127.0.0.1:8080'],
  [/(duration|timeout|ttl|expiry|expires_in|expiration|interval)$/, '1h'],
  [/(minutes|seconds|hours|days|size|limit|count|max\w*|cost)$/, '10'],
  [/(^|_)(e_?mail|from)$/, 'gate@example.com'],
  [/(enabled?|debug)$/, 'false'],
  [/(^|_)(env|environment)$/, 'development'],
  [/level$/, 'info'],
]

/** For a variable that says where a store is. The gate's own names need no value. */
export function storeValueOf(name: string, hint: string | undefined, hasPostgres: boolean): string | undefined {
  const spelt = snake(name)
  const container = CONTAINERS.find((each) => spelt.includes(each.name))
  if (container && /(url|uri|dsn)$/.test(spelt)) return container.url
  if (container && /host$/.test(spelt)) return hint?.includes(':') ? `127.0.0.1:${container.port}` : '127.0.0.1'
  if (container)
    return /addr(ess)?$/.test(spelt)
      ? `127.0.0.1:${container.port}`
      : /port$/.test(spelt)
        ? String(container.port)
        : /pass(word)?$/.test(spelt)
          ? ''
          : undefined
  const isOfPostgres =
    hasPostgres &&
    OF_POSTGRES.test(spelt) &&
    !/^(PG[A-Z]+|DATABASE_URL)$/.test(name) &&
    !/test|migrat|replica|read/.test(spelt)
  return isOfPostgres ? POSTGRES_PARTS.find(([part]) => part.test(spelt))?.[1] : undefined
}

export const isOwnSecret = (name: string): boolean =>
  holdsSecret(name) &&
  /secret|salt|pepper|(jwt|sign\w*|session|cookie|symmetric|encrypt\w*|paseto|hash)_?key/i.test(name) &&
  !/client|oauth|aws|google|github|stripe|smtp|s3|webhook|_file$/i.test(name)

export const madeUpValueOf = (name: string): string =>
  holdsSecret(name) ? TEST_SECRET : (BY_NAME.find(([words]) => words.test(snake(name)))?.[1] ?? 'test')
