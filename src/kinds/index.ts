import type { Claim } from '../claims/claim'
import { accessRegressed } from './access-regressed'
import { auth } from './auth-mismatch'
import { breakingChange } from './breaking-change'
import { defaultValue } from './default-value-mismatch'
import type { Kind } from './kind'
import { listRegressed } from './list-regressed'
import { operationRegressed } from './operation-regressed'
import { refusalRegressed } from './refusal-regressed'
import { requestParam } from './request-param-mismatch'
import { requestRequired } from './request-required-mismatch'
import { responseField } from './response-field-mismatch'
import { responseHeader } from './response-header-mismatch'
import { responseType } from './response-type-mismatch'
import { responseValue } from './response-value-mismatch'
import { roundTripRegressed } from './round-trip-regressed'
import { routeMissingFromCode } from './route-missing-from-code'
import { routeMissingFromSpec } from './route-missing-from-spec'
import { statusCode } from './status-code-mismatch'
import { undocumentedStatus } from './undocumented-status'
import { validation } from './validation-mismatch'

/** Where two kinds show the same thing, the earlier one reports it. */
export const KINDS: readonly Kind[] = [
  responseField,
  responseType,
  statusCode,
  responseHeader,
  auth,
  requestRequired,
  validation,
  defaultValue,
  requestParam,
  undocumentedStatus,
  routeMissingFromCode,
  routeMissingFromSpec,
  responseValue,
  accessRegressed,
  roundTripRegressed,
  listRegressed,
  refusalRegressed,
  operationRegressed,
  breakingChange,
]

const BY_NAME = new Map(KINDS.map((each) => [each.name, each]))

export const kindNamed = (name: string): Kind | undefined => BY_NAME.get(name)

/** Whose spec a claim's promise comes from, if the base commit is its control. */
export const comparesBy = ({ kind }: Claim): Kind['comparesBy'] => kindNamed(kind)?.comparesBy
