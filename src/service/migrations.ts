// Finding the SQL that makes a service's schema.

import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { groupBy, memoised, uniqueBy } from '../support/collections'
import { StartError } from '../support/errors'
import { isInside } from '../support/paths'
import { readText } from '../support/text-file'

export interface Migrations {
  /** The folder or the file, from the working directory. */
  from: string
  /** What each file does on the way up, in order. */
  steps: { file: string; sql: string }[]
  seeds: { file: string; sql: string }[]
  /** The names of the tables that they create. */
  tables: string[]
  /** Those that a container's start-up script would have created are among them. */
  extensions: string[]
}

const IGNORED = ['**/{node_modules,vendor,testdata,.git}/**']
const OTHER_DIALECT = /mysql|maria|sqlite|mssql|sqlserver|oracle|clickhouse|cassandra|spanner/i
const SEED = /seed|fixture|sample_?data|demo_?data/i
const GOES_DOWN = /[._-](down|undo|rollback)\.sql$|(^|\/)(down\.sql$|U\d[\d_.]*__)/i
/** As goose, sql-migrate, dbmate and tern write it. */
const DOWN_MARK = /^\s*(--\s*(\+goose\s+down|\+migrate\s+down|migrate:down)|-+ create above \/ drop below -+)/im
const CREATES_TABLE = /create\s+table\s+(?:if\s+not\s+exists\s+)?(?:[\w"]+\.)?"?(\w+)/gi

/** `chosen` is the `migrations` option: a folder, a file or `none`. Without it, the module and then the repository are searched. */
export function findMigrations(directory: string, root: string, chosen?: string): Migrations | undefined {
  if (chosen === 'none') return undefined
  const sqlIn = (cwd: string) =>
    globSync('**/*.sql', { cwd, ignore: IGNORED, absolute: true, caseSensitiveMatch: false }).sort((a, b) =>
      a.localeCompare(b, 'en', { numeric: true }),
    )
  const upOf = memoised((file: string) => ({
    file: path.relative(directory, file),
    sql: readText(file, file).split(DOWN_MARK)[0] ?? '',
  }))
  const tablesIn = (files: string[]) =>
    uniqueBy(
      files.flatMap((file) => [...upOf(file).sql.matchAll(CREATES_TABLE)].map(([, name = '']) => name.toLowerCase())),
    )
  const all = sqlIn(root).filter((file) => !GOES_DOWN.test(file))
  const isSeed = (file: string) =>
    SEED.test(path.basename(path.dirname(file))) ||
    (SEED.test(path.basename(file)) && !/^V?\d/.test(path.basename(file)))
  // Prisma and Diesel give each step a folder of its own.
  const folderOf = (file: string) =>
    /^(up|migration)\.sql$/.test(path.basename(file)) ? path.dirname(path.dirname(file)) : path.dirname(file)
  const groups = [
    ...groupBy(
      all.filter((file) => !isSeed(file)),
      folderOf,
    ),
  ].map(([folder, files]) => {
    const numbered = files.filter((file) => /^V?\d/.test(path.relative(folder, file)))
    return {
      folder,
      files: numbered.length > 0 ? numbered : files.filter((file) => tablesIn([file]).length > 0),
      isNumbered: numbered.length > 0,
    }
  })
  const scoreOf = ({ folder, files, isNumbered }: (typeof groups)[number]) => {
    const name = path.relative(root, folder)
    return (
      8 * Number(isInside(directory, folder)) +
      4 * Number(/postgres|pg|psql/i.test(name)) +
      4 * Number(/migrat/i.test(name)) +
      3 * Number(isNumbered) -
      16 * Number(/(^|\/)(tests?|examples?)(\/|$)/.test(name)) +
      tablesIn(files).length / 1000
    )
  }
  const named = chosen && path.resolve(directory, chosen)
  if (named && !fs.existsSync(named))
    throw new StartError(
      `migrations: there is no ${chosen}.`,
      'Name a folder or a file of SQL, from working-directory, or none.',
    )
  const found = named
    ? { folder: named, files: all.filter((file) => isInside(named, file) && !isSeed(file)) }
    : groups
        .filter(({ folder, files }) => !OTHER_DIALECT.test(path.relative(root, folder)) && tablesIn(files).length > 0)
        .sort((a, b) => scoreOf(b) - scoreOf(a))[0]
  if (!found) return undefined
  const near = [found.folder, path.dirname(found.folder)]
  const seeds = all.filter(
    (file) =>
      SEED.test(path.relative(root, file)) &&
      !found.files.includes(file) &&
      [path.dirname(file), path.dirname(path.dirname(file))].some((each) => near.includes(each)),
  )
  const extensions = all.flatMap((file) =>
    [...upOf(file).sql.matchAll(/create\s+extension\s+(?:if\s+not\s+exists\s+)?"?([\w-]+)/gi)].map(
      ([, name = '']) => name,
    ),
  )
  const ownExtensions = found.files.flatMap((file) =>
    extensions.filter((name) => new RegExp(`create\\s+extension[^;]*${name}`, 'i').test(upOf(file).sql)),
  )
  const implied = found.files.some((file) => /uuid_generate_v/i.test(upOf(file).sql)) ? ['uuid-ossp'] : []
  return {
    from: path.relative(directory, found.folder) || '.',
    steps: found.files.map(upOf),
    seeds: seeds.map(upOf),
    tables: tablesIn(found.files),
    extensions: uniqueBy([...extensions, ...implied]).filter((name) => !ownExtensions.includes(name)),
  }
}
