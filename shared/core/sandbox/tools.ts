import { report } from '../base/refusal.ts'
import { importFromHost, requireService, service, type HostContext } from '../host/context.ts'
import { requireFileSystem } from './file-system.ts'
import { hasAnyTool, hideTools } from './offers.ts'
import { ESCALATION_PARAMETERS } from './policy.ts'

export interface Agent {
  session: { header: { id: string; cwd?: string } }
  ctx: HostContext
  status?: string
}

export const loadedAgent = (ctx: HostContext, id: string): Agent | undefined =>
  service<{ get(id: string): Agent | undefined }>(ctx, 'agents')?.get(id)

/** What the host hands to a tool. */
export interface Execution {
  agent?: Agent | undefined
  callId: string
  signal: AbortSignal
}

export interface ToolDefinition {
  name: string
  parameters: object
  /** Adds the parameters that ask for a wider sandbox, on a host that has one. */
  writes: boolean
  /** It is offered only to a conversation that has one of these tools of DSH's own. */
  matches: readonly string[]
}

interface Registry {
  register(tool: unknown): () => unknown
}

interface Registration {
  /** The tools that nobody can use at present. */
  withheld: () => readonly string[]
  trace: (phase: string) => void
}

/**
 * Registers tools as soon as the host takes them. A name that another plugin holds is reported and skipped. Call the
 * returned function when `withheld` may have changed.
 */
export function registerTools(
  pluginCtx: HostContext,
  tools: readonly ToolDefinition[],
  { withheld, trace }: Registration,
): () => void {
  const registered = new Map<string, () => unknown>()
  const reconsider = hideTools(pluginCtx, (agent) => {
    const names = withheld()
    const isOffered = ({ name, matches }: ToolDefinition) =>
      !names.includes(name) && hasAnyTool(pluginCtx, agent, matches)
    return tools.filter((tool) => registered.has(tool.name) && !isOffered(tool)).map(({ name }) => name)
  })
  async function start(ctx: HostContext): Promise<void> {
    trace('tools service available')
    const host = await importFromHost<{ defineTool(tool: object): unknown }>(ctx, '@deepseek-ai/dsh-tools')
    registered.clear()
    function register({ writes, matches: _matches, ...tool }: ToolDefinition, confined: boolean): void {
      const parameters = { ...tool.parameters, ...(writes && confined && ESCALATION_PARAMETERS) }
      try {
        registered.get(tool.name)?.()
        const definition = host.defineTool({ ...tool, parameters })
        registered.set(tool.name, requireService<Registry>(ctx, 'tools').register(definition))
      } catch (error) {
        report(`the tool ${tool.name} is not registered`, error)
      }
    }
    for (const tool of tools) register(tool, false)
    reconsider()
    trace(`registered ${registered.size} of ${tools.length} tools`)
    // The file system may start later or never, and without it the tools are still there to say so.
    ctx.inject(['fs'], (scope) => {
      if (requireFileSystem(scope).sandboxMode === undefined) return
      for (const tool of tools) if (tool.writes && registered.has(tool.name)) register(tool, true)
    })
  }
  // oxlint-disable-next-line typescript/no-misused-promises -- Cordis waits for the promise
  pluginCtx.inject(['tools'], (ctx) =>
    start(ctx).catch((error: unknown) => {
      trace('registration failed')
      report('no tool is registered', error)
    }),
  )
  return reconsider
}
