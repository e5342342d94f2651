import fs from 'node:fs'
import path from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { GateError } from './errors'
import { LIMITS, MIB } from './limits'

/** `name` is what messages call the file. */
export function readText(file: string, name: string): string {
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (!stats || stats.isDirectory()) {
    throw new GateError(`There is no file ${name}.`, 'Paths are relative to working-directory.')
  }
  if (stats.size > LIMITS.fileBytes) {
    throw new GateError(`${name} is over the limit of ${LIMITS.fileBytes / MIB} MiB.`, 'Split it into several files.')
  }
  const bytes = fs.readFileSync(file)
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new GateError(`${name} is not UTF-8 text.`, 'Save it with the UTF-8 encoding.')
  }
}

export function writeFiles(folder: string, files: Iterable<readonly [name: string, text: string]>): void {
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), text)
  }
}
