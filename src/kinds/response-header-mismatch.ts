import type { DocumentedHeader } from '../spec/model'
import { successesOf } from '../spec/model'
import { uniqueBy } from '../support/collections'
import type { Kind } from './kind'
import { mentionsIn } from './shared/detail'
import { provokableErrorsOf } from './shared/errors'
import { chooseResponses } from './shared/responses'
import { lineOf, promiseCells } from './shared/rows'

export const responseHeader: Kind = {
  name: 'response_header_mismatch',
  severity: 'high',
  title: 'A response header differs from the spec',
  advice: 'Set the documented header before the status is written, or change the spec.',
  inPlainSweep: true,
  raise: (operation, { thorough }) => [
    ...successesOf(operation).flatMap(({ status, headers, mediaTypes }) => [
      ...headers.map(({ name }) => ({ detail: name })),
      ...(mediaTypes.length > 0 && status !== '204' ? [{ detail: 'Content-Type' }] : []),
    ]),
    ...(thorough ? provokableErrorsOf(operation) : []).flatMap(({ status, headers, shape }) => [
      ...headers.filter(({ node }) => node.keys.at(-1) !== 'description').map(({ name }) => ({ status, detail: name })),
      ...(shape ? [{ status, detail: 'Content-Type' }] : []),
    ]),
  ],
  plan(claim, operation, planning) {
    const { documented, fields } = chooseResponses(claim, operation, planning)
    const promised = documented.flatMap(({ headers }) => headers)
    const names = headersNamedBy(claim.detail, promised)
    const rows = names.map((name) => {
      if (name === 'Content-Type') {
        const mediaTypes = uniqueBy(documented.flatMap((each) => each.mediaTypes))
        return { Name: name, Type: mediaTypes.join(' or '), Spec: lineOf(documented[0]?.node, planning.spec) }
      }
      const header = promised.find((each) => each.name.toLowerCase() === name.toLowerCase())
      return {
        Name: name,
        Required: header?.required,
        ...(header && promiseCells(header.shape, header.node, planning)),
      }
    })
    return {
      subject: `${claim.status ?? ''} ${names[0] ?? 'all'}`,
      fields: { ...fields, Headers: { of: 'Header', rows } },
    }
  },
}

function headersNamedBy(detail: string, promised: DocumentedHeader[]): string[] {
  if (detail === '') return []
  const known = ['content-type', ...promised.map(({ name }) => name.toLowerCase())]
  const isKnown = (name: string) => known.includes(name.toLowerCase())
  const { names, areWords } = mentionsIn(detail.replace(/content.type/gi, 'Content-Type'), isKnown)
  if (!names.some(isKnown) && names.some((name) => /^(application|text|image)\/[\w.+-]+$/.test(name)))
    return ['Content-Type']
  // A word of a sentence such as "date" is no header, unless the spec has it.
  const likely = names.filter((name) => !areWords || isKnown(name) || name.includes('-'))
  return likely.length > 0 ? likely : [detail.slice(0, 200)]
}
