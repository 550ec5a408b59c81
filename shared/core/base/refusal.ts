/** A failure that the user can act on. `code` is stable and translated by the page; `details` join the reply. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  readonly status: number
  readonly code: string
  readonly details: Record<string, unknown>

  constructor(status: number, code: string, message: string, details: Record<string, unknown> = {}) {
    super(message)
    this.status = status
    this.code = code
    this.details = details
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code

/** For faults that nobody is waiting on. The host's own logger prints nothing on the terminal. */
export function report(what: string, error?: unknown): void {
  console.warn(`[dsh-housekeeping] ${what}${error === undefined ? '' : `: ${messageOf(error)}`}`)
}
