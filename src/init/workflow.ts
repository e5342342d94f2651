import { CORE_SCHEMA, dump } from 'js-yaml'
import type { Dictionary } from '../support/collections'
import { snake } from '../support/words'

export interface WorkflowWishes {
  /** The module's folder, from the repository's root. */
  folder: string
  branch: string
  /** Set where the config file does not name it. */
  spec?: string
  /** The security schemes whose credentials come from the repository's secrets. */
  schemes: string[]
  services: Dictionary
}

/** setup-go saves its cache only when the dependencies change, so the workflow keeps a fresher one itself. */
const GO_CACHE = { path: '~/.cache/go-build\n~/go/pkg/mod\n', key: 'contract-gate-${{ runner.os }}-${{ github.sha }}' }

/** A workflow that sweeps each pull request, and fails only on new drift. */
export function workflowFor({ folder, branch, spec, schemes, services }: WorkflowWishes): string {
  const hasServices = Object.keys(services).length > 0
  const gate = {
    ...(folder && { 'working-directory': folder }),
    ...(spec && { spec }),
    'sweep-kinds': 'all',
    'only-new': true,
    ...(hasServices && { 'disposable-data': true }),
    ...(schemes.length > 0 && {
      credentials: schemes.map((name) => `${name}=\${{ secrets.${snake(name).toUpperCase()} }}`).join('\n'),
    }),
  }
  const steps = [
    { uses: 'actions/checkout@v7' },
    // go.mod may name a Go older than the gate supports.
    { uses: 'actions/setup-go@v7', with: { 'go-version': 'stable', cache: false } },
    { uses: 'actions/cache/restore@v5', with: { ...GO_CACHE, 'restore-keys': 'contract-gate-${{ runner.os }}-' } },
    { uses: 'OWNER/contract-gate@v1', with: gate },
    { if: '${{ !cancelled() }}', uses: 'actions/cache/save@v5', with: GO_CACHE },
  ]
  const workflow = {
    name: 'Contract',
    // A pull request can restore only a cache that its own branch or its base branch has saved.
    on: { pull_request: {}, merge_group: {}, push: { branches: [branch] } },
    permissions: { contents: 'read', checks: 'write' },
    jobs: { contract: { 'runs-on': 'ubuntu-latest', ...(hasServices && { services }), steps } },
  }
  // The default schema would quote the key `on`.
  return dump(workflow, { schema: CORE_SCHEMA, lineWidth: -1, noRefs: true })
}
