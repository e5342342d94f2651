import fs from 'node:fs'
import path from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { memoised } from './collections'
import { GateError } from './errors'
import { LIMITS, MIB } from './limits'

export const STANDARD_INPUT = 0

/** `name` is what messages call the file. */
export function readText(file: string | typeof STANDARD_INPUT, name: string): string {
  const stats = file === STANDARD_INPUT ? fs.fstatSync(file) : fs.statSync(file, { throwIfNoEntry: false })
  if (!stats || stats.isDirectory()) {
    throw new GateError(`There is no file ${name}.`, 'Paths are relative to working-directory.')
  }
  const bytes = stats.size > LIMITS.fileBytes ? undefined : fs.readFileSync(file)
  // A pipe has no size until it is read.
  if (!bytes || bytes.length > LIMITS.fileBytes) {
    throw new GateError(`${name} is over the limit of ${LIMITS.fileBytes / MIB} MiB.`, 'Split it into several files.')
  }
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new GateError(`${name} is not UTF-8 text.`, 'Save it with the UTF-8 encoding.')
  }
}

export function writeFiles(folder: string, files: Iterable<readonly [name: string, text: string]>): void {
  const makeFolder = memoised((each: string) => fs.mkdirSync(each, { recursive: true }))
  for (const [name, text] of files) {
    const file = path.join(folder, name)
    makeFolder(path.dirname(file))
    fs.writeFileSync(file, text)
  }
}
