// Which files a service may keep data in.
import fs from 'node:fs'
import path from 'node:path'
import { isInside } from '../support/paths'

/** What every program reads, and no service keeps its data in. */
const OF_THE_SYSTEM =
  /^\/(proc|sys|dev|etc|usr\/(local\/)?(share|lib\w*|s?bin|etc|go)|lib\w*|bin|sbin|System|Library|private\/etc)(\/|$)|\/(zoneinfo|certs|run\/secrets|run\/systemd)(\/|\.zip$|$)/

const isOfSystem = (file: string) => OF_THE_SYSTEM.test(file) && !/\.(db|sqlite3?|bolt)$/.test(file)

/** Elsewhere than on Linux, a service may have a store that the gate cannot see. */
export const UNSEEN_STORES = process.platform === 'linux' ? [] : ['files that code in C may have opened']

/** SQLite and other code in C open files without a word to the agent. Only Linux can tell. */
export function openFilesOf(pid: number | undefined): string[] {
  const folder = `/proc/${pid}/fd`
  const targetOf = (descriptor: string) => {
    try {
      return fs.readlinkSync(path.join(folder, descriptor))
    } catch {
      return ''
    }
  }
  try {
    return fs
      .readdirSync(folder)
      .map(targetOf)
      .filter((file) => file.startsWith('/'))
  } catch {
    return []
  }
}

/** The service is running, so a file such as SQLite's journal may go at any moment. */
function realPathIfAny(file: string): string[] {
  try {
    return [fs.realpathSync(file)]
  } catch {
    return []
  }
}

/** The files that a service has opened. It is asked before each risky request, so what is settled is not looked at again. */
export class OpenedFiles {
  readonly all = new Set<string>()
  private readonly unsettled = new Set<string>()

  /** `folder` is the gate's own. */
  constructor(private readonly folder: string) {}

  /** Tells whether the file is new. */
  add(file: string): boolean {
    if (this.all.has(file)) return false
    this.all.add(file)
    if (!isOfSystem(file)) this.unsettled.add(file)
    return true
  }

  /** Those that exist, and lie neither in the gate's folder nor in the system's. */
  outside(): string[] {
    const isOwn = (real: string) => isOfSystem(real) || isInside(this.folder, real) || isInside(real, this.folder)
    return [...this.unsettled].flatMap((file) => {
      const real = realPathIfAny(file)
      if (!real.some(isOwn)) return real
      this.unsettled.delete(file)
      return []
    })
  }
}
