import { mountCommand } from '@dsh-housekeeping/core/host/commands'
import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { mountRoutes } from '@dsh-housekeeping/core/host/mount'
import { recoverAtStart } from '@dsh-housekeeping/core/operation/startup'
import { readConfig } from './config.ts'
import { exportRoutes } from './export/routes.ts'
import { importCommand } from './import/command.ts'
import { importRoutes } from './import/routes.ts'
import { PLUGIN } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, settings?: object | null): void {
  const config = readConfig(settings)
  mountRoutes(ctx, PLUGIN, [...importRoutes(ctx, config), ...exportRoutes(ctx, config)])
  mountCommand(ctx, importCommand(ctx, config))
  recoverAtStart(ctx, PLUGIN)
}
