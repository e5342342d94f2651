import fs from 'node:fs'
import { expect, it } from 'vitest'
import { folder } from '../../__tests__/helpers/project.js'
import { ServiceLog } from './log'

function logWith(text, where = folder()) {
  const log = new ServiceLog(where)
  fs.writeSync(log.descriptor, text)
  return log
}

it('gives a short output whole, and nothing of an earlier launch', () => {
  const where = folder()
  logWith('earlier\n', where).close()
  const log = logWith('no database\n', where)
  log.trim()
  expect(log.since()).toBe('no database\n')
})

it('gives the end of a long output, less the word that was cut', () => {
  expect(logWith(`${'secret'.repeat(20_000)} last words`).since()).toBe(' last words')
})

it('empties the file after a flood, and goes on', () => {
  const log = logWith(Buffer.alloc(33 * 2 ** 20, 'x'))
  log.trim()
  expect(fs.fstatSync(log.descriptor).size).toBe(0)
  fs.writeSync(log.descriptor, 'cret and more')
  expect(log.since()).toBe(' and more')
})
