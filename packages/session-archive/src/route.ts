import { jsonRoute, type JsonRoute } from '@dsh-housekeeping/core/http'
import { FAILURE_CODE } from './protocol.ts'

export const route = <Sent, Input, Result extends object, Item = never>(
  options: Omit<JsonRoute<Sent, Input, Result, Item>, 'failureCode'>,
) => jsonRoute({ failureCode: FAILURE_CODE, ...options })
