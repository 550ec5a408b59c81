import { redirectAgentCalls } from '@dsh-housekeeping/core/host/agent-calls'
import { deferred, mountCommand, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { COMMAND, PLUGIN, ROUTES } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, config?: unknown): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx, config))
  mountRoutes(ctx, PLUGIN, ROUTES, started)
  mountCommand(ctx, {
    name: COMMAND,
    description: 'Move this conversation to another workspace',
    hint: '<workspace or folder>',
    failureCode: 'move-failed',
    run: async (input, context) => (await started()).runCommand(input, context),
  })
  redirectAgentCalls(ctx, async (namedId, callerId) => (await started()).presentIdOf(namedId, callerId))
}
