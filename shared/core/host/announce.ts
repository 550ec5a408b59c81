import { report } from '../base/refusal.ts'
import { TAB_NOTICE, type NewRow } from '../http/wire.ts'
import type { Header } from '../session-log/header.ts'
import { valueAt } from '../session-log/rows.ts'
import { service, unwrap, type HostContext } from './context.ts'
import type { Projections } from './titles.ts'

/** Tells open tabs about rows. Writing or removing a log tells them nothing. Never throws: the data is right either way. */
export interface Announcer {
  /** `returning`: tabs have had this row, and lost it when the session was unloaded or set aside. */
  added(header: Header, projections: Projections | undefined, returning: boolean): void
  removed(id: string): void
  /** The id is about to be added again, with another folder. */
  relocating(id: string): void
  /** Sessions whose rows tabs may have dropped are stored still. */
  returned(): void
}

/** A page handles each pushed row in time that grows with its list, so a large import waits for the refresh. */
const MAX_PUSHED_ROWS = 100

/** A sidebar row as both generations describe it. Events must be lossless JSON, so absent fields are left out. */
function summaryOf({ id, createdAt, cwd, parentSession, origin }: Header, projections: Projections | undefined) {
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

function emitSafely(ctx: HostContext, ...args: unknown[]): void {
  try {
    ctx.emit(...args)
  } catch (error) {
    report('could not tell open tabs about a change', error)
  }
}

/** DSH 0.1. Tabs learn of additions by refreshing when the registry changes. A new row is sent ahead, with its title. */
export function gatewayAnnouncer(ctx: HostContext): Announcer {
  // The gateway only forwards these events. Other listeners would take them at their word, so they are left out.
  function forward(event: string, payload: object): void {
    const gateway = service<{ ctx?: HostContext }>(ctx, 'apiProxy')
    const fiber = gateway && unwrap(gateway).ctx?.fiber
    const onlyGateway = { [Symbol.for('cordis.filter')]: (listener: HostContext) => listener.fiber === fiber }
    if (fiber) emitSafely(ctx, onlyGateway, event, payload)
  }
  let pushed = 0
  return {
    added(header, projections, returning) {
      const title = projections?.values.title
      if (returning || header.origin !== undefined || typeof title !== 'string' || ++pushed > MAX_PUSHED_ROWS) return
      const row: NewRow = { summary: summaryOf(header, projections), title, asOfSeq: projections!.asOfSeq }
      forward(TAB_NOTICE.event, { requestId: TAB_NOTICE.newRow, row })
    },
    removed: (id) => forward('session/disposed', { id }),
    relocating() {},
    returned: () => forward(TAB_NOTICE.event, { requestId: TAB_NOTICE.listAgain }),
  }
}

/** DSH 0.2. */
export function eventAnnouncer(ctx: HostContext, currentVersion: number | undefined): Announcer {
  return {
    added(header, projections) {
      emitSafely(ctx, 'api-session/added', {
        ...summaryOf(header, projections),
        agentAvailable: false,
        formatStatus: header.version < (currentVersion ?? header.version) ? 'migration-required' : 'current',
        ...(projections && { projections: { kind: 'cached', ...projections } }),
      })
    },
    removed: (id) => emitSafely(ctx, 'api-session/removed', id),
    // A tab that still has the row would keep its old folder.
    relocating: (id) => emitSafely(ctx, 'api-session/removed', id),
    returned() {},
  }
}
