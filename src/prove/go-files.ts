// The two files that hold the generated tests.

import type { Session } from '../explore/session'
import { render } from '../go/layouts'
import { goString } from '../go/literals'
import { groupBy, uniqueBy } from '../support/collections'
import { TEMPLATES } from '../support/templates'
import type { Text } from '../values/wire'
import { bodyOf, type GoTest, sourceOf } from './go-test'

export const TESTS_FILE = 'contract_gate_test.go'
export const SUPPORT_FILE = 'contract_support_test.go'

/** Where the tests are, and how they start the service once they are copied there. */
export interface TestPackage {
  name: string
  /** `main`, the handler, or `nil` where the gate starts the service. */
  start: string
  /** The folder to run it in, from the package. */
  folder: string
  args: Text[]
}

export const testsFile = (packageName: string, functions: string[]): string =>
  render('tests', { packageName, functions })

/** templates/contract as one file. Its service.go only stands in for what the layout adds. */
export function supportFile({ name, start, folder, args }: TestPackage): string {
  const sources = Object.entries(TEMPLATES).flatMap(([file, source]) =>
    /^contract\/(?!service\.go)/.test(file) ? source : [],
  )
  const parts = sources.map((source) => source.match(/^import \(\n([^)]*)\)\n(.*)/ms) ?? [])
  const imports = uniqueBy(parts.flatMap(([, listed = '']) => listed.trim().split(/\s+/))).sort()
  const argument = (text: Text) =>
    text
      .map((part) =>
        'text' in part ? goString(part.text) : `api.Env(${goString('name' in part ? (part.name ?? '') : '')})`,
      )
      .join(' + ') || '""'
  return render('support', {
    packageName: name,
    imports,
    start,
    folder,
    args: args.length > 0 ? `[]string{${args.map(argument).join(', ')}}` : 'nil',
    declarations: parts.map(([, , rest = '']) => rest.trim()),
  })
}

/** Numbers the tests that would otherwise have one name and differ in their source. */
export function nameApart(tests: GoTest[], session: Session): void {
  for (const [name, alike] of groupBy(uniqueBy(tests), (each) => each.name)) {
    const bySource = alike.length > 1 ? [...groupBy(alike, (each) => sourceOf('', bodyOf(each, session)))] : []
    for (const [index, [, same]] of bySource.sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1)).entries())
      for (const each of same) each.name = index === 0 ? name : `${name}__${index + 1}`
  }
}
