import { report } from '../base/refusal.ts'
import type { Header } from '../session-log/header.ts'
import { valueAt } from '../session-log/rows.ts'
import { service, unwrap, type HostContext } from './context.ts'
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

/**
 * Tells the tabs of DSH 0.1 to fetch the session list again. That host forwards only a closed list of events, and its
 * own page ignores this one unless it made the request. UI kits of all versions listen for both names.
 */
const LIST_AGAIN = { event: 'cordis/inspect-query-resolved', requestId: 'dsh-housekeeping:list-again' }

function emitSafely(ctx: HostContext, ...args: unknown[]): void {
  try {
    ctx.emit(...args)
  } catch (error) {
    report('could not tell open tabs about a change', error)
  }
}

/** DSH 0.1. Tabs learn of additions by refreshing when the registry changes; a pushed row would have no title. */
export function gatewayAnnouncer(ctx: HostContext): Announcer {
  // The gateway only forwards these events. Other listeners would take them at their word, so they are left out.
  function forward(event: string, payload: object): void {
    const gateway = service<{ ctx?: HostContext }>(ctx, 'apiProxy')
    const fiber = gateway && unwrap(gateway).ctx?.fiber
    const onlyGateway = { [Symbol.for('cordis.filter')]: (listener: HostContext) => listener.fiber === fiber }
    if (fiber) emitSafely(ctx, onlyGateway, event, payload)
  }
  return {
    added() {},
    removed: (id) => forward('session/disposed', { id }),
    relocating() {},
    returned: () => forward(LIST_AGAIN.event, { requestId: LIST_AGAIN.requestId }),
  }
}

/** DSH 0.2. Events must be lossless JSON, so absent fields are left out. */
export function eventAnnouncer(ctx: HostContext, currentVersion: number | undefined): Announcer {
  return {
    added({ id, version, createdAt, cwd, parentSession, origin }, projections) {
      const metadata = projections?.values.sessionListMetadata
      emitSafely(ctx, 'api-session/added', {
        sessionId: id,
        updatedAt: Math.max(createdAt, Number(valueAt(metadata, 'lastPromptAt') ?? 0)),
        running: false,
        blank: valueAt(metadata, 'blank') === true,
        agentAvailable: false,
        formatStatus: version < (currentVersion ?? version) ? 'migration-required' : 'current',
        ...(cwd !== undefined && { cwd }),
        ...(parentSession !== undefined && { parentSessionId: parentSession }),
        ...(origin !== undefined && { origin }),
        ...(projections && { projections: { kind: 'cached', ...projections } }),
      })
    },
    removed: (id) => emitSafely(ctx, 'api-session/removed', id),
    // A tab that still has the row would keep its old folder.
    relocating: (id) => emitSafely(ctx, 'api-session/removed', id),
    returned() {},
  }
}
