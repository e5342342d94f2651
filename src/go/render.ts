import Handlebars from 'handlebars'
import type { Test } from '../plan/tests'
import type { Plan } from '../plan/types'
import { lazy, remember } from '../support/collections'
import type { Target } from './target'

export const RUNTIME_FOLDER = 'contractgate'
export const TEST_PREFIX = 'TestContract_'
const MAIN_HOOK = 'runtime/use_main.go'

/** The one way in which outside text gets into Go source. */
export function goString(text: string): string {
  const unit = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(Buffer.from(text).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unit)
}

const engine = lazy(() => {
  const handlebars = Handlebars.create()
  handlebars.registerHelper({
    go: (...pieces: unknown[]) => goString(pieces.slice(0, -1).join('')),
    goList: (texts: string[]) => texts.map(goString).join(', '),
    comment: (text: string) => goString(text).slice(1, -1),
  })
  for (const [file, source] of Object.entries(TEMPLATES)) {
    const name = file.match(/^partials\/(\w+)\.hbs$/)?.[1]
    if (name) handlebars.registerPartial(name, source)
  }
  return handlebars
})

const compiled = new Map<string, Handlebars.TemplateDelegate>()

function render(name: string, view: object): string {
  const options = { noEscape: true, strict: true, preventIndent: true }
  return remember(compiled, name, () => engine().compile(TEMPLATES[`${name}.hbs`], options))(view)
}

export function renderTest({ name, kind, operation, view }: Test): string {
  return render('test', {
    name,
    kind,
    operation: operation.key,
    body: render(`kinds/${kind}`, view).trimEnd(),
  }).trimEnd()
}

/** The files that make up the tests, by their path from the package's folder. */
export function renderFiles(tests: Test[], plan: Plan, target: Target): Map<string, string> {
  const { Name, ImportPath } = target.package
  const runtimePath = `${ImportPath}/${RUNTIME_FOLDER}`
  const runtime = Object.entries(TEMPLATES).filter(
    ([file]) => file.startsWith('runtime/') && !(target.handler && file === MAIN_HOOK),
  )
  return new Map([
    ['contract_gate_test.go', render('tests', { packageName: Name, runtimePath, tests: tests.map(renderTest) })],
    // Its name sorts late, so that the package's own init functions run before its one.
    [
      'zz_contract_gate_service_test.go',
      render('service', {
        packageName: target.isExternal ? `${Name}_test` : Name,
        runtimePath,
        handler: target.handler,
      }),
    ],
    [`${RUNTIME_FOLDER}/plan.json`, `${JSON.stringify(plan)}\n`],
    ...runtime.map(([file, source]) => [file.replace('runtime', RUNTIME_FOLDER), source] as const),
  ])
}
