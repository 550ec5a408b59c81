import { report } from '../base/refusal.ts'
import { importFromHost, requireService, type HostContext } from '../host/context.ts'
import { requireFileSystem } from './file-system.ts'
import { ESCALATION_PARAMETERS } from './policy.ts'

/** What the host hands to a tool. */
export interface Execution {
  agent?: { session: { header: { id: string; cwd?: string } } }
  callId: string
  signal: AbortSignal
}

export interface ToolDefinition {
  name: string
  parameters: object
  /** Adds the parameters that ask for a wider sandbox, on a host that has one. */
  writes: boolean
}

interface Registry {
  register(tool: unknown): () => unknown
}

/** Registers tools as soon as the host takes them. A name that another plugin holds is reported and skipped. */
export function registerTools(
  pluginCtx: HostContext,
  tools: readonly ToolDefinition[],
  trace: (phase: string) => void,
): void {
  async function start(ctx: HostContext): Promise<void> {
    trace('tools service available')
    const host = await importFromHost<{ defineTool(tool: object): unknown }>(ctx, '@deepseek-ai/dsh-tools')
    const registered = new Map<string, () => unknown>()
    function register({ writes, ...tool }: ToolDefinition, confined: boolean): void {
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
}

interface SystemPrompt {
  section(section: { name: string; order: number; text: () => string }): unknown
  getSectionOrder?(name: string): number | undefined
}

const AFTER_TOOL_SECTIONS_OF_0_1 = 190

/** Adds a prompt section after the host's own words on tools. `text` runs for every request, and must not throw. */
export function addPromptSection(pluginCtx: HostContext, name: string, text: () => string): void {
  pluginCtx.inject(['systemPrompt'], (ctx) => {
    try {
      const prompt = requireService<SystemPrompt>(ctx, 'systemPrompt')
      const order = prompt.getSectionOrder?.('TOOLS_SDK') ?? AFTER_TOOL_SECTIONS_OF_0_1
      // To the host `{{` opens a variable, and an unknown one fails every turn.
      prompt.section({ name, order, text: () => text().replaceAll(/\{(?=\{)/g, '{ ') })
    } catch (error) {
      report(`the prompt section ${name} is not registered`, error)
    }
  })
}
