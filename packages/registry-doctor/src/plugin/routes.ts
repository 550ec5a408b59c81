import { hasRegistry, homeOf, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { jsonRoute, taskRoutes, type Routes } from '@dsh-housekeeping/core/http'
import { BATCH_BODY_LIMIT, lockHome, sessionIdsSchema } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { ONLINE_FIXES, type ROUTES, type StartResult } from '../protocol.ts'
import { selfTestRoutes } from '../self-test/routes.ts'
import { listBackups, removeBackups } from '../repair/backups.ts'
import { applyFix } from './apply.ts'
import { checkRunningHost } from './check.ts'
import { repairLogs, undoRepair } from './repair-logs.ts'

async function backupsOf(ctx: HostContext) {
  const host = hasRegistry(ctx) ? new Host(ctx) : undefined
  const backups = await listBackups(homeOf(ctx))
  for (const backup of backups) {
    const header = backup.sessionIds[0] === undefined ? undefined : host?.registry.knownHeader(backup.sessionIds[0])
    backup.title = header && host!.titles.cached(header)?.title
  }
  return { backups }
}

export const routes = (
  ctx: HostContext,
  started: () => Promise<StartResult>,
  suspects = new Set<string>(),
): Routes<typeof ROUTES> => ({
  ...taskRoutes,
  ...selfTestRoutes(ctx),
  check: jsonRoute({
    failureCode: 'check-failed',
    input: z.object({ deep: z._default(z.boolean(), false), full: z._default(z.boolean(), false) }),
    handle: ({ deep, full }, { signal, progress }) =>
      checkRunningHost(ctx, { deep: deep || full, full, signal, progress }, suspects),
  }),
  repair: jsonRoute({
    failureCode: 'repair-failed',
    bodyLimit: BATCH_BODY_LIMIT,
    input: z.object({
      sessionIds: sessionIdsSchema,
      markIgnorable: z.optional(z.array(z.string())),
      mendText: z.optional(z.boolean()),
      switchPreset: z.optional(z.string()),
    }),
    handle: (request, task) => repairLogs(ctx, request, task),
  }),
  undo: jsonRoute({
    failureCode: 'repair-failed',
    input: z.object({ backup: z.string() }),
    handle: ({ backup }, task) => undoRepair(ctx, backup, task),
  }),
  backups: jsonRoute({ failureCode: 'check-failed', input: z.object({}), handle: () => backupsOf(ctx) }),
  'remove-backups': jsonRoute({
    failureCode: 'repair-failed',
    bodyLimit: BATCH_BODY_LIMIT,
    input: z.object({ names: z.array(z.string()) }),
    async handle({ names }, { signal }) {
      const unlock = await lockHome(homeOf(ctx), { signal })
      await removeBackups(homeOf(ctx), names).finally(unlock)
      return { removed: names.length }
    },
  }),
  apply: jsonRoute({
    failureCode: 'repair-failed',
    input: z.object({ fix: z.enum(ONLINE_FIXES) }),
    handle: ({ fix }, task) => applyFix(ctx, fix, task),
  }),
  start: jsonRoute({ failureCode: 'check-failed', input: z.object({}), handle: started }),
})
