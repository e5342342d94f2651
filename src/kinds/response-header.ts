import { mentionsIn } from './detail'
import type { Kind } from './kind'
import { chooseResponses } from './responses'

export const responseHeader: Kind = {
  name: 'response_header_mismatch',
  severity: 'high',
  title: 'A response header differs from the spec',
  advice: 'Set the documented header before the status is written, or change the spec.',
  plan(claim, operation, steps) {
    const { documented, view } = chooseResponses(claim, operation, steps)
    const known = [
      'content-type',
      ...documented.flatMap(({ headers }) => headers.map(({ name }) => name.toLowerCase())),
    ]
    const isKnown = (name: string) => known.includes(name.toLowerCase())
    const { names, areWords } = mentionsIn(claim.detail.replace(/content.type/gi, 'Content-Type'), isKnown)
    // A word of a sentence such as "date" is no header, unless the spec has it.
    const likely = names.filter((name) => !areWords || isKnown(name) || name.includes('-'))
    const namesMediaType =
      !names.some(isKnown) && names.some((name) => /^(application|text|image)\/[\w.+-]+$/.test(name))
    const headers =
      claim.detail === ''
        ? []
        : namesMediaType
          ? ['Content-Type']
          : likely.length > 0
            ? likely
            : [claim.detail.slice(0, 200)]
    return { ...view, headers, subject: `${view.status ?? ''} ${headers[0] ?? 'all'}` }
  },
}
