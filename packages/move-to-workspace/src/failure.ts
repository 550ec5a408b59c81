import { failedItem } from '@dsh-housekeeping/core/http'
import type { Failure } from '@dsh-housekeeping/core/wire'

/** An error as a route would answer it. */
export function failureOf(error: unknown, failureCode: string): Failure {
  const {
    sessionId: _id,
    error: _message,
    ...failure
  } = failedItem('', error, failureCode) as Failure & { sessionId: string; error: string }
  return failure
}
