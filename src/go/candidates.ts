// Which of a module's packages may be the service.

import type { Inspector } from './inspect'
import { filesOf, type GoPackage, importedBy } from './packages'

const SERVERS = [
  'ListenAndServe',
  'ListenAndServeTLS',
  'http.Serve',
  'http.ServeTLS',
  'http.Server',
  'gin.Default',
  'gin.New',
  'echo.New',
  'fiber.New',
]

/** A tool may link the server's packages without starting anything. */
const STARTS = /^(listen|serve|run|start|exec|main)/i

const NOT_THE_SERVICE = /\/(_?examples?|tools|hack|scripts|tests?|e2e|mocks?|demo)(\/|$)/

/** Narrows the main packages step by step, and skips a step that would leave none. */
export async function servingMains(listed: GoPackage[], all: GoPackage[], inspector: Inspector): Promise<GoPackage[]> {
  const mains = listed.filter((each) => each.Name === 'main' && filesOf(each).length > 0)
  if (mains.length < 2) return mains
  const facts = await inspector.facts(all.filter((each) => each.Module?.Main).flatMap(filesOf))
  const linkedTo = (main: GoPackage) => importedBy([main.ImportPath], all)
  const serves = (file: string) => facts[file]?.mentions?.some((name) => SERVERS.includes(name))
  const tests: ((main: GoPackage) => boolean)[] = [
    (main) => linkedTo(main).some(({ ImportPath }) => ImportPath === 'net/http'),
    (main) => linkedTo(main).flatMap(filesOf).some(serves),
    (main) => filesOf(main).some((file) => facts[file]?.calls?.some((name) => STARTS.test(name))),
    ({ ImportPath }) => !NOT_THE_SERVICE.test(ImportPath),
  ]
  return tests.reduce((left, test) => {
    const passing = left.filter(test)
    return passing.length > 0 ? passing : left
  }, mains)
}
