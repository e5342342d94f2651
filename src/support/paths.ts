import path from 'node:path'

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative)
}

/** Half a surrogate pair would make `encodeURIComponent` throw. */
export const encoded = (text: string): string => encodeURIComponent(Buffer.from(text).toString())

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export const uriOf = (file: string): string =>
  file
    .split('/')
    .map((part) => encoded(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/')

/** Relative to the repository's root. */
export interface Location {
  file: string
  line: number
}

export const showLocation = ({ file, line }: Location): string => `${file}:${line}`
