import { expect } from 'vitest'
import { itSuspects } from '../../__tests__/helpers/shop.js'

itSuspects([
  [
    'finds an edit that wipes another field',
    { wipesNote: true },
    ['round_trip_regressed PATCH /orders/{id} other_field_changed'],
  ],
  ['finds a delete that leaves it', { keepsDeleted: true }, ['round_trip_regressed DELETE /orders/{id} still_there']],
  [
    'finds one that leaves it in the list',
    { listsDeleted: true },
    ['round_trip_regressed DELETE /orders/{id} still_there'],
  ],
  ['finds a second edit that is dropped', { editsOnce: true }, ['round_trip_regressed PATCH /orders/{id} value_lost']],
  [
    'finds long text that is cut, and blames the write',
    { stores: (note) => note.slice(0, 100) },
    ['round_trip_regressed POST /orders value_lost'],
  ],
  [
    'finds a create that overwrites another order once one was deleted',
    { countsIds: true },
    expect.arrayContaining(['round_trip_regressed POST /orders other_resource_changed']),
  ],
  ['lets text be trimmed and change its case', { stores: (note) => note.trim().toUpperCase() }, []],
  [
    'lets a new description say that it is meant',
    { wipesNote: true },
    [],
    { inSpec: [['Changes the fields that are given.', 'Clears the note unless one is given.']] },
  ],
])
