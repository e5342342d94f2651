// What a service that does not start seems to lack.

import type { Target } from '../go/target'
import { uniqueBy } from '../support/collections'

interface Database {
  name: string
  driver: RegExp
  port: number
  image: string
  env?: Record<string, string>
  health: string
  url: string
}

const DATABASES: Database[] = [
  {
    name: 'postgres',
    driver: /lib\/pq$|jackc\/pgx/,
    port: 5432,
    image: 'postgres:17',
    env: { POSTGRES_HOST_AUTH_METHOD: 'trust' },
    health: 'pg_isready',
    url: 'postgres://postgres@127.0.0.1:5432/postgres?sslmode=disable',
  },
  {
    name: 'mysql',
    driver: /go-sql-driver\/mysql$/,
    port: 3306,
    image: 'mysql:8',
    env: { MYSQL_ALLOW_EMPTY_PASSWORD: 'yes', MYSQL_DATABASE: 'test' },
    health: '"mysqladmin ping"',
    url: 'root@tcp(127.0.0.1:3306)/test',
  },
  {
    name: 'redis',
    driver: /go-redis|redigo/,
    port: 6379,
    image: 'redis:7',
    health: '"redis-cli ping"',
    url: 'redis://127.0.0.1:6379',
  },
  {
    name: 'mongo',
    driver: /mongo-driver/,
    port: 27017,
    image: 'mongo:8',
    health: '"mongosh --eval 1"',
    url: 'mongodb://127.0.0.1:27017',
  },
]

const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|\bDSN\b/g
const CONNECTION = /^(\w+_)?(DATABASE|DB|POSTGRES|PG|MYSQL|REDIS|MONGO|MONGODB)_(URL|URI|DSN|SOURCE)$|^DSN$/

export interface Needs {
  /** For the job's `services:` and the step's `env:`. */
  services: Record<string, object>
  env: Record<string, string>
}

/** From what the service said as it stopped, the drivers that it links, and the variables that it names. */
export function needsOf(output: string, { linked }: Target, strings: string[]): Needs {
  const asked = uniqueBy(output.match(VARIABLE) ?? []).filter((name) => process.env[name] === undefined)
  const drivers = DATABASES.filter(({ driver }) => linked.some(({ ImportPath }) => driver.test(ImportPath)))
  const named = DATABASES.filter(({ name, port }) => output.toLowerCase().includes(name) || output.includes(`:${port}`))
  const speaksOfDatabase = /connect|database|dial|\bdb\b/i.test(output) || asked.some((name) => CONNECTION.test(name))
  const databases = named.length > 0 ? named : speaksOfDatabase ? drivers.slice(0, 1) : []
  const variables = uniqueBy([
    ...asked,
    ...(databases.length > 0 ? strings.filter((each) => CONNECTION.test(each)) : []),
  ])
  const urlFor = (variable: string) =>
    CONNECTION.test(variable)
      ? (databases.find(({ name }) => variable.toLowerCase().includes(name)) ?? databases[0])?.url
      : undefined
  return {
    services: Object.fromEntries(
      databases.map(({ name, image, env, port, health }) => [
        name,
        {
          image,
          ...(env && { env }),
          ports: [`${port}:${port}`],
          options: `--health-cmd ${health} --health-interval 2s --health-retries 30`,
        },
      ]),
    ),
    env: Object.fromEntries(variables.map((name) => [name, urlFor(name) ?? `\${{ secrets.${name} }}`])),
  }
}
