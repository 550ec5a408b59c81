import { isAbsolute, resolve } from 'node:path'
import { expandTilde, Refusal } from '@dsh-housekeeping/core/base'
import type { HostContext } from '@dsh-housekeeping/core/host'
import { jsonRoute, type Routes } from '@dsh-housekeeping/core/http'
import { BATCH_BODY_LIMIT, sessionIdsSchema } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { BackupKeeper } from './keeper.ts'
import { listBackup } from './list.ts'
import type { BACKUP_ROUTES } from './protocol.ts'
import { prune } from './prune.ts'
import { runningHome } from './running-home.ts'
import { verifyBackup } from './verify.ts'
import { why } from './wording.ts'

const failureCode = 'backup-failed'
const folder = z.optional(z.string().check(z.minLength(1), z.regex(/^[^\0]*$/)))
const flag = z.optional(z.boolean())

/** The folder that DSH was started in means nothing to the caller. */
function fullPath(given: string | undefined): string | undefined {
  if (given === undefined) return undefined
  if (isAbsolute(expandTilde(given))) return resolve(expandTilde(given))
  throw new Refusal(400, 'backup-folder-unfit', why('backup-folder-relative', { folder: given }))
}

export function backupRoutes(ctx: HostContext): Omit<Routes<typeof BACKUP_ROUTES>, 'cancel' | 'outcome'> {
  const keeper = new BackupKeeper(ctx)
  const folderOf = (input: { folder?: string | undefined }) => keeper.folder(fullPath(input.folder))
  return {
    'backup-status': jsonRoute({ failureCode, input: z.object({}), handle: () => keeper.status() }),
    'backup-settings': jsonRoute({
      failureCode,
      input: z.strictObject({ folder, daily: flag }),
      handle: async (input) => keeper.configure({ ...input, folder: fullPath(input.folder) }),
    }),
    backup: jsonRoute({
      failureCode,
      input: z.strictObject({ folder, repair: flag }),
      handle: async ({ folder, repair }, { signal, progress }) =>
        keeper.run(fullPath(folder), { repair, signal, progress }),
    }),
    'backup-list': jsonRoute({
      failureCode,
      input: z.strictObject({ folder }),
      handle: async (input) => listBackup(await folderOf(input), runningHome(ctx)),
    }),
    'backup-verify': jsonRoute({
      failureCode,
      input: z.strictObject({ folder }),
      handle: async (input, task) => verifyBackup(await folderOf(input), task),
    }),
    'backup-prune': jsonRoute({
      failureCode,
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.strictObject({ folder, sessionIds: z.optional(sessionIdsSchema), dryRun: flag }),
      async handle(input, { signal }) {
        const folder = await folderOf(input)
        const result = await prune(runningHome(ctx), folder, { ...input, signal })
        if (!input.dryRun) await keeper.forget(folder, result.removed)
        return result
      },
    }),
  }
}
