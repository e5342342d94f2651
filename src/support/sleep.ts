import { setTimeout } from 'node:timers/promises'

export const sleep = (ms: number): Promise<void> => setTimeout(ms)

/** Tells whether the condition came true before the deadline, which is in the time of `Date.now()`. */
export async function waitUntil(
  condition: () => boolean | Promise<boolean>,
  deadline: number,
  everyMs = 5,
): Promise<boolean> {
  while (!(await condition())) {
    if (Date.now() >= deadline) return false
    await sleep(everyMs)
  }
  return true
}
