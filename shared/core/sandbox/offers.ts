import { report } from '../base/refusal.ts'
import { requireService, service, type HostContext } from '../host/context.ts'
import { listen } from './events.ts'
import type { Agent } from './tools.ts'

interface Registry {
  get(name: string, agent: Agent): unknown
  /** Private, after 0.2.3, where `get` shows nothing but `run_code` to a conversation that calls tools from code. */
  registered?(name: string, agent: Agent): unknown
  restrict(filter: { deny: string[] }): () => unknown
}

/** Whether the conversation's preset, less any filter on a subagent, has one of these tools. */
export function hasAnyTool(ctx: HostContext, agent: Agent, names: readonly string[]): boolean {
  const tools = service<Registry>(ctx, 'tools')
  return names.some((name) => (tools?.registered?.(name, agent) ?? tools?.get(name, agent)) !== undefined)
}

/**
 * Hides tools from single conversations. The host takes a step's tools just after it claims the user's message, so
 * that is when `hiddenFrom` is asked. The returned function asks again, for the next step of turns under way.
 */
export function hideTools(ctx: HostContext, hiddenFrom: (agent: Agent) => string[]): () => void {
  const hidden = new Map<Agent, { names: string; lift: (() => unknown) | undefined }>()
  function update(agent: Agent): void {
    try {
      const deny = hiddenFrom(agent)
      const before = hidden.get(agent)
      if (before?.names === deny.join()) return
      const lift = deny.length > 0 ? requireService<Registry>(agent.ctx, 'tools').restrict({ deny }) : undefined
      hidden.set(agent, { names: deny.join(), lift })
      before?.lift?.()
    } catch (error) {
      report('tools that a conversation cannot use were not hidden from it', error)
    }
  }
  listen(ctx, 'agent/inbox/claimed', ({ agent }: { agent: Agent }) => update(agent))
  listen(ctx, 'agent/disposed', ({ agent }: { agent: Agent }) => void hidden.delete(agent))
  ctx.effect(() => () => {
    for (const { lift } of hidden.values()) lift?.()
  })
  return () => {
    for (const agent of hidden.keys()) if (agent.status !== 'idle') update(agent)
  }
}
