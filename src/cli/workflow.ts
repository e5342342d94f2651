import path from 'node:path'
import { CORE_SCHEMA, dump } from 'js-yaml'
import { parseCredential } from '../explore/schemes'
import type { Options } from '../options/resolve'
import { snake } from '../support/words'
import type { Needs } from './needs'

/** A workflow that sweeps each pull request and fails only on new drift. `folder` is the module's, from the repository's root. */
export function workflowFor(
  options: Options,
  folder: string,
  namesSpec: boolean,
  branch: string,
  { services, env }: Needs,
): string {
  const schemes = options.given.credentials
    ? options.credentials.map((entry, index) => parseCredential(entry, index).name)
    : []
  const gate = {
    ...(folder && { 'working-directory': folder }),
    ...(namesSpec && { spec: options.spec }),
    'sweep-kinds': 'all',
    'only-new': true,
    ...(schemes.length > 0 && {
      credentials: schemes.map((name) => `${name}=\${{ secrets.${snake(name).toUpperCase()} }}`).join('\n'),
    }),
  }
  const steps = [
    { uses: 'actions/checkout@v5' },
    // go.mod may name a Go older than the gate supports.
    {
      uses: 'actions/setup-go@v6',
      with: { 'go-version': 'stable', 'cache-dependency-path': path.join(folder, 'go.*') },
    },
    { uses: 'OWNER/contract-gate@v1', ...(Object.keys(env).length > 0 && { env }), with: gate },
  ]
  const workflow = {
    name: 'Contract',
    // A pull request can restore only a Go cache that its base branch has saved.
    on: { pull_request: {}, merge_group: {}, push: { branches: [branch] } },
    permissions: { contents: 'read', checks: 'write' },
    jobs: { contract: { 'runs-on': 'ubuntu-latest', ...(Object.keys(services).length > 0 && { services }), steps } },
  }
  // The default schema would quote the key `on`.
  return dump(workflow, { schema: CORE_SCHEMA, lineWidth: -1 })
}
