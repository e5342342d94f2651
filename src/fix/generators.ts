import fs from 'node:fs'
import path from 'node:path'
import type { SpecGenerator } from '../gate/types'
import type { Spec } from '../spec/model'

const GENERATORS: (SpecGenerator & { shows(text: string, beside: string): boolean })[] = [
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

export function generatorOf({ root, rootText }: Spec): SpecGenerator | undefined {
  const docs = path.join(path.dirname(root.file), 'docs.go')
  const beside = fs.existsSync(docs) ? fs.readFileSync(docs, 'utf8') : ''
  return GENERATORS.find(({ shows }) => shows(rootText, beside))
}
