import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const here = fileURLToPath(new URL('.', import.meta.url))

export const caseNames = fs.readdirSync(path.join(here, 'cases')).sort()

/** Writes the payments service into `folder`, with a case's claims and planted change. */
export function plant(name, folder) {
  fs.cpSync(path.join(here, 'payments'), folder, { recursive: true })
  return plantOnTop(name, folder)
}

/** Makes a case's change in a copy of the service, which may hold others already. */
export function plantOnTop(name, folder) {
  const read = (file) => fs.readFileSync(path.join(here, 'cases', name, file), 'utf8')
  fs.writeFileSync(path.join(folder, 'claims.json'), read('claims.json'))
  const { what, edits } = JSON.parse(read('change.json'))
  for (const { file, before, after } of edits) {
    const source = fs.readFileSync(path.join(folder, file), 'utf8')
    if (!source.includes(before)) throw new Error(`${name}: ${file} no longer holds ${before}`)
    fs.writeFileSync(path.join(folder, file), source.replace(before, after))
  }
  return { what, claims: JSON.parse(read('claims.json')).findings }
}
