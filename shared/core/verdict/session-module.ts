import type { Row } from '../session-log/rows.ts'
import type { Reason } from '../wording/index.ts'

export const SESSION_PACKAGE = '@deepseek-ai/dsh-session'

/** The exports of that package through which a DSH says what it loads. */
export interface SessionModule {
  SESSION_FORMAT_VERSION: number
  KNOWN_SESSION_EVENT_TYPES?: ReadonlySet<string>
  adoptSessionEvent?(event: Row): Row
}

export function isSessionModule(module: unknown): module is SessionModule {
  const { SESSION_FORMAT_VERSION: version, ...rest } = Object(module) as Partial<SessionModule>
  return version === 0 ? !!rest.KNOWN_SESSION_EVENT_TYPES && !!rest.adoptSessionEvent : Number.isSafeInteger(version)
}

/** What one generation of DSH demands of one log, beyond what all do. */
export interface Rules {
  knows(type: string): boolean
  /** Whatever came before the row. */
  alone?(row: Row): Reason | undefined
  add?(row: Row): Reason | undefined
  finish?(): Blame | undefined
}

/** A fault that only the end of the log shows, and the row that caused it. */
export interface Blame {
  reason: Reason
  row: Pick<Row, 'type' | 'seq'>
}
