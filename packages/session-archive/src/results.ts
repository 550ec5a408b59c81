import { report } from '@dsh-housekeeping/core/base'
import { asRefusal } from '@dsh-housekeeping/core/http'
import type { Settled } from '@dsh-housekeeping/core/operation'
import type { Done, IdResult } from './protocol.ts'

export const FAILURE_CODE = 'archive-failed'

export function failed(sessionId: string, error: unknown): IdResult {
  const { status, code, message, details } = asRefusal(error, FAILURE_CODE)
  if (status === 500) report(`could not change ${sessionId}`, error)
  return { ...details, sessionId, ok: false, code, message }
}

export const toResults = <Item>(
  settled: readonly Settled<Item>[],
  describe: (item: Item) => Omit<Done, 'ok'> = () => ({}),
): IdResult[] =>
  settled.map((one) => (one.ok ? { sessionId: one.id, ok: true, ...describe(one.item) } : failed(one.id, one.error)))
