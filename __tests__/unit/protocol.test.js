import path from 'node:path'
import { expect, it } from 'vitest'
import { folder, repository, start, write } from '../helpers/project.js'

/** The TypeScript twin of internal/protocol/describe. */
const PATHS = `
type Paths<T, At extends string = ''> = At extends \`\${string}.fallback\` ? \`\${At}:string\`
  : T extends string ? \`\${At}:string\`
  : T extends number ? \`\${At}:number\`
  : T extends boolean ? \`\${At}:boolean\`
  : T extends readonly (infer Item)[] ? Paths<Item, \`\${At}[]\`>
  : string extends keyof T ? Paths<T[string & keyof T], \`\${At}[]\`>
  : { [Key in keyof T & string]-?: Paths<NonNullable<T[Key]>, \`\${At}.\${Key}\`> }[keyof T & string]
type None<T extends never> = T
`

it('the plan and the records have the same keys and types in TypeScript and in Go', async () => {
  const described = await start(
    'go',
    ['run', './internal/protocol/describe'],
    path.join(repository, 'templates/runtime'),
  ).ended
  const { plan, record } = JSON.parse(described.output)
  const union = (paths) => paths.map((each) => JSON.stringify(each)).join(' | ')
  const from = (file) => JSON.stringify(path.join(repository, 'src/protocol', file))
  // Go reads the plan's keys in any case, and writes those of a record exactly.
  const root = write(folder(), {
    'compare.ts': `import type { Plan } from ${from('plan')}
      import type { RunRecord } from ${from('records')}
      ${PATHS}
      type InTypeScript = Lowercase<Paths<Plan>> | Paths<RunRecord>
      type InGo = Lowercase<${union(plan)}> | ${union(record)}
      export type Differences = [None<Exclude<InGo, InTypeScript>>, None<Exclude<InTypeScript, InGo>>]`,
    'tsconfig.json': {
      extends: path.join(repository, 'tsconfig.json'),
      compilerOptions: { typeRoots: [path.join(repository, 'node_modules/@types')], noErrorTruncation: true },
      include: ['compare.ts'],
    },
  })
  expect(plan.length).toBeGreaterThan(100)
  expect(await start('npx', ['tsc', '-p', root], repository).ended).toEqual({ status: 0, output: '' })
})
