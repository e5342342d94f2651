import {
  CONFIRMATION,
  GUEST_LOGIN,
  IDENTITY,
  LOGIN,
  PASSWORD,
  PLAINLY_LOGIN,
  REGISTER,
  SUMMARY_OF_LOGIN,
} from '../conventions/accounts'
import { fieldsOf } from '../spec/fields'
import { isPublic, type Operation } from '../spec/model'
import { memoised, uniqueBy } from '../support/collections'
import { plain, snake } from '../support/words'
import { endsLogin, fixedSegments } from './roles'

/** How the spec shows an account to be made and used. */
export interface AccountFlow {
  register?: Operation
  /** Comes between the two, with a value that the registration gives. */
  confirm?: Operation
  login?: Operation
  /** Each operation that may be the login, the likeliest first. Only a try shows which one is. */
  logins: Operation[]
  hasPassword?: boolean
}

const MOST_LOGINS = 3

function bodyFields(operation: Operation): string[] {
  const shape = operation.inputs().body?.shape
  return shape
    ? fieldsOf(shape)
        .fields.filter(({ path }) => path.length <= 3)
        .map(({ path }) => path.at(-1) ?? '')
    : []
}

const letsInWithoutPassword = ({ path, node }: Operation) =>
  GUEST_LOGIN.test(snake(path)) || SUMMARY_OF_LOGIN.test(snake(node.text('summary') ?? ''))

export function findAccountFlow(operations: Operation[]): AccountFlow {
  const posts = operations.filter((each) => each.method === 'POST' && !each.path.includes('{'))
  // A change of the caller's password has a password too, and its name may end in "user".
  const changesPassword = (each: Operation) => !isPublic(each) && endsLogin(each)
  const spellings = memoised((each: Operation) =>
    [fixedSegments(each.path).at(-1) ?? '', each.operationId ?? ''].map(snake),
  )
  const withPassword = (names: RegExp, explicit: RegExp) => {
    const rank = (each: Operation) =>
      2 * Number(isPublic(each)) + Number(spellings(each).some((name) => explicit.test(name)))
    return posts
      .filter(
        (each) => spellings(each).some((name) => names.test(name) || explicit.test(name)) && !changesPassword(each),
      )
      .filter((each) => bodyFields(each).some((name) => PASSWORD.test(snake(name))))
      .sort((a, b) => rank(b) - rank(a))
  }
  const byPassword = withPassword(LOGIN, PLAINLY_LOGIN).slice(0, MOST_LOGINS)
  const login =
    byPassword[0] ??
    posts.find((each) => spellings(each).some((name) => PLAINLY_LOGIN.test(name)) && each.inputs().body) ??
    posts.find((each) => isPublic(each) && letsInWithoutPassword(each) && !endsLogin(each))
  const hasPassword = login && bodyFields(login).some((name) => PASSWORD.test(snake(name)))
  const register =
    withPassword(REGISTER, /regist|sign_?up/).find((each) => each !== login) ??
    (login && !hasPassword
      ? posts.find((each) => each !== login && isPublic(each) && spellings(each).some((name) => REGISTER.test(name)))
      : undefined)
  const confirms = (each: Operation) =>
    isPublic(each) &&
    CONFIRMATION.test(snake(`${fixedSegments(each.path).join(' ')} ${each.operationId ?? ''}`)) &&
    !endsLogin(each) &&
    !/resend|reset/i.test(each.path)
  return {
    login,
    logins: uniqueBy([login ?? [], byPassword.filter((each) => each !== register)].flat()),
    hasPassword,
    register,
    confirm: register && login && operations.find(confirms),
  }
}

/** The field of the registration whose value a field of the login must repeat. */
export function registeredAs(register: Operation, name: string): string | undefined {
  const fields = bodyFields(register)
  const kind = [PASSWORD, IDENTITY].find((each) => each.test(snake(name)))
  if (!kind) return undefined
  const alike = fields.filter((each) => kind.test(snake(each)))
  return fields.find((each) => plain(each) === plain(name)) ?? alike.find((each) => /user|mail/i.test(each)) ?? alike[0]
}
