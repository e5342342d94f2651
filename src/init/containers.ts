// The stores that a workflow runs under `services:`.

import type { Dictionary } from '../support/collections'
import type { Environment } from '../support/environment'

interface Container {
  name: string
  port: number
  /** The Go package that talks to it. */
  driver: RegExp
  image: string
  env?: Environment
  health: string
  url: string
}

export const CONTAINERS: Container[] = [
  {
    name: 'mysql',
    port: 3306,
    driver: /go-sql-driver\/mysql$/,
    image: 'mysql:8',
    env: { MYSQL_ALLOW_EMPTY_PASSWORD: 'yes', MYSQL_DATABASE: 'test' },
    health: '"mysqladmin ping"',
    url: 'root@tcp(127.0.0.1:3306)/test?parseTime=true',
  },
  {
    name: 'redis',
    port: 6379,
    driver: /go-redis|redigo/,
    image: 'redis:7',
    health: '"redis-cli ping"',
    url: 'redis://127.0.0.1:6379',
  },
  {
    name: 'mongo',
    port: 27017,
    driver: /mongo-driver/,
    image: 'mongo:8',
    health: '"mongosh --eval 1"',
    url: 'mongodb://127.0.0.1:27017',
  },
]

export const POSTGRES_DRIVER = /lib\/pq$|jackc\/pgx|go-pg\/pg|pgdriver$/
export const SQLITE_DRIVER = /sqlite3?$/

/** `settings` is the text of the service's config files, one of which may give Redis a password that the container must then have. */
export function serviceBlockOf({ name, image, env, port, health }: Container, settings: string): Dictionary {
  const password =
    name === 'redis'
      ? settings.match(/^redis:\s*\n(?:[ \t]+.*\n)*?[ \t]+password:[ \t]*["']?([\w.@-]+)/im)?.[1]
      : undefined
  // A job cannot give a container arguments, and only this image reads them from a variable.
  const chosen = password
    ? { image: 'redis/redis-stack-server:7.4.0-v3', env: { REDIS_ARGS: `--requirepass ${password}` } }
    : { image, env }
  return {
    image: chosen.image,
    ...(chosen.env && { env: chosen.env }),
    ports: [`${port}:${port}`],
    options: `--health-cmd ${health} --health-interval 2s --health-retries 30`,
  }
}
