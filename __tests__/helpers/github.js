import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { json } from 'node:stream/consumers'
import { folder, node, write } from './project.js'

export const TOKEN = 'ghs_jobTokenThatMustStayHidden'

function violation({ output }) {
  const bytes = (text = '') => Buffer.byteLength(text)
  if (output.annotations.length > 50) return 'more than 50 annotations'
  if (bytes(output.summary) > 65_535 || output.title.length > 255) return 'the summary or the title is too long'
  const isValid = (each) =>
    each.path &&
    each.start_line > 0 &&
    each.title.length <= 255 &&
    bytes(each.message) <= 65_536 &&
    /^(notice|warning|failure)$/.test(each.annotation_level)
  return output.annotations.every(isValid) ? undefined : 'an invalid annotation'
}

/** Plays the Checks API on loopback. `refuse` may give [status, headers, whether it is applied all the same] for a write, by its number. */
async function playGitHub(refuse) {
  const accepted = []
  let received = 0
  const server = http.createServer(async (request, response) => {
    if (request.method === 'GET') {
      const annotations_count = accepted.flatMap(({ output }) => output.annotations).length
      const check_runs = accepted.filter((each) => each.external_id).map(({ external_id }) => ({ id: 7, external_id }))
      response.setHeader('content-type', 'application/json')
      return response.end(JSON.stringify({ check_runs, output: { annotations_count } }))
    }
    const body = await json(request)
    const isRouted = /^(POST \/repos\/acme\/payments\/check-runs|PATCH \/repos\/acme\/payments\/check-runs\/7)$/.test(
      `${request.method} ${request.url}`,
    )
    const isAllowed = isRouted && request.headers.authorization === `token ${TOKEN}`
    const [status, headers, isApplied] = refuse(++received) ?? [isAllowed ? (violation(body) ? 422 : 201) : 404]
    if (status === 201 || isApplied) accepted.push(body)
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    response.end(JSON.stringify(status === 201 ? { id: 7 } : { message: 'Refused' }))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return { server, accepted }
}

/** Runs the Action's bundle as the runner would, on a pull request. */
export async function runAction(
  workspace,
  inputs,
  { refuse = () => undefined, head = 'a'.repeat(40), event, env } = {},
) {
  const { server, accepted } = await playGitHub(refuse)
  const runner = write(folder(), { output: '', summary: '', event: event ?? { pull_request: { head: { sha: head } } } })
  const given = Object.entries({ 'github-token': TOKEN, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ])
  const { status, output: log } = await node('index.js', [], workspace, {
    ...Object.fromEntries(given),
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
    GITHUB_REPOSITORY: 'acme/payments',
    GITHUB_SHA: 'b'.repeat(40),
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_PATH: path.join(runner, 'event'),
    GITHUB_OUTPUT: path.join(runner, 'output'),
    GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
    NO_PROXY: '127.0.0.1',
    ...env,
  })
  server.close()
  const read = (name) => fs.readFileSync(path.join(runner, name), 'utf8')
  const outputs = Object.fromEntries(
    [...read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
  const annotations = accepted.flatMap(({ output }) => output.annotations)
  return { status, log, outputs, summary: read('summary'), requests: accepted, check: accepted[0], annotations }
}
