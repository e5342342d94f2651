import fs from 'node:fs'
import path from 'node:path'
import { lazy } from '../support/collections'
import { MIB } from '../support/limits'
import { isInside } from '../support/paths'

/** Packages and history, which a service does not read and which would take most of the time. */
const LEFT_OUT = new Set(['node_modules', '.git'])

/** A temporary copy of a commit's files, in which the service and `before-start` run. */
export class WorkingCopy {
  readonly root: string
  /** Something has had to be undone in it. */
  wasChanged = false
  /** What each entry was like once it was copied, by its path from the root. */
  private readonly stamps = new Map<string, string>()

  constructor(
    readonly origin: string,
    /** The user's checkout, whose name the copy takes and into which no link may lead. */
    private readonly checkout: string,
    scratch: string,
    /** Absolute paths of further folders to leave out. */
    private readonly leftOut: string[],
  ) {
    this.root = path.join(fs.mkdtempSync(path.join(scratch, 'copy-')), path.basename(checkout) || 'root')
  }

  /** Where a path of the origin is in the copy. */
  pathOf(file: string): string {
    return isInside(this.origin, file) ? path.join(this.root, path.relative(this.origin, file)) : file
  }

  readonly make = lazy(() => this.copy(''))

  /** Makes the copy, or undoes whatever has changed in it. */
  restore(): void {
    if (this.stamps.size === 0) this.make()
    else
      for (const file of this.changes()) {
        this.wasChanged = true
        removeTree(path.join(this.root, file))
        if (this.stamps.has(file)) this.copy(file)
      }
  }

  /** What has been added, changed or removed, from the root. A new folder stands for all that is in it. */
  changes(): string[] {
    const found: string[] = []
    const seen = new Set<string>()
    const visit = (file: string) => {
      const stats = fs.lstatSync(path.join(this.root, file), { throwIfNoEntry: false })
      seen.add(file)
      if (file === '.git') return
      if (!stats || stampOf(stats) !== this.stamps.get(file)) found.push(file)
      else if (stats.isDirectory())
        for (const name of fs.readdirSync(path.join(this.root, file))) visit(path.join(file, name))
    }
    visit('')
    const isTopmostGone = (file: string) =>
      !seen.has(file) && seen.has(parentOf(file)) && !found.includes(parentOf(file))
    return [...found, ...[...this.stamps.keys()].filter(isTopmostGone)]
  }

  private copy(file: string, known?: fs.Dirent): void {
    const [from, to] = [path.join(this.origin, file), path.join(this.root, file)]
    try {
      const entry = known ?? fs.lstatSync(from)
      if (entry.isDirectory()) {
        fs.mkdirSync(to, { recursive: true })
        for (const each of fs.readdirSync(from, { withFileTypes: true })) {
          if (!LEFT_OUT.has(each.name) && !this.leftOut.includes(path.join(from, each.name)))
            this.copy(path.join(file, each.name), each)
        }
      } else if (entry.isSymbolicLink()) fs.symlinkSync(this.targetOf(from), to)
      else if (entry.isFile()) copyFile(from, to)
      else return
      this.stamps.set(file, stampOf(fs.lstatSync(to)))
    } catch (error) {
      // The service could not have read it either, as with a database's folder that a container owns.
      if (!/^(EACCES|EPERM|ENOENT)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error
    }
  }

  private targetOf(link: string): string {
    const written = path.resolve(path.dirname(link), fs.readlinkSync(link))
    const target = !isInside(this.origin, written) && fs.existsSync(written) ? fs.realpathSync(written) : written
    const home = [this.origin, this.checkout].find((each) => isInside(each, target))
    return home
      ? path.relative(path.dirname(this.pathOf(link)), path.join(this.root, path.relative(home, target))) || '.'
      : target
  }
}

/** copyFileSync makes several more system calls, which for small files take most of the time. */
function copyFile(from: string, to: string): void {
  const { size, mode } = fs.statSync(from)
  if (size > MIB) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  else fs.writeFileSync(to, fs.readFileSync(from), { mode })
}

const parentOf = (file: string) => path.dirname(file).replace(/^\.$/, '')

/** A write changes the time of the last change of status, which no program can set back. */
const stampOf = (stats: fs.Stats) =>
  stats.isDirectory() ? `folder ${stats.mode}` : `${stats.size} ${stats.ctimeMs} ${stats.ino}`

const removeTree = (file: string) => fs.rmSync(file, { recursive: true, force: true, maxRetries: 2 })
