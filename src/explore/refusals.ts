import { sentBy } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { Operation } from '../spec/model'
import type { Host } from '../support/host'
import { toJson } from '../support/json'
import { correctionsIn } from '../values/complaints'
import { correctionsFor } from '../values/corrections'
import type { Requests } from '../values/requests'
import { correctionsFromTags, type StructField } from '../values/struct-tags'

export const MAY_BE_CORRECTED = [400, 409, 422, 500]

export interface Learning {
  host: Host
  /** The structs of the module that have rules for a validator. */
  structs(): Promise<StructField[][]>
}

/** Reads what the refusals and the struct tags say of the inputs, and tells whether any of it is new. */
export async function learnFromRefusals(
  operation: Operation,
  tried: Exchange[],
  requests: Requests,
  { structs, host }: Learning,
): Promise<boolean> {
  const refusals = tried.filter(
    (each) =>
      MAY_BE_CORRECTED.includes(each.status) &&
      !each.isExcused &&
      !each.routing.middleware &&
      !each.call.waitsOn?.isSure,
  )
  if (refusals.length === 0) return false
  const said = refusals.flatMap((each) => {
    const sent = Object.fromEntries([...sentBy(each.call).keys()].map((name) => [name, each.sentText(name) ?? '']))
    return correctionsIn({ text: each.text.slice(0, 8000), sent }, operation)
  })
  // A tag has the rule's argument, which a message may lack, so tags come last and win.
  const tagged = refusals.some(({ status }) => status < 500) ? correctionsFromTags(await structs(), operation) : []
  const isNew = requests.correct(operation, [...said, ...tagged])
  if (isNew)
    host.debug(`${operation.key}: learned ${toJson([...correctionsFor(requests.settings.corrections, operation)])}`)
  return isNew
}
