// Plays the providers of `workspace/session-activity`. Follows packages/core/agent/src/archive-admission.ts @eb0a43c7
// and packages/subagent/subagent/src/archive-admission.ts @68181059.
import type { Context } from '@deepseek-ai/cordis'
import { bus } from '../service.ts'
import type { Agent } from '../services/agents.ts'
import type { Activity } from '../services/registry.ts'
import { lineage, load } from './user.ts'

/** A queued message shows only in `agent.inbox.hasPending`; no provider reports it. */
export type Work = Activity['kind'] | 'queued'

interface Asked {
  sessionId: string
}

function setBusy(ctx: Context, agent: Agent, work: Work, busy: boolean) {
  if (work === 'queued') agent.inbox.hasPending = busy
  if (work !== 'turn') return
  agent.status = agent.phase.kind = busy ? 'running' : 'idle'
  bus(ctx).emit('agent/status', { agent, status: agent.status })
}

/**
 * Returns the function that ends the work. A turn or a queued message loads the conversation first.
 * A subagent's turn also shows on its ancestors; its jobs and schedules do not.
 */
export async function markActivity(ctx: Context, id: string, work: Work, label?: string) {
  const agent = work === 'turn' || work === 'queued' ? await load(ctx, id) : undefined
  const affected = work === 'turn' ? lineage(ctx, id) : [id]
  const item = (itemId: string) => [{ id: itemId, ...(label && { label }) }]

  function report(sessionId: string): Activity[] {
    if (work === 'queued' || !affected.includes(sessionId)) return []
    if (work !== 'turn') return [{ kind: work, items: item(`${work}-1`) }]
    return [sessionId === id ? { kind: 'turn' } : { kind: 'subagent', items: item(id) }]
  }

  const listeners = [
    bus(ctx).on('workspace/session-activity', async ({ sessionId }: Asked, next: () => Promise<Activity[]>) => [
      ...report(sessionId),
      ...(await next()),
    ]),
    bus(ctx).on('workspace/session-stop', ({ sessionId }: Asked) => affected.includes(sessionId) && end()),
    bus(ctx).on('agent/disposed', (event: { agent: Agent }) => event.agent === agent && end()),
  ]
  function end() {
    for (const stopListening of listeners) stopListening()
    if (agent) setBusy(ctx, agent, work, false)
  }
  if (agent) setBusy(ctx, agent, work, true)
  return end
}
