import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export function temporaryFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'contract-gate-')))
}

/** Lends a private folder, and removes it afterwards, on a cancelled run too. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder()
  const remove = () => {
    try {
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 2 })
    } catch {
      // What the service made undeletable in its HOME is not worth the run's answer.
    }
  }
  process.on('exit', remove)
  try {
    return await use(folder)
  } finally {
    process.off('exit', remove)
    remove()
  }
}
