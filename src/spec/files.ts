import fs from 'node:fs'
import path from 'node:path'
import SwaggerParser from '@apidevtools/swagger-parser'
import type { Dictionary } from '../support/collections'
import { parseDocument } from '../support/document'
import type { Document } from '../support/document-types'
import { messageOf } from '../support/errors'
import { decoded, isInside } from '../support/paths'
import { readText } from '../support/text-file'
import type { SpecFiles } from './node'

type Api = Awaited<ReturnType<SwaggerParser['parse']>>

function readReferenced(file: string, repository: string): Document | string {
  if (!isInside(repository, fs.existsSync(file) ? fs.realpathSync(file) : file)) return 'leads outside the repository'
  try {
    const name = path.relative(repository, file)
    return parseDocument(readText(file, name), name)
  } catch (error) {
    return `cannot be read (${messageOf(error).replace(/\.$/, '')})`
  }
}

/**
 * Has swagger-parser follow the `$ref`s from file to file. It neither bundles nor dereferences,
 * since both let the siblings of a `$ref` overwrite its target, and both lose the lines.
 */
export async function gatherFiles(file: string, root: Document, repository: string): Promise<SpecFiles> {
  const files: SpecFiles = new Map([[file, root]])
  const read = ({ url }: { url: string }) => {
    const referenced = decoded(url.replace(/^file:\/\//, ''))
    if (!path.isAbsolute(referenced)) return {}
    const document = files.get(referenced) ?? readReferenced(referenced, repository)
    files.set(referenced, document)
    return (typeof document === 'object' && document.value) || {}
  }
  const options = {
    continueOnError: true,
    resolve: { file: false, http: false, confined: { order: 1, canRead: true, read } },
    parse: { parsed: { order: 0, canParse: true, allowEmpty: true, parse: ({ data }: { data: unknown }) => data } },
  }
  // swagger-parser refuses 3.2 and unquoted versions, none of which matters to following a $ref.
  const { swagger: _version, ...rest } = root.value as Dictionary
  const api = { paths: {}, ...rest, openapi: '3.0.3', info: { title: '', version: '' }, servers: [] }
  // A $ref that it cannot follow stays out of `files`, and costs only the claims that need it.
  await SwaggerParser.resolve(file, api as unknown as Api, options as SwaggerParser.Options).catch(() => {})
  return files
}
