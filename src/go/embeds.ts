import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import type { Inspector } from './inspect'
import { filesOf, type GoPackage } from './packages'
import type { Target } from './target'

const PAGE = '<!doctype html>\n<html><head><title>Stand-in</title></head><body></body></html>\n'

/** Only a front end is stood in for: empty data or migrations would change what the API does. */
const FRONT_END_FILE = /\.(html?|css|m?js|map|ico|png|svg|jpe?g|webp|woff2?|ttf|webmanifest)$|(^|\/)manifest\.json$/

/** The files to add so that each `go:embed` of a front end that is not built has something to embed. */
export async function standInsFor({ linked, inspector }: Target): Promise<Map<string, string>> {
  const files = (
    await Promise.all(linked.filter((each) => each.Module?.Main).map((each) => missingIn(each, inspector)))
  ).flat()
  return new Map(
    files.map((file) => [file, /\.html?$/.test(file) ? PAGE : /(json|manifest)$/.test(file) ? '{}\n' : '']),
  )
}

function fileMatching(pattern: string): string {
  const file = pattern.replace(/(^|\/)\*+(\.\*)?$/, '$1index.html').replace(/\*+/g, 'index')
  return path.extname(file) ? file : `${file}/index.html`
}

async function missingIn(each: GoPackage, inspector: Inspector): Promise<string[]> {
  const { Dir = '', EmbedPatterns = [] } = each
  const missing = EmbedPatterns.map((pattern) => pattern.replace(/^all:/, ''))
    .filter((pattern) => !pattern.includes('..') && globSync([pattern, `${pattern}/**`], { cwd: Dir }).length === 0)
    .map(fileMatching)
  // The package may read other files of that folder by name as it starts.
  const facts = await inspector.facts(missing.length > 0 ? filesOf(each) : [])
  const literals = Object.values(facts).flatMap(({ strings = [] }) =>
    strings.filter((text) => /^\w[\w./-]+$/.test(text)),
  )
  const folders = missing.map((file) => path.dirname(file)).filter((folder) => folder !== '.')
  const named = folders.flatMap((folder) =>
    literals
      .filter((file) => !file.includes('..'))
      .map((file) => (file.startsWith(`${folder}/`) ? file : `${folder}/${file}`)),
  )
  const files = [...missing, ...named].filter((file) => FRONT_END_FILE.test(file)).map((file) => path.join(Dir, file))
  return files.filter((file) => !fs.existsSync(file))
}
