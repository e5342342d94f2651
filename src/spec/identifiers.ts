// JSON Schema lets a schema be named by `$id` and `$anchor`, beside its place in a file.

import { pathToFileURL } from 'node:url'
import { type Dictionary, isDictionary } from '../support/collections'
import type { Document } from '../support/document-types'

interface Named {
  file: string
  keys: string[]
}

/** Visits each object of a document with its keys. */
export function eachObject(
  value: unknown,
  visit: (object: Dictionary, keys: readonly string[]) => void,
  keys: string[] = [],
): void {
  if (typeof value !== 'object' || value === null) return
  if (isDictionary(value)) visit(value, keys)
  for (const key of Object.keys(value)) {
    const inner = (value as Dictionary)[key]
    if (typeof inner !== 'object') continue
    keys.push(key)
    eachObject(inner, visit, keys)
    keys.pop()
  }
}

/** The URI that a reference at these keys is relative to: the file's, as each `$id` on the way changes it. */
export function baseUriAt(file: string, root: unknown, keys: readonly string[]): string {
  let [base, value] = [pathToFileURL(file).href, root]
  for (const key of [...keys, '']) {
    const id = isDictionary(value) ? value.$id : undefined
    if (typeof id === 'string' && URL.canParse(id, base)) base = new URL(id, base).href.replace(/#.*/s, '')
    value = (value as Dictionary | undefined)?.[key]
  }
  return base
}

const indexes = new WeakMap<object, Map<string, Named>>()

/** Where each URI of an `$id` or an `$anchor` leads. */
export function identifiersIn(files: Map<string, Document | string>): Map<string, Named> {
  const known = indexes.get(files)
  if (known) return known
  const found = new Map<string, Named>()
  for (const [file, document] of files) {
    if (typeof document === 'string') continue
    eachObject(document.value, ({ $id, $anchor, $dynamicAnchor }, keys) => {
      const names = [
        ...(typeof $id === 'string' ? [''] : []),
        ...[$anchor, $dynamicAnchor].flatMap((each) => (typeof each === 'string' ? `#${each}` : [])),
      ]
      for (const name of names) found.set(`${baseUriAt(file, document.value, keys)}${name}`, { file, keys: [...keys] })
    })
  }
  indexes.set(files, found)
  return found
}
