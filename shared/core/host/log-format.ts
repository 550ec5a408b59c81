import type { Header } from '../session-log/header.ts'
import type { Row } from '../session-log/rows.ts'
import { isSessionModule, SESSION_PACKAGE, type SessionModule } from '../verdict/index.ts'
import { because } from '../wording/index.ts'
import { importFromHost, unsupported, type HostContext } from './context.ts'
import { logFormatOf01 } from './dsh-0.1/log-format.ts'
import { logFormatOf02 } from './dsh-0.2/log-format.ts'
import type { LoadedLog } from './persistence.ts'

/** A log from elsewhere, all in memory. */
export interface ForeignLog {
  header: Header
  rows: Row[]
}

/** What the running host accepts of a log that it did not write. */
export interface LogFormat {
  /** The format that it writes, and the newest that it reads. */
  version: number
  /** Whether messages that were queued in a fork's inherited events are still queued in the fork. */
  inheritsQueue: boolean
  /** For a `LogVerdict`. */
  dsh: SessionModule
  /** The events to hand to a store that keeps no files. `children` are the log's own subagents. */
  decode(log: ForeignLog, children: readonly ForeignLog[]): Promise<LoadedLog>
}

export async function connectLogFormat(ctx: HostContext): Promise<LogFormat> {
  const dsh = await importFromHost(ctx, SESSION_PACKAGE)
  if (!isSessionModule(dsh)) throw unsupported(because('no-log-format'))
  return dsh.SESSION_FORMAT_VERSION === 0 ? logFormatOf01(dsh) : logFormatOf02(ctx, dsh)
}
