// What `shared/core/host/announce.ts` tells the tabs of DSH 0.1.
import { TAB_NOTICE } from '@dsh-housekeeping/core/wire'
import type { NewRow } from '@dsh-housekeeping/core/wire'
import type { ClientContext } from './services.ts'

/** The title goes in first, or the row would be drawn with its folder's name. Safe in several kits at once. */
function showRow({ sessions }: ClientContext, { summary, title, asOfSeq }: NewRow): void {
  const { manager } = sessions
  if (!manager?.mergeSummary || !manager.projectionStore || sessions.list.getSnapshot().byId[summary.sessionId]) return
  manager.projectionStore(summary.sessionId).apply('title', title, asOfSeq)
  manager.mergeSummary(summary)
}

export function followTabNotices(ctx: ClientContext, listAgain: () => void): void {
  ctx.inject(['remote'], (scope) => {
    scope.effect(() =>
      scope.remote.$on(TAB_NOTICE.event, (sent) => {
        if (sent?.requestId === TAB_NOTICE.listAgain) listAgain()
        if (sent?.requestId === TAB_NOTICE.newRow && sent.row) showRow(ctx, sent.row)
      }),
    )
  })
}
