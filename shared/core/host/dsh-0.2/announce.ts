import { emitSafely, summaryOf, type Announcer } from '../announce.ts'
import type { HostContext } from '../context.ts'

export function announcer(ctx: HostContext, currentVersion: number | undefined): Announcer {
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
