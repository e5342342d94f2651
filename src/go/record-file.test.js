import fs from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { RecordFile } from './record-file'

function opened(earlier = {}) {
  const directory = write(folder(), earlier)
  const file = new RecordFile(directory)
  return { file, append: (content) => fs.appendFileSync(path.join(directory, 'records.jsonl'), content) }
}

it('gives the same records wherever a read falls, inside a character too', () => {
  const records = [{ started: true }, { step: 'GET /größe' }, { debug: '😀' }, { step: 'GET /b' }]
  const bytes = Buffer.from(`\n${records.map((each) => JSON.stringify(each)).join('\n')}\n`)
  const { file, append } = opened()
  for (const byte of bytes) {
    append(Buffer.of(byte))
    file.read()
  }
  expect(file).toMatchObject({ size: bytes.length, stepsDone: 2 })
  expect(file.close()).toEqual(records)
})

it('leaves out a line that a crash cut short', () => {
  const { file, append } = opened()
  append('{"step":"GET /a"}\n{"step":"GE\n{"started":true}\n{"step":"GET /b')
  expect(file.close()).toEqual([{ step: 'GET /a' }, { started: true }])
})

it('holds nothing of an earlier start of the service', () => {
  expect(opened({ 'records.jsonl': '{"finished":true}\n' }).file.close()).toEqual([])
})
