// Runs the fleet service for a tool that only speaks HTTP.
import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const ACCOUNT = { email: 'rider@example.com', password: 'correct-horse' }

/** Builds and starts the service, and calls `use` with the URL of its API. */
export async function withService(folder, use) {
  const beside = path.dirname(folder)
  // One pull request moves the program, so it is not named.
  execFileSync('go', ['build', '-o', `${beside}/bin/`, './...'], { cwd: folder })
  // A pipe would fill with the stacks of panics while the tool runs, and stall the service.
  const log = path.join(beside, 'service.log')
  const descriptor = fs.openSync(log, 'w')
  const service = spawn(path.join(beside, 'bin/fleet'), { stdio: ['ignore', 'ignore', descriptor] })
  fs.closeSync(descriptor)
  try {
    while (service.exitCode === null && service.signalCode === null) {
      const [, address] = fs.readFileSync(log, 'utf8').match(/listening on (\S+)\n/) ?? []
      if (address) return await use(`http://${address}/api/v1`)
      await sleep(10)
    }
    throw new Error(`The service did not start:\n${fs.readFileSync(log, 'utf8')}`)
  } finally {
    service.kill()
  }
}

/** Logs in and creates a station with a bike. What the service refuses is left undefined. */
export async function seed(url) {
  const post = async (route, body, token) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {}
    const response = await fetch(url + route, { method: 'POST', headers, body: JSON.stringify(body) })
    return response.ok ? response.json() : {}
  }
  await post('/auth/register', ACCOUNT)
  const { access_token: token } = await post('/auth/login', ACCOUNT)
  const { id: station } = await post('/stations', { name: 'Quay', zone: 'harbour', docks: 10 }, token)
  const { id: bike } = await post(`/stations/${station}/bikes`, { frame_number: 'FR-000001', kind: 'classic' }, token)
  return { token, station, bike }
}
