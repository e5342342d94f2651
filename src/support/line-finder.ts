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

/** `matchAll` would make an object of each. */
function lineBreaksIn(text: string): number[] {
  const [pattern, found] = [/\r\n?|\n/g, [] as number[]]
  while (pattern.test(text)) found.push(pattern.lastIndex - 1)
  return found
}
