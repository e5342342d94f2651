/** How often a test failed. */
export interface Tally {
  failed: number
  of: number
}

/**
 * A regression is looked at three times, with more tries each time. Equal rates of failure get through the first
 * look once in 65,536 runs and through each other one at most this often, which is under 1 in 10,000 in all.
 */
const MOST_CHANCE = 4e-5

const logFactorial = (n: number): number =>
  Array.from({ length: n }, (_, index) => Math.log(index + 1)).reduce((sum, each) => sum + each, 0)
const logChoose = (n: number, k: number) => logFactorial(n) - logFactorial(k) - logFactorial(n - k)

/** Fisher's exact test: the chance that the head gets this many of the failures or more, if both fail at one rate. */
export function chanceOf(head: Tally, base: Tally): number {
  const [failures, tries] = [head.failed + base.failed, head.of + base.of]
  let chance = 0
  for (let ofHead = head.failed; ofHead <= Math.min(failures, head.of); ofHead++)
    chance += Math.exp(logChoose(head.of, ofHead) + logChoose(base.of, failures - ofHead) - logChoose(tries, failures))
  return chance
}

/** Whether the head fails and the base does not, beyond chance. A base that fails too has old trouble. */
export function isBeyondChance(head: Tally, base: Tally): boolean {
  if (base.failed > 0 && 10 * base.failed * head.of > head.failed * base.of) return false
  const isSteady = head.failed === head.of && base.failed === 0
  // One rate gives a steady outcome most often when it is the head's share of the tries.
  const rate = head.of / (head.of + base.of)
  return isSteady ? rate ** head.of * (1 - rate) ** base.of < MOST_CHANCE / 2 : chanceOf(head, base) < MOST_CHANCE
}
