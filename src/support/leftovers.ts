// What a run must not leave behind. The main thread hears of each, since it tidies up after a cancelled run.

import fs from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { groupBy } from './collections'

/** A folder to remove, or processes to end: those that carry a mark, and those of a group. */
export type Leftover = { folder: string } | { mark: string; group?: number }

export interface Notice {
  leftover: Leftover
  isGone: boolean
}

const held = new Map<string, Leftover>()

export function note({ leftover, isGone }: Notice): void {
  if (isGone) held.delete(JSON.stringify(leftover))
  else held.set(JSON.stringify(leftover), leftover)
}

function tell(notice: Notice): void {
  note(notice)
  parentPort?.postMessage({ contractGate: notice })
}

/** Gives the function that gets rid of it, which may be called more than once. */
export function hold(leftover: Leftover): () => void {
  tell({ leftover, isGone: false })
  return () => {
    if (!held.has(JSON.stringify(leftover))) return
    discard(leftover)
    forget(leftover)
  }
}

/** For what has gone by itself. */
export const forget = (leftover: Leftover): void => tell({ leftover, isGone: true })

/** The processes go first, since they may still be writing into the folders. */
export function discardAll(): void {
  const all = [...held.values()]
  held.clear()
  for (const each of [...all.filter((one) => 'mark' in one), ...all.filter((one) => 'folder' in one)]) discard(each)
}

process.on('exit', discardAll)

function discard(leftover: Leftover): void {
  const steps =
    'folder' in leftover
      ? [() => fs.rmSync(leftover.folder, { recursive: true, force: true, maxRetries: 2 })]
      : [...descendantsOf(leftover.mark), ...(leftover.group ? [-leftover.group] : [])].map(
          (each) => () => process.kill(each, 'SIGKILL'),
        )
  for (const step of steps) {
    try {
      step()
    } catch {
      // The process had ended, or the service made something in its HOME undeletable. Neither is worth the run's answer.
    }
  }
}

/** Marks the descendants of a process, which they inherit even if they leave its group. */
export const MARK = 'CONTRACT_GATE_GROUP'

/** The processes that carry the mark, and their children, which may have cleared it. Only Linux can tell. */
function descendantsOf(mark: string): Set<number> {
  const read = (file: string) => {
    try {
      return fs.readFileSync(file, 'latin1')
    } catch {
      return ''
    }
  }
  const all = fs.existsSync('/proc/self') ? fs.readdirSync('/proc').map(Number).filter(Number.isInteger) : []
  const found = new Set(all.filter((each) => read(`/proc/${each}/environ`).includes(`${MARK}=${mark}`)))
  const parents =
    found.size > 0
      ? groupBy(all, (each) => Number(read(`/proc/${each}/status`).match(/^PPid:\s*(\d+)/m)?.[1]))
      : undefined
  for (const each of found) for (const child of parents?.get(each) ?? []) found.add(child)
  return found
}
