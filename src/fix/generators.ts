import fs from 'node:fs'
import path from 'node:path'
import type { Generator } from '../gate/types'
import { readText } from '../support/text-file'

const GENERATORS: (Generator & { shows(text: string, beside: string): boolean })[] = [
  {
    name: 'swag',
    source: 'the comments on the handler and the tags of its structs',
    shows: (_text, beside) => /swaggo\/swag/.test(beside),
  },
  {
    name: 'go-swagger',
    source: 'the swagger: comments and the structs that they mark',
    shows: (text) => /x-go-package\W/.test(text),
  },
  { name: 'protoc', source: 'the .proto files', shows: (text) => /protobufAny|protoc-gen-openapi/.test(text) },
  {
    name: 'huma',
    source: "the operation's input and output structs",
    shows: (text) => text.includes('A URL to the JSON Schema for this object'),
  },
  {
    name: 'a generator',
    source: 'the source that its first lines name',
    shows: (text) => /^\s*#.*(generated|do not edit)/im.test(text.slice(0, 400)),
  },
]

export function generatorOf(specFile: string): Generator | undefined {
  const docs = path.join(path.dirname(specFile), 'docs.go')
  const text = fs.existsSync(specFile) ? readText(specFile, path.basename(specFile)) : ''
  const beside = fs.existsSync(docs) ? fs.readFileSync(docs, 'utf8') : ''
  return GENERATORS.find(({ shows }) => shows(text, beside))
}
