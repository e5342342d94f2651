import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { hold } from './leftovers'

export function temporaryFolder(root = process.env.RUNNER_TEMP || os.tmpdir()): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(root, 'contract-gate-')))
}

/** Lends a private folder, and removes it afterwards, on a cancelled run too. */
export async function withScratch<T>(use: (folder: string) => Promise<T>, root?: string): Promise<T> {
  const folder = temporaryFolder(root)
  const remove = hold({ folder })
  try {
    return await use(folder)
  } finally {
    remove()
  }
}
