// Builds dist/, or the folder given as the first argument.
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'rolldown'
import { transform } from 'rolldown/utils'
import { compiledSchemas } from './compiled-schemas.mjs'
import { compiledTemplates } from './compiled-templates.mjs'
import { constants, root } from './constants.mjs'

const dir = path.resolve(process.argv[2] ?? path.join(root, 'dist'))

/** A plugin that compiles some of a dependency's files with options of their own. */
const transforming = (id, options) => ({
  name: 'transforming',
  transform: { filter: { id }, handler: async (source, file) => (await transform(file, source, options)).code },
})

/** swagger-parser asks whether its options are `Headers`, and the mere name makes Node load its whole HTTP client. */
const withoutHeaders = transforming(/json-schema-ref-parser.dist.lib.options\.js$/, {
  define: { Headers: 'undefined' },
})

/** js-yaml spreads its options into its state. Node 20 then gives each state a new shape, and a later parse takes twice as long. */
const withoutSpreads = transforming(/node_modules.js-yaml./, { target: 'es2017' })

fs.rmSync(path.join(dir, 'chunks'), { recursive: true, force: true })

const { output } = await build({
  cwd: root,
  input: { index: 'src/action/index.ts', cli: 'src/cli/index.ts' },
  platform: 'node',
  // jsonc-parser's `main` is UMD, which cannot be bundled.
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20', define: constants },
  plugins: [compiledSchemas(), compiledTemplates, withoutHeaders, withoutSpreads],
  output: {
    dir,
    // Node starts sooner without its loader of ES modules, which each thread would have to set up.
    format: 'cjs',
    strict: true,
    // V8 checks at each use that a `const` has been set, and spares a `var` that.
    topLevelVar: true,
    chunkFileNames: 'chunks/[name].js',
    comments: false,
  },
})

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'))
  const file = fs.readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
  const text = file ? fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n') : ''
  return `${name} ${version} (${license})\n\n${text.trim()}\n`
}

const bundled = output
  .flatMap(({ moduleIds }) => moduleIds)
  .flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [])
fs.writeFileSync(path.join(dir, 'licenses.txt'), [...new Set(bundled)].sort().map(licenceOf).join('\n---\n\n'))
// Marks the bundles as CommonJS wherever the folder is copied.
fs.writeFileSync(path.join(dir, 'package.json'), '{ "type": "commonjs" }\n')
