// Runs a set's service for a tool that only speaks HTTP.
import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** Builds and starts the service, and calls `use` with its URL. The service must log `listening on ADDRESS`. */
export async function withService(folder, use) {
  const beside = path.dirname(folder)
  // One pull request moves the program, so it is not named.
  execFileSync('go', ['build', '-o', `${beside}/bin/`, './...'], { cwd: folder })
  // A pipe would fill with the stacks of panics while the tool runs, and stall the service.
  const log = path.join(beside, 'service.log')
  const descriptor = fs.openSync(log, 'w')
  const service = spawn(path.join(beside, 'bin', fs.readdirSync(path.join(beside, 'bin'))[0]), {
    stdio: ['ignore', 'ignore', descriptor],
  })
  fs.closeSync(descriptor)
  try {
    while (service.exitCode === null && service.signalCode === null) {
      const [, address] = fs.readFileSync(log, 'utf8').match(/listening on (\S+)\n/) ?? []
      if (address) return await use(`http://${address}`)
      await sleep(10)
    }
    throw new Error(`The service did not start:\n${fs.readFileSync(log, 'utf8')}`)
  } finally {
    service.kill()
  }
}

/** Gives a function that sends a POST. Where the service refuses it, the answer is an empty object. */
export const poster = (url) => async (route, body, token) => {
  const headers = token ? { Authorization: `Bearer ${token}` } : {}
  const response = await fetch(url + route, { method: 'POST', headers, body: JSON.stringify(body) })
  return response.ok ? response.json() : {}
}
