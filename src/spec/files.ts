import fs from 'node:fs'
import path from 'node:path'
import SwaggerParser from '@apidevtools/swagger-parser'
import type { Dictionary } from '../support/collections'
import type { Document } from '../support/document-types'
import { messageOf } from '../support/errors'
import { decoded, isInside } from '../support/paths'
import { eachObject } from './identifiers'
import type { SpecFiles } from './node'

type Api = Awaited<ReturnType<SwaggerParser['parse']>>

type Reader = (file: string, name: string) => Document

function readReferenced(file: string, repository: string, read: Reader): Document | string {
  if (!isInside(repository, fs.existsSync(file) ? fs.realpathSync(file) : file)) return 'leads outside the repository'
  try {
    return read(file, path.relative(repository, file))
  } catch (error) {
    return `cannot be read (${messageOf(error).replace(/\.$/, '')})`
  }
}

/**
 * Has swagger-parser follow the `$ref`s from file to file. It neither bundles nor dereferences,
 * since both let the siblings of a `$ref` overwrite its target, and both lose the lines.
 */
export async function gatherFiles(file: string, root: Document, repository: string, read: Reader): Promise<SpecFiles> {
  const files: SpecFiles = new Map([[file, root]])
  // swagger-parser refuses 3.2 and unquoted versions, none of which matters to following a $ref.
  const { swagger: _version, ...rest } = root.value as Dictionary
  const scanned = new Set<string>()
  if (!namesOtherFiles(rest)) return files
  for (let api: object | undefined = rest; api; ) {
    const whole = { paths: {}, ...api, openapi: '3.0.3', info: { title: '', version: '' }, servers: [] }
    // A $ref that it cannot follow stays out of `files`, and costs only the claims that need it.
    await SwaggerParser.resolve(file, whole as unknown as Api, confinedTo(files, repository, read)).catch(() => {})
    const mapped = mappedFiles(files, scanned).filter((each) => !files.has(each))
    api = mapped.length > 0 ? { 'x-mapped': mapped.map((each) => ({ $ref: encodeURI(each) })) } : undefined
  }
  return files
}

/** swagger-parser takes seconds to walk a large spec, so it is spared one that is whole in itself. */
function namesOtherFiles(value: unknown): boolean {
  const leadsOut = (ref: unknown) => typeof ref === 'string' && !ref.startsWith('#')
  let found = false
  eachObject(value, (object, keys) => {
    found ||= leadsOut(object.$ref) || (keys.at(-1) === 'mapping' && Object.values(object).some(leadsOut))
  })
  return found
}

/** A discriminator's mapping names files too, and is no `$ref`. */
function mappedFiles(files: SpecFiles, scanned: Set<string>): string[] {
  const found: string[] = []
  for (const [file, document] of files) {
    if (typeof document === 'string' || scanned.has(file)) continue
    scanned.add(file)
    eachObject(document.value, (object, keys) => {
      if (keys.at(-1) !== 'mapping' || keys.at(-2) !== 'discriminator') return
      const addresses = Object.values(object).map((ref) => String(ref).replace(/#.*/s, ''))
      found.push(
        ...addresses
          .filter((each) => /^[^:]+\.(ya?ml|json)$/.test(each))
          .map((each) => path.resolve(path.dirname(file), decoded(each))),
      )
    })
  }
  return found
}

/** Options with which swagger-parser reads only these files, and others of the repository, which it adds. */
function confinedTo(files: SpecFiles, repository: string, reader: Reader): SwaggerParser.Options {
  const read = ({ url }: { url: string }) => {
    const referenced = decoded(url.replace(/^file:\/\//, ''))
    if (!path.isAbsolute(referenced)) return {}
    const document = files.get(referenced) ?? readReferenced(referenced, repository, reader)
    files.set(referenced, document)
    return (typeof document === 'object' && document.value) || {}
  }
  const options = {
    continueOnError: true,
    resolve: { file: false, http: false, confined: { order: 1, canRead: true, read } },
    parse: { parsed: { order: 0, canParse: true, allowEmpty: true, parse: ({ data }: { data: unknown }) => data } },
  }
  return options as SwaggerParser.Options
}
