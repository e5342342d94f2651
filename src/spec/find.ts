import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { uniqueBy } from '../support/collections'
import { LIMITS } from '../support/limits'

/** The OpenAPI and Swagger files in a folder and below it. */
export function specsIn(cwd: string): string[] {
  const isSpec = (file: string) =>
    fs.statSync(path.join(cwd, file)).size <= LIMITS.fileBytes &&
    /(^|[{,\xbf])\s*["']?(openapi|swagger)["']?\s*:\s*["']?[23]/m.test(fs.readFileSync(path.join(cwd, file), 'latin1'))
  const found = globSync('**/*.{yaml,yml,json}', { cwd, ignore: ['**/{node_modules,vendor,testdata}/**'] }).filter(
    isSpec,
  )
  // Generators write one spec as both JSON and YAML.
  return uniqueBy(found.sort().reverse(), (file) => file.replace(/\.\w+$/, ''))
}
