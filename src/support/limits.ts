export const MIB = 2 ** 20

/** docs/limits.md states each of these. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  nesting: 200,
  /** Values that YAML aliases may add to a file. */
  aliasedValues: 2_000_000,
  /** In one file. Each costs memory whatever its size. */
  values: 5_000_000,
  claims: 100_000,
  responseBytes: 16 * MIB,
  /** Of the service's stdout and stderr. */
  outputBytes: 32 * MIB,
} as const
