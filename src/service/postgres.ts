import type { Environment } from '../support/environment'
import type { Host } from '../support/host'
import type { WorkingCopy } from './copy'
import type { CommitFiles } from './program'

export interface Database {
  env: Environment
  redirect: { ports: number[]; port: number; socket: string }
}
export class Postgres {
  constructor(readonly scratch: string) {}
  async freshDatabase(_c: CommitFiles, _copy: WorkingCopy, _h: Host): Promise<Database | undefined> {
    return undefined
  }
  async close(): Promise<void> {}
}
