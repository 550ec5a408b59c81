import type { HostContext } from '@dsh-housekeeping/core/host'
import { taskRoutes } from '@dsh-housekeeping/core/http'
import { recoverAtStart } from '@dsh-housekeeping/core/operation'
import { backupRoutes } from './backup/routes.ts'
import { readConfig } from './config.ts'
import { exportRoutes } from './export/routes.ts'
import { importCommand } from './import/command.ts'
import { importRoutes } from './import/routes.ts'
import { PLUGIN } from './protocol.ts'
import { shareRoutes } from './share/routes.ts'

export function start(ctx: HostContext, settings: object | null | undefined) {
  const config = readConfig(settings)
  recoverAtStart(ctx, PLUGIN)
  return {
    routes: {
      ...taskRoutes,
      ...importRoutes(ctx, config),
      ...exportRoutes(ctx, config),
      ...backupRoutes(ctx),
      ...shareRoutes(ctx),
    },
    runCommand: importCommand(ctx, config),
  }
}
