// Light enough for a plugin's `index.ts`.
import { service, type HostContext } from '../context.ts'

interface Caller {
  session: { header: { id: string } }
}

interface Call {
  name: string
  arguments: unknown
  agent?: Caller
}

interface Tools {
  get(name: string, agent: Caller): { execute(input: unknown, call: Call): Promise<unknown> } | undefined
}

/** DSH 0.1 calls the field `subagent_id` in the first. */
const ADDRESSING_TOOLS = ['send_message', 'interrupt_agent']
const ADDRESS_FIELDS = ['subagent_id', 'agent_id']

/** When a model addresses another agent, `resolve` may give the id to use in place of the one that it named. */
export function redirectAgentCalls(
  ctx: HostContext,
  resolve: (namedId: string, callerId: string) => Promise<string | undefined>,
): void {
  ctx.on('tools/execute', async (call: Call, next: () => Promise<unknown>) => {
    if (!call.agent || !ADDRESSING_TOOLS.includes(call.name)) return next()
    const input = Object(call.arguments) as Record<string, unknown>
    const field = ADDRESS_FIELDS.find((name) => typeof input[name] === 'string')
    const id = field && (await resolve(input[field] as string, call.agent.session.header.id).catch(() => undefined))
    const tool = id && service<Tools>(ctx, 'tools')?.get(call.name, call.agent)
    if (!tool) return next()
    // A call's arguments must not be changed, so the tool is run from here. The host renders its value.
    return { isError: false, content: [], value: await tool.execute({ ...input, [field!]: id }, call) }
  })
}
