import path from 'node:path'
import { ask } from '../support/command'
import { childEnvironment } from '../support/environment'
import { count, listed } from '../support/words'
import type { Checkout } from './checkout'

/** A note on what the service wrote into the checkout, which a later step could commit or trip over. */
export async function filesWritten({ root, builder, markStart }: Checkout): Promise<string[]> {
  const ofTheGate = path.join(path.dirname(builder.scratch), 'contract-gate-*')
  const passedOver = ['(', '-name', '.git', '-o', '-name', 'node_modules', '-o', '-path', ofTheGate, ')', '-prune']
  const args = [root, ...passedOver, '-o', '-type', 'f', '-newer', markStart(), '-print0']
  const found = await ask('find', args, root, childEnvironment()).catch(() => undefined)
  const files = (found?.stdout.split('\0') ?? [])
    .filter(Boolean)
    .map((file) => path.relative(root, file))
    .sort()
  if (files.length === 0) return []
  return [
    `While the service ran, ${count(files.length, 'file')} changed in the checkout: ${listed(files, 5)}. Point its data at a temporary folder, such as $HOME.`,
  ]
}
