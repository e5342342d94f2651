import { expect, it } from 'vitest'
import { specWith, taking } from '../../__tests__/helpers/specs.js'
import { findAccountFlow } from './account'

it('does not take a change of password for a registration', async () => {
  const withPassword = { ...taking({ properties: { pass: { type: 'string' } } }), security: [{ Basic: [] }] }
  const { operations } = await specWith({
    'POST /current/user/password': { ...withPassword, operationId: 'updateCurrentUser' },
    'POST /user': withPassword,
  })
  expect(findAccountFlow(operations).register.key).toBe('POST /user')
})
