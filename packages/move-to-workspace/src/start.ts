import { Host, type HostContext } from '@dsh-housekeeping/core/host'
import { recoverAtStart } from '@dsh-housekeeping/core/operation'
import type { Command } from '@dsh-housekeeping/core/plugin'
import { readConfig } from './config.ts'
import { presentIdOf } from './move/former-ids.ts'
import { PLUGIN } from './protocol.ts'
import { runMoveCommand } from './queue/command.ts'
import { MoveQueue } from './queue/queue.ts'
import { routes } from './routes.ts'

export function start(ctx: HostContext, config: unknown) {
  recoverAtStart(ctx, PLUGIN)
  const queue = new MoveQueue(ctx)
  const runCommand: Command['run'] = (input, context) => runMoveCommand(new Host(ctx), queue, input, context)
  return {
    routes: routes(ctx, readConfig(config), queue),
    runCommand,
    presentIdOf: (namedId: string, callerId: string) => presentIdOf(new Host(ctx), namedId, callerId),
  }
}
