import fs from 'node:fs'
import path from 'node:path'

export const CONFIG_FILE = 'contract-gate.yml'

export const configFileIn = (directory: string): string | undefined =>
  [CONFIG_FILE, 'contract-gate.yaml'].find((each) => fs.existsSync(path.join(directory, each)))
