import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { hold } from './leftovers'

const nameIn = (root = process.env.RUNNER_TEMP || os.tmpdir()) =>
  path.join(fs.realpathSync(root), `contract-gate-${randomBytes(6).toString('hex')}`)

export function temporaryFolder(folder = nameIn()): string {
  fs.mkdirSync(folder, { mode: 0o700 })
  return folder
}

/** Lends a private folder, and removes it afterwards, on a cancelled run too. */
export async function withScratch<T>(use: (folder: string) => Promise<T>, root?: string): Promise<T> {
  const folder = nameIn(root)
  // Held before it is made, since a cancel can stop this thread between any two lines.
  const remove = hold({ folder })
  try {
    return await use(temporaryFolder(folder))
  } finally {
    remove()
  }
}
