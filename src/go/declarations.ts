/** The names that a Go file declares at its top level. It reads gofmt's layout, not Go's grammar. */
export function declaredIn(source: string): string[] {
  const single = source.matchAll(/^(?:func(?:\s*\([^)]*\))?|var|const|type)\s+([\p{L}\w]+)/gmu)
  const groups = source.matchAll(/^(?:var|const|type)\s*\(([\s\S]*?)^\)/gm)
  const grouped = [...groups].flatMap(([, body = '']) => [...body.matchAll(/^(?:\t| {2,4})([\p{L}\w]+)/gmu)])
  return [...single, ...grouped].map(([, name = '']) => name)
}

/** The file that declares `name`, and the files whose declarations those use in turn. */
export function filesNeededFor(name: string, sources: Map<string, string>): Map<string, string> {
  const needed = new Map<string, string>()
  const wanted = new Set([name])
  const declared = [...sources].map(([file, source]) => ({
    file,
    source,
    names: declaredIn(source).filter((each) => !/^(init|_|Test.*)$/.test(each)),
  }))
  for (const each of wanted) {
    for (const { file, source } of declared.filter(({ file, names }) => !needed.has(file) && names.includes(each))) {
      needed.set(file, source)
      for (const word of source.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g, '').match(/[\p{L}\w]+/gu) ?? []) wanted.add(word)
    }
  }
  return needed
}
