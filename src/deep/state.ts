// A resource's state is what its enum and boolean fields say.

import { lastNoun } from '../api/catalogue'
import { nounOf } from '../api/roles'
import { ENVELOPE_FIELDS } from '../conventions/bodies'
import { WEAK_NAMES } from '../conventions/ids'
import { keysNamed, layersOf } from '../explore/ids'
import { itemsAt } from '../explore/pages'
import { scalarText, valueAtKeys } from '../scenario/body'
import type { Exchange } from '../scenario/exchange'
import { membersOf } from '../spec/bounds'
import { fieldsAlong, ITEMS } from '../spec/fields'
import { successShapesOf } from '../spec/model'
import { isDictionary } from '../support/collections'
import { plain, snake } from '../support/words'

/** Many specs give a status no enum. */
const NAMES_A_STATE = /(^|_)(status|state|stage|phase)$/

/** The resource in an answer: its body less any envelope, or the item of a list that has its id. */
export function resourceIn(exchange: Exchange): { keys: string[]; value: unknown } | undefined {
  const { purpose } = exchange.call
  if (!exchange.succeeded) return undefined
  if (purpose.is !== 'read back' || !purpose.inList)
    return isDictionary(exchange.json) ? { keys: [], value: exchange.json } : undefined
  const { list, idPath, id } = purpose.inList
  const wanted = exchange.trace.textOf(id)
  const value = itemsAt(exchange, list).find((each) => scalarText(valueAtKeys(each, idPath)) === wanted)
  return value === undefined ? undefined : { keys: [...list, ITEMS], value }
}

/** Each field that tells the state, as `name: value`. */
export function stateIn(exchange: Exchange): string[] {
  const found = resourceIn(exchange)
  const shapes = successShapesOf(exchange.operation)
  const hasEnum = (keys: string[]) =>
    shapes.some((root) =>
      fieldsAlong(root, keys)
        .slice(keys.length - 1)
        .some(({ shape }) => membersOf(shape).length > 1),
    )
  const layers = found ? layersOf(found.value, nounOf(lastNoun(exchange.operation.path))) : []
  return layers.flatMap(({ keys, value }) =>
    Object.entries(isDictionary(value) ? value : {}).flatMap(([key, each]) => {
      const isWord =
        scalarText(each) !== undefined &&
        (NAMES_A_STATE.test(snake(key)) || hasEnum([...(found?.keys ?? []), ...keys, key]))
      // The status of an envelope says how the request went.
      const isOfEnvelope =
        keys.length === 0 &&
        layers.length > 1 &&
        ENVELOPE_FIELDS.includes(plain(key)) &&
        layers.some((layer) => layer.keys.length > 0 && isDictionary(layer.value)) &&
        !keysNamed(layers.slice(0, 1), WEAK_NAMES.slice(0, 3))
      return (typeof each === 'boolean' || isWord) && !isOfEnvelope ? `${key}: ${each}` : []
    }),
  )
}
