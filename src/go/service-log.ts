import { decoded } from '../support/paths'

const KEPT_A_REQUEST = 4000
const LONGEST_MARK = 2000

/** Sorts the service's output by request, at the marks that the runtime writes into it. */
export class ServiceLog {
  /** What was written during the first request of each label that failed. */
  readonly byLabel = new Map<string, string>()

  /** Gives the filter for one stream, which takes the marks out. */
  readonly filter = (): ((chunk: string) => string) => {
    const labels = new Set<string>()
    let [current, unfinished] = ['', '']
    return (chunk) => {
      const text = unfinished + chunk
      const cut = text.lastIndexOf('\x1e')
      unfinished = cut >= 0 && !text.includes('\x1f', cut) && text.length - cut < LONGEST_MARK ? text.slice(cut) : ''
      // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what a mark stands between.
      const pieces = text.slice(0, text.length - unfinished.length).split(/\x1e([\w%+.~-]*)\x1f/)
      pieces.forEach((piece, index) => {
        if (index % 2 === 0) {
          // A cut word goes too: it might be the end of a credential, which could then not be hidden.
          current =
            (current + piece).length > KEPT_A_REQUEST
              ? (current + piece).slice(-KEPT_A_REQUEST).replace(/^\S*/, '')
              : current + piece
          return
        }
        const label = decoded(piece.replaceAll('+', ' '))
        if (label && current && !labels.has(label)) this.byLabel.set(label, (this.byLabel.get(label) ?? '') + current)
        labels.add(label)
        current = ''
      })
      return pieces.filter((_, index) => index % 2 === 0).join('')
    }
  }
}
