import { memoised } from '../support/collections'
import { escapePattern } from '../support/words'

/** Writes a path one way: a leading slash, `{name}` for a parameter, and no query or fragment. */
export function normalisePath(path: string): string {
  const bare = path
    .trim()
    .replace(/^[a-z][a-z\d+.-]*:\/\/[^/]*/i, '')
    .replace(/[?#].*$/s, '')
  return `/${bare.replace(/^\/+/, '')}`
    .replace(/\/[:*](\w+)/g, '/{$1}')
    .replace(/<(?:\w+:)?(\w+)>|\{\{(\w+)\}\}|\{(\w+)(?:\.\.\.|:[^/]*)\}/g, '{$1$2$3}')
}

export function normaliseBasePath(path: string): string {
  return normalisePath(path).replace(/\/+$/, '')
}

export const segmentsOf = memoised((path: string): readonly string[] => path.split('/').filter(Boolean))

export const isParameter = (segment: string): boolean => segment.includes('{')

export const parameterNames = (path: string): string[] =>
  [...path.matchAll(/\{([^{}]+)\}/g)].map((match) => match[1] as string)

/** The path without its parameters' names and its trailing slash, which is how two paths are compared. */
export const outlineOf = memoised(
  (path: string): string =>
    `/${path}/`
      .replace(/\{[^{}]*\}/g, '{}')
      .replace(/\/{2,}/g, '/')
      .slice(0, -1) || '/',
)

/** Whether a path, which may hold real values, is one of those that a template stands for. */
export function fitsTemplate(template: string, path: string): boolean {
  const [wanted, typed] = [segmentsOf(template), segmentsOf(path)]
  return wanted.length === typed.length && wanted.every((segment, index) => segmentFits(segment, typed[index] ?? ''))
}

function segmentFits(template: string, typed: string): boolean {
  if (!isParameter(template)) return template.toLowerCase() === typed.toLowerCase()
  return new RegExp(
    `^${template
      .split(/\{[^{}]*\}/)
      .map(escapePattern)
      .join('.+')}$`,
  ).test(typed)
}
