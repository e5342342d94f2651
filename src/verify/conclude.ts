import type { Claim } from '../claims/claim'
import type { WorkflowEvent } from '../gate/base'
import type { Checkout } from '../gate/checkout'
import { decide } from '../gate/decide'
import { judge } from '../gate/judge'
import type { Run } from '../gate/types'

/** Judges, decides, and proves a remedy for each drift. */
export async function conclude(claims: Claim[], head: Checkout, event: WorkflowEvent): Promise<Run> {
  const fixing = () => import('../fix/remedies')
  head.whileWaiting.push(fixing, head.host.loadReport)
  const decided = decide(await judge(claims, head, event), head.root, head.options)
  if (decided.problem || decided.drifts.length === 0) return decided
  const { withRemedies } = await fixing()
  return head.host.timed('Proving the patch', () => withRemedies(decided, head))
}
