import { lazy } from './collections'

/** Gives the line on which an offset of the text lies. */
export function lineFinder(text: string): (offset: number) => number {
  const lineBreaks = lazy(() => lineBreaksIn(text))
  return (offset) => {
    const breaks = lineBreaks()
    let [low, high] = [0, breaks.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((breaks[middle] ?? 0) < offset) low = middle + 1
      else high = middle
    }
    return low + 1
  }
}

function lineBreaksIn(text: string): number[] {
  const [plain, found] = [text.replace(/\r(?!\n)/g, '\n'), [] as number[]]
  for (let at = plain.indexOf('\n'); at >= 0; at = plain.indexOf('\n', at + 1)) found.push(at)
  return found
}
