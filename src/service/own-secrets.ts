// The secrets that a service reads for itself, from its environment and its files.

import fs from 'node:fs'
import path from 'node:path'
import { holdsSecret, passwordsIn } from '../conventions/secrets'
import { uniqueBy } from '../support/collections'
import type { Environment } from '../support/environment'
import { MIB } from '../support/limits'
import { decoded } from '../support/paths'

const SETTINGS_FILE = /(^|[/.])env(rc)?(\.[\w.-]+)?$|\.(ya?ml|json|toml|ini|conf|cfg|config|properties|hcl)$/i
const LARGEST_SETTINGS = MIB

/** `NAME=value`, `name: value` and `"name": "value"` alike, at the start of a line or inside braces. */
const SETTING =
  /(?:^|[{,])[ \t-]*(?:export\s+)?["']?([\w.-]+)["']?[ \t]*[:=][ \t]*(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([^\s"'{[][^\r\n]*))/gm

/** A path, a switch or a reference to another variable is no secret, whatever its name. */
const isNoSecret = (value: string) => /^(\.{0,2}\/[\w./-]*|true|false|null|\$\{?\w+\}?)$/i.test(value)

function secretsOfSetting(name: string, value: string): string[] {
  const inUrls = passwordsIn(value).flatMap((each) => [each, decoded(each)])
  return holdsSecret(name) && !isNoSecret(value) ? [value, ...inUrls] : inUrls
}

export const secretsInEnvironment = (env: Environment): string[] =>
  Object.entries(env).flatMap(([name, value]) => secretsOfSetting(name, value))

export function secretsInText(text: string): string[] {
  const settings = [...text.matchAll(SETTING)].flatMap(([, name = '', double, single, bare = '']) =>
    // Parsers differ on whether a comment or a comma ends a value, so each reading is hidden.
    uniqueBy([double ?? single ?? bare.trim(), double ?? single ?? bare.replace(/\s+#.*|\s*[,}].*/, '')]).flatMap(
      (value) => secretsOfSetting(name, value),
    ),
  )
  const keys = text
    .match(/-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+/g)
    ?.flatMap((each) => each.match(/[\w+/=]{32,}/g) ?? [])
  return [...settings, ...(keys ?? [])]
}

export function secretsInFile(file: string): string[] {
  const isNamedSecret = holdsSecret(path.parse(file).name) || /\.(pem|key)$/.test(file)
  if (!SETTINGS_FILE.test(file) && !isNamedSecret) return []
  try {
    const stats = fs.statSync(file)
    if (!stats.isFile() || stats.size > LARGEST_SETTINGS) return []
    const text = fs.readFileSync(file, 'utf8').replace(/^\ufeff/, '')
    // A spec's examples are public, and hiding them would spoil a patch to it.
    if (/(^|[{,])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]\.\d/m.test(text)) return []
    return [...secretsInText(text), ...(isNamedSecret && /^\S+\s*$/.test(text) ? [text.trim()] : [])]
  } catch {
    return []
  }
}

/** `before-start` may read these too, and the agent cannot see that. */
export function secretsInDotEnv(folder: string): string[] {
  const names = fs.readdirSync(folder).filter((name) => /^\.env|\.env$/.test(name))
  return names.flatMap((name) => secretsInFile(path.join(folder, name)))
}
