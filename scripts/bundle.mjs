// Builds dist/, or the folder given as the first argument.
import fs from 'node:fs'
import path from 'node:path'
import { build, transform } from 'esbuild'
import { compiledSchemas } from './compiled-schemas.mjs'
import { templatesForEsbuild } from './compiled-templates.mjs'
import { constants, root } from './constants.mjs'

const outdir = path.resolve(process.argv[2] ?? path.join(root, 'dist'))

/** A plugin that compiles some of a dependency's files with options of their own. */
const transforming = (filter, options) => ({
  name: 'transforming',
  setup: ({ onLoad }) =>
    onLoad({ filter }, async (file) => ({ contents: (await transform(fs.readFileSync(file.path), options)).code })),
})

/** swagger-parser asks whether its options are `Headers`, and the mere name makes Node load its whole HTTP client. */
const withoutHeaders = transforming(/json-schema-ref-parser.dist.lib.options\.js$/, {
  define: { Headers: 'undefined' },
})

/** js-yaml spreads its options into its state. Node 20 then gives each state a new shape, and a later parse takes twice as long. */
const withoutSpreads = transforming(/node_modules.js-yaml./, { supported: { 'object-rest-spread': false } })

fs.rmSync(path.join(outdir, 'chunks'), { recursive: true, force: true })

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { index: 'src/action/index.ts', cli: 'src/cli/index.ts' },
  outdir,
  bundle: true,
  // The main thread only waits for signals, and so reads little more than the entry point.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  metafile: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // jsonc-parser's `main` is UMD, which cannot be bundled.
  mainFields: ['module', 'main'],
  legalComments: 'none',
  define: constants,
  plugins: [compiledSchemas, templatesForEsbuild, withoutHeaders, withoutSpreads],
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
})

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(root, folder, 'package.json'), 'utf8'))
  const file = fs.readdirSync(path.join(root, folder)).find((each) => /^licen[cs]e/i.test(each))
  const text = file ? fs.readFileSync(path.join(root, folder, file), 'utf8').replaceAll('\r\n', '\n') : ''
  return `${name} ${version} (${license})\n\n${text.trim()}\n`
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
)
fs.writeFileSync(path.join(outdir, 'licenses.txt'), [...new Set(bundled)].sort().map(licenceOf).join('\n---\n\n'))
// Marks the bundles as ES modules wherever the folder is copied.
fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n')
