// Which line of a change caused a drift. GitHub shows an annotation in place only on such a line.

import path from 'node:path'
import type { ChangedLine } from '../git/lines'
import { fieldKeyOf } from '../kinds/sightings'
import type { Finding } from '../prove/result'
import type { Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import type { Location } from '../support/paths'
import { readText } from '../support/text-file'
import { plain, words } from '../support/words'

const isGo = ({ file }: Location) => file.endsWith('.go')
const isCode = ({ text, removed }: ChangedLine) => /^\s*(?!\/\/|#)\S/m.test(`${text}\n${removed}`)

const termsOf = (text: string) => text.match(/[\p{L}\p{N}_-]+/gu)?.map(plain) ?? []

/** `extentOf` gives the last line of what begins at a line of the spec. */
export function culpritOf(
  finding: Finding,
  operation: Operation,
  changed: ChangedLine[],
  extentOf: (start: Location) => number,
): Location | undefined {
  const { code, spec, functions = [], part, status } = finding
  const lines = changed.filter(isCode)
  const [inGo, inSpec] = [lines.filter(isGo), lines.filter((each) => !isGo(each))]
  const names = [
    fieldKeyOf(finding),
    part === 'header' && finding.subject,
    finding.standIn,
    finding.input?.name.split('.').at(-1),
  ].flatMap((each) => (each ? plain(each) : []))
  const namesIt = ({ text, removed }: ChangedLine) => termsOf(`${text} ${removed}`).some((term) => names.includes(term))
  const within = (among: ChangedLine[], file: string, from: number, to: number) =>
    among.filter((each) => each.file === file && from <= each.line && each.line <= to)

  const isGuardOrRoute =
    part === 'credentials' || part === 'route' || [401, 403, 405].includes(status) || finding.rule === 'route_gone'
  const inFunctions = functions.flatMap(({ file, from, to }) => within(inGo, file, from, to))
  const inPromise = within(inSpec, spec.file, spec.line, extentOf(spec))
  const candidates = [
    isGuardOrRoute ? routeLines(operation, inGo) : [],
    code ? within(inGo, code.file, code.line, code.line) : [],
    inFunctions.filter(namesIt),
    inGo.filter((each) => each.file === code?.file && namesIt(each)),
    inGo.filter(namesIt),
    inPromise.filter(namesIt),
    inSpec.filter(namesIt),
    inPromise,
    inFunctions,
    uniqueBy(lines, ({ file, hunk }) => `${file}:${hunk}`).length === 1 ? lines : [],
  ]
  const [found] = candidates.flat()
  if (found) return { file: found.file, line: found.line }
  return inGo.length === 0 && inSpec.length > 0 ? spec : undefined
}

/** The lines that register the operation's path or its end, those that also have its method first. */
function routeLines({ method, path: template }: Operation, lines: ChangedLine[]): ChangedLine[] {
  const outline = (route: string) => route.replace(/\{[^}]*\}|[:*]\w+/g, '*').replace(/\/$/, '')
  const registers = (text: string) =>
    [...text.matchAll(/["`](?:[A-Z]+ +)?(\/[^"`]+)["`]/g)].some(
      ([, route = '']) => outline(template).endsWith(outline(route)) || outline(route).endsWith(outline(template)),
    )
  const hasMethod = (text: string) => registers(text) && words(text).includes(method.toLowerCase())
  return [hasMethod, registers].flatMap((test) => [
    ...lines.filter(({ text }) => test(text)),
    ...lines.filter(({ removed }) => test(removed)),
  ])
}

/** In YAML and in laid-out JSON alike, a value ends before the next line that is indented no further. */
export function extentsIn(root: string): (start: Location) => number {
  const depths = new Map<string, number[]>()
  return ({ file, line }) => {
    const all = remember(depths, file, () =>
      readText(path.join(root, file), file)
        .split('\n')
        .map((each) => each.search(/\S/)),
    )
    const next = all.findIndex((depth, index) => index >= line && depth >= 0 && depth <= (all[line - 1] ?? 0))
    return next < 0 ? all.length : next
  }
}
