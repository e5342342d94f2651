import { expect, it } from 'vitest'
import { string } from '../../__tests__/helpers/canned.js'
import { query, specWith } from '../../__tests__/helpers/planning.js'
import { folder } from '../../__tests__/helpers/project.js'
import { resolveOptions } from '../options/resolve'
import { Planner } from '../plan/plan'
import { inputsOf } from '../requests/inputs'
import { Secrets } from '../support/secrets'
import { Requests } from './requests'

it('a probe that is just like its control leaves the shared control unnumbered', async () => {
  const spec = await specWith({ 'GET /a': { parameters: [query('x', string, true)] } })
  const options = resolveOptions({ 'working-directory': folder(), spec: 'spec.json', sweep: true }, {})
  const requests = new Requests(new Planner(spec, options, new Secrets(), true).settings)
  const [operation] = spec.operations
  const pairs = requests.pairsFor('alike', operation, inputsOf(operation)[0], { valid: true }, (probe) => ({ probe }))
  expect(pairs.map(({ control, probe }) => [control.variant, probe.variant])).toEqual([[undefined, '0']])
})
