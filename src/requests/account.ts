import { IDENTITY, LOGIN, PASSWORD, REGISTER } from '../conventions/accounts'
import { fieldsOf } from '../spec/fields'
import { isPublic, type Operation } from '../spec/model'
import { plain, snake } from '../support/words'
import { fixedSegments } from './roles'

/** How the spec shows an account to be made and used. */
export interface AccountFlow {
  register?: Operation
  login?: Operation
}

function bodyFields(operation: Operation): string[] {
  const shape = operation.inputs().body?.shape
  return shape
    ? fieldsOf(shape)
        .fields.filter(({ path }) => path.length <= 2)
        .map(({ path }) => path.at(-1) ?? '')
    : []
}

export function findAccountFlow(operations: Operation[]): AccountFlow {
  const posts = operations.filter((each) => each.method === 'POST' && !each.path.includes('{'))
  const best = (names: RegExp, explicit: RegExp, other?: Operation) => {
    const spellings = (each: Operation) => [fixedSegments(each.path).at(-1) ?? '', each.operationId ?? ''].map(snake)
    const rank = (each: Operation) =>
      2 * Number(isPublic(each)) + Number(spellings(each).some((name) => explicit.test(name)))
    return posts
      .filter((each) => each !== other && spellings(each).some((name) => names.test(name)))
      .filter((each) => bodyFields(each).some((name) => PASSWORD.test(snake(name))))
      .sort((a, b) => rank(b) - rank(a))[0]
  }
  const login = best(LOGIN, /log_?in|sign_?in/)
  return { login, register: best(REGISTER, /regist|sign_?up/, login) }
}

/** The field of the registration whose value a field of the login must repeat. */
export function registeredAs(register: Operation, name: string): string | undefined {
  const fields = bodyFields(register)
  const kind = [PASSWORD, IDENTITY].find((each) => each.test(snake(name)))
  if (!kind) return undefined
  const alike = fields.filter((each) => kind.test(snake(each)))
  return fields.find((each) => plain(each) === plain(name)) ?? alike.find((each) => /user|mail/i.test(each)) ?? alike[0]
}
