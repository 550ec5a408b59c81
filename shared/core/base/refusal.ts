import { because, type Reason } from '../wording/index.ts'

/**
 * A failure that the user can act on. `code` is stable, and `details` join the reply. A page shows its own text for the
 * code, so whatever that text cannot say must be a `Reason`: a plain message reaches only scripts and models.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  readonly status: number
  readonly code: string
  readonly details: Record<string, unknown>
  readonly reason: Reason | undefined

  constructor(status: number, code: string, why: Reason | string, details: Record<string, unknown> = {}) {
    super(typeof why === 'string' ? why : why.message)
    this.reason = typeof why === 'string' ? undefined : why
    this.status = status
    this.code = code
    this.details = details
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code

const SYSTEM_FAULTS = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EACCES: 'no-permission',
  // Windows answers so when another program has the file, or any file in the folder, open.
  EPERM: process.platform === 'win32' ? 'file-held-or-closed' : 'no-permission',
  EROFS: 'no-permission',
  EBUSY: 'file-in-use',
  ENOENT: 'file-missing',
} as const

/** The reason that an error carries, or else the one that its system code stands for. */
export function reasonOf(error: unknown): Reason {
  const { reason, code, syscall, path } = (error ?? {}) as NodeJS.ErrnoException & { reason?: Partial<Reason> }
  if (typeof reason?.message === 'string' && typeof reason.code === 'string') return reason as Reason
  if (syscall === undefined) return because('unexpected', { text: messageOf(error).replace(/\.$/, '') })
  const call = [code, path].filter(Boolean).join(' ')
  return because(SYSTEM_FAULTS[code as keyof typeof SYSTEM_FAULTS] ?? 'disk-fault', { call })
}

/** For faults that nobody is waiting on. The host's own logger prints nothing on the terminal. */
export function report(what: string, error?: unknown): void {
  console.warn(`[dsh-housekeeping] ${what}${error === undefined ? '' : `: ${messageOf(error)}`}`)
}
