// Builds dist/, or the folder given as the first argument.
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'rolldown'
import { constants, root } from './constants.mjs'

const dir = path.resolve(process.argv[2] ?? path.join(root, 'dist'))

fs.rmSync(path.join(dir, 'chunks'), { recursive: true, force: true })

const { output } = await build({
  cwd: root,
  input: { index: 'src/action/index.ts', cli: 'src/cli/index.ts' },
  platform: 'node',
  // jsonc-parser's `main` is UMD, which cannot be bundled.
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20', define: constants },
  output: { dir, format: 'cjs', strict: true, chunkFileNames: 'chunks/[name].js', comments: false },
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
