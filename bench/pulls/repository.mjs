// A set is a folder with service/, a patch to it for each pull request in breaking/ and harmless/, and set.mjs.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

export const BASE = 'base'

const AUTHOR = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgSign=false']

export async function readSet(folder) {
  const pulls = ['breaking', 'harmless'].flatMap((group) =>
    fs
      .readdirSync(path.join(folder, group))
      .sort()
      .map((file) => ({
        name: path.basename(file, '.patch'),
        breaks: group === 'breaking',
        patch: path.join(folder, group, file),
      })),
  )
  return { folder, pulls, ...(await import(pathToFileURL(path.join(folder, 'set.mjs')))) }
}

export const git = (cwd, ...args) => execFileSync('git', [...AUTHOR, ...args], { cwd, encoding: 'utf8' })

/** Makes a repository of the service, with the patch as a commit after the base. Tools may write beside it. */
export function checkOut(set, scratch, patch) {
  // Go's build cache is keyed by path, so one path keeps unchanged packages warm, as on a runner with a cache.
  const folder = path.join(scratch, 'work/service')
  fs.rmSync(path.dirname(folder), { recursive: true, force: true })
  fs.cpSync(path.join(set.folder, 'service'), folder, { recursive: true })
  git(folder, 'init', '--quiet')
  git(folder, 'add', '--all')
  git(folder, 'commit', '--quiet', '--message', 'The base')
  git(folder, 'branch', BASE)
  if (patch) {
    git(folder, 'apply', '--index', patch)
    git(folder, 'commit', '--quiet', '--message', 'The pull request')
  }
  return folder
}
