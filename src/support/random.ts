import { createHash } from 'node:crypto'

/** Numbers from 0 up to 1, which are the same for the same seed. */
export function seededRandom(seed: string): () => number {
  let state = createHash('sha256').update(seed).digest().readUInt32LE() || 1
  // Marsaglia's xorshift is plenty for values that only have to differ.
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
}
