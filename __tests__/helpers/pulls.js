import { commit, edit, fixture, git, verify, write } from './project.js'

/** Each edit is [file, text, replacement], or a function of the root. */
export function apply(root, edits) {
  for (const each of edits) typeof each === 'function' ? each(root) : edit(root, ...each)
  return root
}

export const inCode = (before, after) => ['main.go', before, after]
export const inSpec = (before, after) => ['openapi.yaml', before, after]
export const writing = (files) => (root) => write(root, files)
export const HARMLESS = inCode('func main', '// A comment.\nfunc main')
export const OLD_DRIFT = inCode('"opens": 9', '"opens": "9"')
/** Harmless, though no request of the gate's that holds it gets through. */
export const NEW_INPUT_WITH_A_RULE = [
  inSpec('                blurb: { type: string }', '$&\n                isbn: { type: string }'),
  inCode('type Book struct {', '$&\nISBN string `json:"isbn,omitempty"`'),
  inCode('in.Copies > 50', '$& || in.ISBN != "" && !strings.HasPrefix(in.ISBN, "979-1")'),
]

/** A repository with `onBase` on the branch main, and `edits` on top. */
export function pull(edits, onBase = [], root = fixture('library')) {
  commit(apply(root, onBase))
  git(root, 'checkout', '-b', 'change')
  commit(apply(root, edits))
  return root
}

export async function judgePull(root, flags = [], env = {}) {
  const run = await verify(root, ['--sweep-kinds=all', '--only-new', '--base=main', ...flags], env)
  const blamed = (run.results ?? [])
    .filter((each) => each.new)
    .map(({ claim, operation }) => `${claim.kind} ${operation}`)
  return { ...run, blamed: [...new Set(blamed)].sort() }
}
