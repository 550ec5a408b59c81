import { deferred, mountCommand, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { BACKUP_ROUTES } from './backup/protocol.ts'
import { EXPORT_ROUTES } from './export/protocol.ts'
import { COMMAND_HINT } from './import/command-line.ts'
import { PLUGIN, ROUTES } from './protocol.ts'
import { SHARE_ROUTES } from './share/protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, settings?: object | null): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx, settings))
  mountRoutes(ctx, PLUGIN, { ...ROUTES, ...EXPORT_ROUTES, ...BACKUP_ROUTES, ...SHARE_ROUTES }, started)
  mountCommand(ctx, {
    name: 'session-import',
    description: 'Import an exported conversation, with its subagents and attachments',
    hint: COMMAND_HINT,
    failureCode: 'import-failed',
    run: async (input, context) => (await started()).runCommand(input, context),
  })
}
