// The service of fixtures/shop in JavaScript, with a switch for each way in which a change can alter it.
import { expect, it } from 'vitest'
import { loadSpec } from '../../src/spec/load'
import { explore } from './fake.js'
import { edit, fixture } from './project.js'

const problem = (status) => [status, { message: 'no' }]

export const shop =
  (changes = {}) =>
  () => {
    const [passwords, deleted] = [new Map(changes.customers?.map((name) => [name, 'given'])), []]
    let [orders, lastId] = [[], 0]
    const shown = ({ customer: _customer, wasEdited: _wasEdited, ...order }) => changes.shows?.(order) ?? order

    const loggedIn = (next) => (request) => {
      const customer = request.headers.authorization?.replace('Bearer session-of-', '')
      return passwords.has(customer) ? next({ ...request, customer }) : problem(401)
    }
    const ownOrder = (next) =>
      loggedIn((request) => {
        const order = orders.find(({ id }) => String(id) === request.params.id)
        if (!order) return problem(404)
        if (order.customer === request.customer || changes.opens === request.key) return next(order, request)
        if (changes.refusesTooLate === request.key) next(order, request)
        return problem(changes.refusesStrangersWith ?? 403)
      })
    const advance = (from, to) =>
      ownOrder((order) => {
        if (order.status !== from && !changes.advances?.(order.status, to)) return problem(changes.conflict ?? 409)
        return changes.failsTo === to ? problem(500) : [200, shown(Object.assign(order, { status: to }))]
      })

    return {
      'POST /customers': ({ body }) => {
        if (!body?.email || !body.password) return problem(400)
        if (passwords.has(body.email)) return problem(409)
        passwords.set(body.email, body.password)
        return [204]
      },
      'POST /sessions': ({ body }) =>
        !changes.locksOut && body?.password && passwords.get(body.email) === body.password
          ? [200, { token: `session-of-${body.email}` }]
          : problem(401),
      'GET /orders': loggedIn(({ query: { status, limit, offset }, customer }) => {
        if (![undefined, 'open', 'paid', 'shipped'].includes(status)) return problem(400)
        const matches = changes.matches ?? ((order) => order.status === status)
        const own = [...orders, ...deleted].filter((each) => each.customer === customer || changes.listsAll)
        const found = own.filter((each) => !status || matches(each, status))
        if (changes.newestFirst) found.reverse()
        const from = offset > 0 ? Number(offset) + (changes.skips ?? 0) : 0
        const page = found.slice(from, from + (limit > 0 ? Number(limit) - (changes.shortBy ?? 0) : 5))
        return [200, { orders: page.map(shown), total: (changes.countsThePage ? page : found).length }]
      }),
      'POST /orders': loggedIn(({ body, customer }) => {
        const { product, quantity, note = '' } = body ?? {}
        if (!product || !(quantity >= 1 && quantity <= 9)) return problem(400)
        const [stored, price] = [changes.stores?.(note) ?? note, (changes.price ?? 200) * quantity]
        const id = changes.countsIds ? orders.length + 1 : ++lastId
        orders = orders.filter((each) => each.id !== id)
        orders.push({ id, status: 'open', product, quantity, note: stored, price, customer })
        return [201, shown(orders.at(-1))]
      }),
      'GET /orders/{id}': ownOrder((order) => [200, shown(order)]),
      'PATCH /orders/{id}': ownOrder((order, { body }) => {
        if (!body) return problem(400)
        const { product = order.product, note = changes.wipesNote ? '' : order.note } = body
        if (changes.editsOnce && order.wasEdited) return [200, shown(order)]
        return [200, shown(Object.assign(order, { product, note, wasEdited: true }))]
      }),
      'DELETE /orders/{id}': ownOrder((order) => {
        orders = orders.filter((each) => each !== order || changes.keepsDeleted)
        if (changes.listsDeleted) deleted.push(order)
        return [204]
      }),
      'POST /orders/{id}/pay': advance('open', 'paid'),
      'POST /orders/{id}/ship': advance('paid', 'shipped'),
    }
  }

/** The shop's spec, after any replacements of [before, after]. */
export function shopSpec(...replacements) {
  const root = fixture('shop')
  for (const each of replacements) edit(root, 'openapi.yaml', ...each)
  return loadSpec('openapi.yaml', root, root)
}

/** Explores a pull request that makes these changes to the shop, and these replacements in its spec. */
export async function shopPull(changes, { onBase, inSpec = [], ...rest } = {}) {
  const [spec, baseSpec] = [await shopSpec(...inSpec), await shopSpec()]
  return explore({ spec, baseSpec, head: shop(changes), base: shop(onBase), ...rest })
}

/** Tests rows of [what the change does, its switches, the suspects that it gives, more for `shopPull`]. */
export function itSuspects(rows) {
  it.each(rows.map(([what, changes, suspects, rest = {}]) => [what, changes, suspects, rest]))(
    '%s',
    async (_what, changes, suspects, rest) => expect((await shopPull(changes, rest)).suspects).toEqual(suspects),
  )
}
