import { TAB_NOTICE, type NewRow } from '../../http/wire.ts'
import { isTopLevel } from '../../session-log/header.ts'
import { emitSafely, summaryOf, type Announcer } from '../announce.ts'
import { service, unwrap, type HostContext } from '../context.ts'

/** A page handles each pushed row in time that grows with its list, so a large import waits for the refresh. */
const MAX_PUSHED_ROWS = 100
/** Taking a row away costs as much, and only spares it a moment in Ungrouped. */
const MAX_HIDDEN_ROWS = 10

/** Tabs learn of additions by refreshing when the registry changes. A new row is sent ahead, with its title. */
export function announcer(ctx: HostContext): Announcer {
  // The gateway only forwards these events. Other listeners would take them at their word, so they are left out.
  function forward(event: string, payload: object): void {
    const gateway = service<{ ctx?: HostContext }>(ctx, 'apiProxy')
    const fiber = gateway && unwrap(gateway).ctx?.fiber
    const onlyGateway = { [Symbol.for('cordis.filter')]: (listener: HostContext) => listener.fiber === fiber }
    if (fiber) emitSafely(ctx, onlyGateway, event, payload)
  }
  let [pushed, hidden] = [0, 0]
  return {
    added(header, projections) {
      const title = projections?.values.title
      if (!isTopLevel(header) || typeof title !== 'string' || ++pushed > MAX_PUSHED_ROWS) return
      const row: NewRow = { summary: summaryOf(header, projections), title, asOfSeq: projections!.asOfSeq }
      forward(TAB_NOTICE.event, { requestId: TAB_NOTICE.newRow, row })
    },
    removed: (id) => forward('session/disposed', { id }),
    // Between its two workspaces the row would show in Ungrouped.
    relocating(id) {
      if (++hidden <= MAX_HIDDEN_ROWS) forward('session/disposed', { id })
    },
    returned: () => forward(TAB_NOTICE.event, { requestId: TAB_NOTICE.listAgain }),
  }
}
