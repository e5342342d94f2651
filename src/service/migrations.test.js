import { expect, it } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { findMigrations } from './migrations'

const [UP, DOWN] = ['CREATE TABLE notes (id int);', 'DROP TABLE notes;']

function found(files, chosen) {
  const root = write(folder(), files)
  return findMigrations(root, root, chosen)
}

it.each([
  ['goose', { 'db/1_a.sql': `-- +goose Up\n${UP}\n-- +goose Down\n${DOWN}` }],
  ['dbmate, saved on Windows', { 'db/1_a.sql': `\uFEFF-- migrate:up\r\n${UP}\r\n-- migrate:down\r\n${DOWN}` }],
  ['golang-migrate', { 'db/1_a.up.sql': UP, 'db/1_a.down.sql': DOWN }],
  ['Atlas', { 'db/20240101_a.sql': UP, 'db/atlas.sum': 'h1:' }],
  ['a plain schema beside queries', { 'db/schema.SQL': UP, 'db/queries.sql': DOWN }],
  ['a folder for each dialect', { 'db/1.sql': UP, 'migrations/mysql/1.sql': `${UP}${DOWN}` }],
])('takes only the way up from %s', (_, files) => {
  const { from, steps, tables } = found(files)
  expect([from, tables, steps.length]).toEqual(['db', ['notes'], 1])
  expect(steps[0].sql).not.toContain(DOWN)
})

it('orders the steps by number, and keeps the seed apart', () => {
  const { steps, seeds } = found({ 'db/10_b.sql': 'SELECT 1;', 'db/9_a.sql': UP, 'db/seeds/users.sql': 'SELECT 2;' })
  expect([...steps, ...seeds].map(({ file }) => file)).toEqual(['db/9_a.sql', 'db/10_b.sql', 'db/seeds/users.sql'])
})

it('obeys the option', () => {
  const files = { 'migrations/1.sql': UP, 'other/schema.sql': UP }
  expect([found(files, 'other').from, found(files, 'none')]).toEqual(['other', undefined])
  expect(() => found(files, 'typo')).toThrow('migrations: there is no typo.')
})
