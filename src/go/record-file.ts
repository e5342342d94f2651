import fs from 'node:fs'
import path from 'node:path'
import type { RunRecord } from '../protocol/records'

/** The file in which one life of the service reports, a record to a line. It is read as it grows, each line once. */
export class RecordFile {
  /** As of the last read. */
  size = 0
  stepsDone = 0
  private readonly records: RunRecord[] = []
  private readonly descriptor: number
  private parsedUpTo = 0

  constructor(folder: string) {
    this.descriptor = fs.openSync(path.join(folder, 'records.jsonl'), 'w+', 0o600)
  }

  /** Takes the lines that have been finished since the last read. */
  read(): void {
    this.size = fs.fstatSync(this.descriptor).size
    const buffer = Buffer.alloc(Math.max(0, this.size - this.parsedUpTo))
    fs.readSync(this.descriptor, buffer, 0, buffer.length, this.parsedUpTo)
    const end = buffer.lastIndexOf('\n') + 1
    this.parsedUpTo += end
    for (const line of buffer.toString('utf8', 0, end).split('\n')) if (line) this.add(line)
  }

  private add(line: string): void {
    try {
      const record: RunRecord = JSON.parse(line)
      this.records.push(record)
      if (record.step) this.stepsDone++
    } catch {
      // A crash cut the line short.
    }
  }

  close(): RunRecord[] {
    this.read()
    fs.closeSync(this.descriptor)
    return this.records
  }
}
