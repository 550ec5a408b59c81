// Follows docs/subsystems/commands.md @eaefd91a and packages/interaction/commands/src/index.ts @b150a551.
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Called, defineService } from '../service.ts'
import type { Agent } from './agents.ts'

const result = z.union([
  z.object({ kind: z.literal('success'), text: z.string().optional() }),
  z.object({ kind: z.literal('error'), text: z.string().min(1) }),
])
const description = z.object({
  name: z.string().regex(/^[a-z][a-z0-9_-]*$/),
  description: z.string().trim().min(1),
  input: z.object({ hint: z.string().trim().min(1) }).optional(),
})

interface Command extends z.infer<typeof description> {
  recordInput?: boolean
  handler(invocation: { agent: Agent; rawInput: string; signal: AbortSignal; commandId: string }): unknown
}

export const commands = defineService('commands', [], () => {
  const registered = new Map<string, Command>()
  return {
    register(command: Command) {
      const { name } = description.parse(command)
      return (this as unknown as Called).ctx.effect(() => {
        if (registered.has(name)) throw new Error(`command "${name}" is already registered`)
        registered.set(name, command)
        return () => registered.delete(name)
      })
    },
    /** Undefined when the line names no command. */
    async execute(agent: Agent, line: string, _attachments: unknown[], signal: AbortSignal) {
      const [, name = '', rawInput = ''] = /^\/(\S+)(.*)$/s.exec(line) ?? []
      const command = registered.get(name)
      if (!command) return undefined
      const commandId = randomUUID()
      const recorded = command.recordInput !== false && { args: rawInput }
      agent.session.append('command/run', { commandId, name, ...recorded, source: { kind: 'user' } })
      try {
        const outcome = result.parse(await command.handler({ agent, rawInput, signal, commandId }))
        agent.session.append('command/done', {
          commandId,
          kind: outcome.kind,
          ...(outcome.text && { text: outcome.text }),
        })
        return { commandId, result: outcome }
      } catch (error) {
        agent.session.append('command/done', { commandId, kind: 'error', text: String(error) })
        throw error
      }
    },
  }
})
