// Which files a service may keep data in.
import fs from 'node:fs'
import path from 'node:path'
import { isInside } from '../support/paths'

/** What every program reads, and no service keeps its data in. */
const OF_THE_SYSTEM =
  /^\/(proc|sys|dev|etc|usr|lib\w*|bin|sbin|System|Library|private\/etc)(\/|$)|\/(zoneinfo|certs|run\/secrets|run\/systemd)(\/|\.zip$|$)/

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

/** The files that exist, and lie neither in one of these folders nor in the system's. */
export function outsideOf(folders: string[], files: Iterable<string>): string[] {
  return [...files]
    .filter((file) => !OF_THE_SYSTEM.test(file) && fs.existsSync(file))
    .map((file) => fs.realpathSync(file))
    .filter(
      (file) =>
        !OF_THE_SYSTEM.test(file) && !folders.some((folder) => isInside(folder, file) || isInside(file, folder)),
    )
}
