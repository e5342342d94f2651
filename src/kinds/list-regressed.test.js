import { itSuspects } from '../../__tests__/helpers/shop.js'

const found = (...rules) => rules.map((rule) => `list_regressed GET /orders ${rule}`)
const paidOrShipped = (order, status) => order.status === status || (status === 'paid' && order.status === 'shipped')
const describedAnew = { inSpec: [["Lists the caller's orders.", 'Lists orders in a new way.']] }

itSuspects([
  ['finds pages that skip an item, whatever the spec says', { skips: 1 }, found('item_lost'), describedAnew],
  ['finds pages that come back empty, whatever the spec says', { shortBy: 1 }, found('item_lost'), describedAnew],
  ['finds pages that overlap', { skips: -1 }, found('item_lost', 'item_repeated')],
  ['finds a total that counts one page', { countsThePage: true }, found('wrong_total')],
  ['finds a filter that lets a late state through', { matches: paidOrShipped }, found('against_filter')],
  ['lets a new description widen a filter', { matches: paidOrShipped }, [], describedAnew],
  ['lets an order change that nothing documents', { newestFirst: true }, []],
])
