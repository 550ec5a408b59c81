import { Refusal } from '../base/refusal.ts'
import type { Activity } from '../http/wire.ts'
import { isSubagent, type Header } from '../session-log/header.ts'
import { valueAt, type Row } from '../session-log/rows.ts'
import { service, type HostContext } from './context.ts'

export interface Agent {
  status: string
  /** Private. `status` reads idle during a compaction. */
  phase?: { kind: string }
  inbox?: { hasPending: boolean; nextTurn?: readonly unknown[]; nextStep?: readonly unknown[] }
  session: { header: Header; events?: readonly Row[] }
}

export const agentOf = (ctx: HostContext, id: string) =>
  service<{ get(id: string): Agent | undefined }>(ctx, 'agents')?.get(id)

/** A notice, such as "the permission mode changed", waits in the inbox until the next prompt. It is no work. */
function hasQueuedMessage({ inbox }: Agent): boolean {
  if (!inbox?.hasPending) return false
  if (!inbox.nextTurn || !inbox.nextStep) return true
  return inbox.nextTurn.length > 0 || inbox.nextStep.some((message) => valueAt(message, 'source', 'kind') === 'user')
}

/** Synchronous, so that a caller can act before anything else runs. */
export function isInTurn(ctx: HostContext, id: string): boolean {
  const agent = agentOf(ctx, id)
  return !!agent && (agent.status !== 'idle' || (agent.phase?.kind ?? 'idle') !== 'idle' || hasQueuedMessage(agent))
}

function subagentLabel(ctx: HostContext, id: string): string | undefined {
  const descriptor = agentOf(ctx, id)?.session.events?.findLast(({ type }) => type === 'subagent/descriptor')
  const label = valueAt(descriptor, 'data', 'label')
  return typeof label === 'string' ? label : undefined
}

/** Everything that runs in these sessions, grouped by kind. A turn in a subagent counts as that subagent. */
export async function activityOf(
  ctx: HostContext,
  headers: readonly Header[],
  workIn: (id: string) => Promise<Activity[]>,
): Promise<Activity[]> {
  const byKind = new Map<Activity['kind'], Map<string, Activity['items'][number]>>()
  for (const header of headers) {
    const found = await workIn(header.id)
    if (isInTurn(ctx, header.id)) found.push({ kind: 'turn', items: [{ id: header.id }] })
    for (const activity of found) {
      const isSubagentTurn = activity.kind === 'turn' && isSubagent(header)
      const label = isSubagentTurn ? subagentLabel(ctx, header.id) : undefined
      const { kind, items }: Activity = isSubagentTurn
        ? { kind: 'subagent', items: [{ id: header.id, ...(label && { label }) }] }
        : activity
      const known = byKind.get(kind) ?? new Map<string, Activity['items'][number]>()
      for (const item of items) if (!known.has(item.id)) known.set(item.id, item)
      byKind.set(kind, known)
    }
  }
  return [...byKind].map(([kind, items]) => ({ kind, items: [...items.values()] }))
}

/** A page words this itself, from `activity`. */
export function stillActive(activity: Activity[]): Refusal {
  const names = activity.map(({ kind, items }) => {
    const labels = items.flatMap(({ label }) => label ?? [])
    return labels.length > 0 ? `${kind} (${labels.join(', ')})` : kind
  })
  const message = `The conversation has running work: ${names.join(', ')}. Wait for it to finish or stop it, then try again.`
  return new Refusal(409, 'session-active', message, { activity })
}
