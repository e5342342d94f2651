import fs from 'node:fs'
import path from 'node:path'
import { LIMITS } from '../support/limits'
import { endOf, KEPT_OUTPUT } from '../support/process-group'

/**
 * The file that takes the service's output. In a file, what was written during one request can be looked up.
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

  get size(): number {
    return fs.fstatSync(this.descriptor).size
  }

  /** Gives the end of what was written from an offset on. */
  since(offset = 0): string {
    const start = Math.max(offset, this.size - KEPT_OUTPUT)
    const bytes = Buffer.alloc(KEPT_OUTPUT)
    const text = bytes.toString('utf8', 0, fs.readSync(this.descriptor, bytes, 0, KEPT_OUTPUT, start))
    return start > offset || (offset === 0 && this.wasEmptied) ? endOf(text) : text
  }

  close(): void {
    fs.closeSync(this.descriptor)
  }
}
