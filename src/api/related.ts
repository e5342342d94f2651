import { type Operation, successesOf } from '../spec/model'
import { isParameter, outlineOf, segmentsOf } from '../spec/paths'
import { uniqueBy } from '../support/collections'
import type { AccountFlow } from './account'
import { type Catalogue, lastNoun, listsOf, nearestFirst } from './catalogue'
import { endsLogin, isCreate, isDisruptive, nounOf } from './roles'

/** For a list that no operation is named after, such as a ledger, these many creates are tried. */
const MOST_GUESSES = 6

/** The operations that may put items into what a read returns. */
export function createsFor(operation: Operation, catalogue: Catalogue): Operation[] {
  const lists = listsOf(operation)
  const isHarmless = (each: Operation) => !endsLogin(each) && !isDisruptive(each)
  const endsInId = isParameter(segmentsOf(operation.path).at(-1) ?? '')
  const returnsBody = successesOf(operation).some(({ shape }) => shape)
  const same = returnsBody && !endsInId ? catalogue.at(operation.path, 'POST') : []
  const below = lists.flatMap((name) => catalogue.named(nounOf(name), 'POST', operation.path).slice(0, 1))
  const namesake =
    lists.length > 0 && !endsInId && same.length === 0
      ? catalogue.named(nounOf(lastNoun(operation.path)), 'POST', operation.path)
      : []
  const found = uniqueBy([...same, ...below, ...namesake]).filter(isHarmless)
  if (found.length > 0 || lists.length === 0) return found
  const isWithin = (each: Operation) =>
    outlineOf(operation.path).startsWith(outlineOf(each.path.slice(0, each.path.lastIndexOf('}') + 1)))
  const creates = catalogue.operations.filter((each) => isCreate(each) && isWithin(each))
  return nearestFirst(creates, operation.path).filter(isHarmless).slice(0, MOST_GUESSES)
}

/** What makes the thing that an operation reads or undoes, as POST /favourite does for DELETE /favourite. */
export function preparationFor(operation: Operation, catalogue: Catalogue, account: AccountFlow): Operation[] {
  if (operation === account.login && account.confirm) return [account.confirm]
  const undoes =
    operation.method === 'DELETE' &&
    operation.path.includes('{') &&
    !isParameter(segmentsOf(operation.path).at(-1) ?? '')
  return undoes ? catalogue.at(operation.path, 'POST', 'PUT').slice(0, 1) : []
}

/** What a read of one thing may be waiting for, as GET /users/{id}/avatar does for its PUT. */
export function writesFor(operation: Operation, catalogue: Catalogue): Operation[] {
  return operation.method === 'GET'
    ? catalogue
        .at(operation.path, 'PUT', 'POST')
        .filter((each) => !endsLogin(each) && !isDisruptive(each))
        .slice(0, 1)
    : []
}
