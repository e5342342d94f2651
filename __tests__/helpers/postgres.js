import { folderOfBinaries } from '../../src/service/postgres-server'

function isInstalled() {
  try {
    return Boolean(folderOfBinaries())
  } catch {
    return false
  }
}

/** CI sets the variable, so that a machine without PostgreSQL fails there and does not skip. */
export const hasPostgres = Boolean(process.env.REQUIRE_POSTGRES) || isInstalled()
