import { reasonOf, Refusal, report } from '../base/refusal.ts'
import type { Address, Declared } from './endpoints.ts'
import type { Failure, ItemResult } from './replies.ts'

/** The code behind each declared route. */
export type Routes<Table> = {
  [Name in keyof Table]: Table[Name] extends Declared<infer Input, infer Result, infer Item>
    ? Route<Input, Result, Item>
    : never
}

export interface Route<Input = never, Result = unknown, Item = unknown> {
  /** Exists only for the compiler, which holds the route to its declaration. */
  types?: (input: Input) => { result: Result; item: Item }
  /** The code for a fault that is no `Refusal`. */
  failureCode: string
  /** Adds `error` to failures, for routes whose existing clients read it. */
  errorText?: (failure: Failure) => string
  fetch(request: Request): Promise<Response>
}

export type FailureStyle = Pick<Route, 'failureCode' | 'errorText'>

export const NO_STORE = { 'cache-control': 'no-store, no-transform', 'x-content-type-options': 'nosniff' }

export function asRefusal(error: unknown, failureCode: string): Refusal {
  if (error instanceof Refusal) return error
  if ((error as Error | null)?.name === 'AbortError')
    return new Refusal(499, 'cancelled', 'Cancelled. Nothing was changed.')
  return new Refusal(500, failureCode, reasonOf(error))
}

export function describeFailure(route: FailureStyle, error: unknown): { status: number; failure: Failure } {
  const { status, code, message, reason, details } = asRefusal(error, route.failureCode)
  if (status === 500) report(code, error)
  const failure: Failure = { ok: false, code, message, ...(reason && { reason }), ...details }
  return { status, failure: { ...failure, ...(route.errorText && { error: route.errorText(failure) }) } }
}

export function failedItem(sessionId: string, error: unknown, failureCode: string): ItemResult<never> {
  // A `sessionId` among the details is that of a copy which was kept.
  const { sessionId: movedId, ...failure }: Failure & { sessionId?: string } = describeFailure(
    { failureCode },
    error,
  ).failure
  return { sessionId, ...failure, ...(movedId !== undefined && { movedId }), error: failure.message }
}

export function failureResponse(route: FailureStyle, error: unknown, headers: Record<string, string> = {}): Response {
  const { status, failure } = describeFailure(route, error)
  return Response.json(failure, { status, headers: { ...NO_STORE, ...headers } })
}

/** Never rejects. */
export async function answer({ method }: Address, route: Route, request: Request): Promise<Response> {
  if (request.method !== method) {
    return failureResponse(route, new Refusal(405, 'method-not-allowed', `Use ${method}.`), {
      allow: method,
    })
  }
  try {
    return await route.fetch(request)
  } catch (error) {
    return failureResponse(route, error)
  }
}
