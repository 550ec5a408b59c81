import { mountCommand } from '@dsh-housekeeping/core/host/commands'
import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { deferred } from '@dsh-housekeeping/core/host/deferred'
import { mountRoutes } from '@dsh-housekeeping/core/host/mount'
import { ADDRESSES } from './addresses.ts'
import { COMMAND_HINT } from './import/command-line.ts'
import { PLUGIN } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, settings?: object | null): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx, settings))
  mountRoutes(ctx, PLUGIN, ADDRESSES, started)
  mountCommand(ctx, {
    name: 'session-import',
    description: 'Import an exported conversation, with its subagents and attachments',
    hint: COMMAND_HINT,
    failureCode: 'import-failed',
    run: async (input, context) => (await started()).runCommand(input, context),
  })
}
