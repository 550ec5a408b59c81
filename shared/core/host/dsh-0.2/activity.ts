import type { Activity } from '../../http/wire.ts'
import type { HostContext } from '../context.ts'

export async function workIn(ctx: HostContext, sessionId: string): Promise<Activity[]> {
  const found = (await ctx.waterfall(
    'workspace/session-activity',
    { sessionId },
    async () => [],
  )) as Partial<Activity>[]
  return found.map(({ kind, items }) => ({ kind: kind!, items: items ?? [{ id: sessionId }] }))
}
