// DSH 0.2's commands are followed at 5321813d.
import { report } from '../base/refusal.ts'
import { asRefusal } from '../http/route.ts'
import { loaderSettled, requireService, type HostContext } from './context.ts'

export interface Command {
  name: string
  description: string
  hint: string
  /** The code for a fault that is no `Refusal`. */
  failureCode: string
  /** Resolves to the text to show. The context is that of the conversation in which the command was typed. */
  run(input: string, context: { sessionId: string; cwd: string | undefined; signal: AbortSignal }): Promise<string>
}

interface Invocation {
  agent: { session: { header: { id: string; cwd?: string } } }
  rawInput: string
  signal: AbortSignal
}

/** Adds a slash command once other plugins have had their turn, and leaves the name to one that holds it. */
export function mountCommand(pluginCtx: HostContext, command: Command): void {
  const { name, description, hint } = command
  async function handler({ agent, rawInput, signal }: Invocation) {
    try {
      const { id: sessionId, cwd } = agent.session.header
      return { kind: 'success', text: await command.run(rawInput, { sessionId, cwd, signal }) }
    } catch (error) {
      const { code, message } = asRefusal(error, command.failureCode)
      return { kind: 'error', text: `${message} (${code})` }
    }
  }
  pluginCtx.inject(['commands'], (ctx) => {
    let stopped = false
    ctx.effect(() => () => (stopped = true))
    loaderSettled(ctx)
      .then(() => {
        if (stopped) return
        const commands = requireService<{ register(command: object): unknown }>(ctx, 'commands')
        commands.register({ name, description, input: { hint }, handler })
      })
      .catch((error: unknown) => report(`/${name} is not available`, error))
  })
}
