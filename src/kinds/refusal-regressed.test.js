import { itSuspects } from '../../__tests__/helpers/shop.js'

const paysAgain = { advances: (from, to) => from === 'shipped' && to === 'paid' }

itSuspects([
  ['finds a final state that is left', paysAgain, ['refusal_regressed POST /orders/{id}/pay final_state_left']],
  [
    'finds a 409 that becomes a 404',
    { conflict: 404 },
    ['pay', 'ship'].map((step) => `refusal_regressed POST /orders/{id}/${step} conflict_changed`),
  ],
  ['lets a repeat succeed that changes nothing', { advances: (from, to) => from === to }, []],
  [
    'lets a new description say that it is meant',
    paysAgain,
    [],
    { inSpec: [['an open order', 'an order, again too']] },
  ],
])
