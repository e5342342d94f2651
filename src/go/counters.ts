import path from 'node:path'
import type { ChangedLine } from '../git/lines'
import { groupBy } from '../support/collections'
import { isInside, type Location } from '../support/paths'
import { agentPathOf } from './build'
import { isOwnPackage, pathsIn } from './packages'
import type { Target } from './target'

/** A changed statement, or a function with a change in it. Its index is the number that the agent reports. */
export interface Counter {
  /** From the repository's root. */
  file: string
  from: number
  to: number
  /** Set for a function. */
  function?: string
  /** The statement is as it was, but stands behind a changed condition or where lines were taken out. */
  affected?: boolean
}

/** The Go that a change wrote, as far as a run can measure it. */
export interface Counted {
  counters: Counter[]
  /** The source with its counters, by absolute path. */
  sources: Map<string, string>
  /** Changed lines outside any function, such as those of a type. */
  declarations: Location[]
  /** Files of the program that a generator has changed. */
  generated: string[]
  /** Changed files that are no part of the program. */
  unlinked: string[]
  /** What the lines mention that the change wrote or took out. `names` has their identifiers, run together in lower case. */
  constants: { texts: string[]; numbers: number[]; names?: string }
}

/** templates/agent/guard/counters.go has room for this many. */
const MOST_COUNTERS = 2 ** 16

/** Puts a counter before each changed statement. `root` is where the target's files are. */
export async function countChanges(target: Target, root: string, changed: ChangedLine[]): Promise<Counted> {
  const found: Counted = {
    counters: [],
    sources: new Map(),
    declarations: [],
    generated: [],
    unlinked: [],
    constants: { texts: [], numbers: [] },
  }
  const linked = new Set(target.linked.filter(isOwnPackage).flatMap((each) => pathsIn(each, each.GoFiles)))
  const inGo = changed.filter(({ file }) => file.endsWith('.go'))
  const declared = new Set(inGo.flatMap(({ file, text }) => implicitlyCalledIn(file, text)))
  const isLostMethod = ({ file, removed }: ChangedLine) =>
    implicitlyCalledIn(file, removed).some((name) => !declared.has(name))
  for (const [file, lines] of groupBy(inGo, (each) => each.file)) {
    const absolute = path.join(root, file)
    if (!linked.has(absolute) && !isInside(target.package.Module?.Dir ?? root, absolute)) continue
    const [cuts, written] = [true, false].map((isCut) =>
      lines
        .filter((each) => each.isCut === isCut && (!isCut || withoutComments(each.removed).trim()))
        .map(({ line }) => line),
    )
    const counted = await target.inspector.count({
      file: absolute,
      lines: written ?? [],
      cuts: cuts ?? [],
      first: found.counters.length,
      import: agentPathOf(target, 'guard'),
    })
    const counters = counted.counters ?? []
    found.counters.push(...counters.map((each) => ({ file, ...each })))
    if (!linked.has(absolute)) found.unlinked.push(file)
    else if (counted.generated) found.generated.push(file)
    else {
      if (counted.source && found.counters.length <= MOST_COUNTERS) found.sources.set(absolute, counted.source)
      found.declarations.push(...(counted.declarations ?? []).map((line) => ({ file, line })))
      found.declarations.push(...lines.filter(isLostMethod).map(({ line }) => ({ file, line })))
      found.constants.texts.push(...(counted.texts ?? []))
      found.constants.numbers.push(...(counted.numbers ?? []))
      noteMentions(found.constants, lines, counters)
    }
  }
  return found
}

/** Such a function may have no caller in the source, as MarshalJSON has none, so its loss may show anywhere. */
const implicitlyCalledIn = (file: string, source: string) =>
  [...source.matchAll(/^func (?:\((?:\w+ )?\*?(\w+)[^)]*\) ([A-Z]\w*)|init\b)/gm)].map(
    ([, receiver, method]) => `${path.dirname(file)} ${receiver} ${method}`,
  )

/** A directive such as go:embed is written as a comment, and is none. */
export const isOnlyComments = ({ text, removed }: ChangedLine): boolean =>
  `${text}\n${removed}`.split('\n').every((line) => /^\s*(\/\/(?!go:).*)?\s*$/.test(line))

const withoutComments = (text: string) => text.replace(/(^|\s)\/\/.*/g, '')

/** A line that was taken out is no longer there to be parsed. */
function noteMentions(constants: Counted['constants'], lines: ChangedLine[], counters: { function?: string }[]): void {
  const removed = withoutComments(lines.map((each) => each.removed).join('\n'))
  constants.texts.push(...(removed.match(/"[^"\\\n]*"/g) ?? []).map((each) => each.slice(1, -1)))
  constants.numbers.push(...(removed.match(/(?<![\w."])\d+(?![\w."])/g) ?? []).map(Number))
  const code = [removed, ...lines.map(({ text }) => withoutComments(text)), ...counters.map((each) => each.function)]
  constants.names = `${constants.names ?? ''} ${code.join(' ').replaceAll('_', '').toLowerCase()}`
}
