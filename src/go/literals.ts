/** Printable ASCII, less the quote and the backslash. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/

/** The one way in which outside text gets into Go source. */
export function goString(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`
  const unit = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(Buffer.from(text).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unit)
}

/** Backquotes keep JSON readable, and are used only for printable ASCII. */
export const goText = (text: string): string =>
  /^[ -_a-~]*$/.test(text) && text.includes('"') ? `\`${text}\`` : goString(text)

export const goComment = (text: string): string => goString(text).slice(1, -1).replaceAll('\\"', '"').trimEnd()
