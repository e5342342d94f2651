import { itSuspects } from '../../__tests__/helpers/shop.js'

const READ = 'GET /orders/{id}'
const OPENED = `access_regressed ${READ} access_opened`
const inRead = (line) => ({ inSpec: [['    get:\n      responses:', `    get:\n      ${line}\n      responses:`]] })

itSuspects([
  ['finds an ownership check that is gone', { opens: READ }, [OPENED]],
  ['finds it although the description is new', { opens: READ }, [OPENED], inRead('description: For everybody.')],
  [
    'finds a write that is refused after it has happened',
    { refusesTooLate: 'PATCH /orders/{id}' },
    ['access_regressed PATCH /orders/{id} refused_write_applied'],
  ],
  ["finds another user's items in a list", { listsAll: true }, ['access_regressed GET /orders hidden_item_listed']],
  [
    'lets the spec drop the refusal',
    { opens: READ },
    [],
    { inSpec: [['        "403": { $ref: "#/components/responses/Problem" }\n', '']] },
  ],
  ['lets a hole be closed', {}, [], { onBase: { opens: READ } }],
  [
    'lets it be closed to the user whose credentials were given',
    { customers: ['ada', 'bob'] },
    [],
    {
      onBase: { customers: ['ada', 'bob'], opens: READ, listsAll: true },
      options: { flags: { credentials: 'Session=session-of-ada', 'other-credentials': 'Session=session-of-bob' } },
    },
  ],
  ['lets a 403 become a 404', { refusesStrangersWith: 404 }, []],
])
