import { expect, it } from 'vitest'
import { Pace } from './pace'

/** Sends one request to a service that gives these statuses in turn, and the last one ever after. */
async function send(statuses, retryAfter, isPatient = false) {
  const waits = []
  const pace = new Pace(async (ms) => void waits.push(Math.round(ms / 1000)))
  const headers = retryAfter ? { 'Retry-After': [retryAfter] } : {}
  const deliver = async () => ({ response: { status: statuses.length > 1 ? statuses.shift() : statuses[0], headers } })
  const { response, isPaced } = await pace.send('GET /a', isPatient, deliver)
  return { status: response.status, isPaced, waits }
}

it('waits as long as the service asks, and sends again', async () => {
  expect(await send([429, 200], '2')).toEqual({ status: 200, isPaced: false, waits: [2] })
})

it("puts a 429 down to the gate's own pace where a restart is quicker than the wait", async () => {
  expect(await send([429], '60')).toEqual({ status: 429, isPaced: true, waits: [] })
})

it("takes a 429 for the operation's own answer if a fresh service gives it again 5 s later", async () => {
  expect(await send([429], undefined, true)).toEqual({ status: 429, isPaced: false, waits: [5] })
})
