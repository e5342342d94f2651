// Reading every page of a list. templates/contract/pages.go does the same for a test.
import type { Answer } from '../scenario/answer'
import { scalarText } from '../scenario/body'
import type { Paging } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { ShownInput } from '../scenario/request'
import { toJson, toPointer } from '../support/json'

const MOST_PAGES = 500

export const itemsAt = (answer: Answer, list: string[]): unknown[] => answer.valuesAt(`${toPointer(list)}/*`)

/** The cursor may stand in a link to the next page. */
export function cursorIn(page: Answer, parameter: string, from: string): string | undefined {
  const header = page.header(from)
  const link = header?.match(/<([^>]*)>[^,<]*rel="?next/)?.[1] ?? (from === 'Link' ? undefined : header)
  const cursor = from.startsWith('/') ? scalarText(page.valuesAt(from).at(-1)) : link
  return new URLSearchParams(cursor?.match(/\?(.*)/s)?.[1]).get(parameter) ?? cursor
}

/** Gives the first page with the items of all, or else the page that failed. */
export async function readPages(paging: Paging, send: (page?: ShownInput) => Promise<Exchange>): Promise<Exchange> {
  const first = await send()
  if (!first.succeeded) return first
  const byCursor = paging.by === 'cursor'
  let [page, items] = [first, itemsAt(first, paging.list)]
  const pages = { items: [...items], count: 1, isEndless: false }
  const [size, seen] = [items.length, new Set<string>()]
  while (items.length > 0 && (byCursor || items.length >= size)) {
    const value =
      paging.by === 'cursor'
        ? cursorIn(page, paging.parameter, paging.from)
        : String(paging.by === 'offset' ? pages.count * size : paging.second + pages.count - 1)
    if (!value) break
    pages.isEndless = seen.has(value) || pages.count === MOST_PAGES
    if (pages.isEndless) break
    seen.add(value)
    page = await send({ name: paging.parameter, value })
    // A service may answer a number past the end with a 404, or with its last page again.
    if (page.status === 404 && !byCursor) break
    if (!page.succeeded) return page
    const previous = items
    items = itemsAt(page, paging.list)
    if (!byCursor && toJson(items) === toJson(previous)) break
    pages.items.push(...items)
    pages.count++
  }
  first.pages = pages
  return first
}
