import { report } from '../base/refusal.ts'
import type { Header } from '../session-log/header.ts'
import { valueAt } from '../session-log/rows.ts'
import type { HostContext } from './context.ts'
import type { Projections } from './titles.ts'

/** Tells open tabs about rows. Writing or removing a log tells them nothing. Never throws: the data is right either way. */
export interface Announcer {
  added(header: Header, projections: Projections | undefined): void
  removed(id: string): void
  /** The id is about to be added again, with another folder. */
  relocating(id: string): void
  /** Sessions whose rows tabs may have dropped are stored still. */
  returned(): void
}

/** A sidebar row as both generations describe it. Events must be lossless JSON, so absent fields are left out. */
export function summaryOf({ id, createdAt, cwd, parentSession, origin }: Header, projections: Projections | undefined) {
  const metadata = projections?.values.sessionListMetadata
  return {
    sessionId: id,
    updatedAt: Math.max(createdAt, Number(valueAt(metadata, 'lastPromptAt') ?? 0)),
    running: false as const,
    blank: valueAt(metadata, 'blank') === true,
    ...(cwd !== undefined && { cwd }),
    ...(parentSession !== undefined && { parentSessionId: parentSession }),
    ...(origin !== undefined && { origin }),
  }
}

export function emitSafely(ctx: HostContext, ...args: unknown[]): void {
  try {
    ctx.emit(...args)
  } catch (error) {
    report('could not tell open tabs about a change', error)
  }
}
