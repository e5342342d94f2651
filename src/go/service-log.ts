import fs from 'node:fs'
import path from 'node:path'
import { LIMITS } from '../support/limits'
import { endOf, KEPT_OUTPUT } from '../support/process-group'

/**
 * The file that takes the service's output. A pipe would wake the gate for every line, and in a
 * file the runtime can look up what was written during a request.
 */
export class ServiceLog {
  readonly descriptor: number
  private wasEmptied = false

  constructor(folder: string) {
    this.descriptor = fs.openSync(path.join(folder, 'output.log'), 'a+', 0o600)
    fs.ftruncateSync(this.descriptor)
  }

  /** Keeps a flood of output from filling the disk. */
  trim(): void {
    if (fs.fstatSync(this.descriptor).size <= LIMITS.outputBytes) return
    fs.ftruncateSync(this.descriptor)
    this.wasEmptied = true
  }

  /** Gives the end of the output. */
  close(): string {
    const start = Math.max(0, fs.fstatSync(this.descriptor).size - KEPT_OUTPUT)
    const bytes = Buffer.alloc(KEPT_OUTPUT)
    const text = bytes.toString('utf8', 0, fs.readSync(this.descriptor, bytes, 0, KEPT_OUTPUT, start))
    fs.closeSync(this.descriptor)
    return start > 0 || this.wasEmptied ? endOf(text) : text
  }
}
