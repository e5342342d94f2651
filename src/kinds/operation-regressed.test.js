import { itSuspects } from '../../__tests__/helpers/shop.js'

itSuspects([
  [
    'finds a failure that only a paid order shows',
    { failsTo: 'shipped' },
    ['operation_regressed POST /orders/{id}/ship now_fails'],
  ],
  ['blames a broken login alone', { locksOut: true }, ['operation_regressed POST /sessions now_fails']],
  ['leaves a failure that the base has too', { failsTo: 'shipped' }, [], { onBase: { failsTo: 'shipped' } }],
])
