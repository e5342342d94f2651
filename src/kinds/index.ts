import { auth } from './auth'
import { defaultValue } from './default-value'
import type { Kind } from './kind'
import { requestParam } from './request-param'
import { requestRequired } from './request-required'
import { responseField } from './response-field'
import { responseHeader } from './response-header'
import { responseType } from './response-type'
import { routeMissingFromCode } from './route-missing-from-code'
import { routeMissingFromSpec } from './route-missing-from-spec'
import { statusCode } from './status-code'
import { undocumentedStatus } from './undocumented-status'
import { validation } from './validation'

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
]

export const kindNamed = (name: string): Kind | undefined => KINDS.find((each) => each.name === name)
