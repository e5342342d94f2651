import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { hold } from './leftovers'

export function temporaryFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'contract-gate-')))
}

/** Lends a private folder, and removes it afterwards, on a cancelled run too. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder()
  const remove = hold({ folder })
  try {
    return await use(folder)
  } finally {
    remove()
  }
}
