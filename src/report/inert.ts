/** Text on one line that neither a terminal nor the runner's log will act on. */
export function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => (character === '\t' ? character : ' '))
    .replaceAll('##[', '## [')
}
