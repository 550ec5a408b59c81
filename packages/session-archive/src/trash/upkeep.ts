import { remove, report } from '@dsh-housekeeping/core/base'
import { loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import type { Job, Runtime } from '../runtime.ts'
import { hasExpired } from './expiry.ts'
import { purgeTrash } from './purge.ts'
import { readRetention } from './retention.ts'
import { allItems, isStored, pathsToErase } from './shelf.ts'

const HOUR_MS = 3_600_000

async function findDue(home: string) {
  const { expireAfterDays } = await readRetention(home)
  const items = await allItems(home)
  return {
    abandoned: items.filter(({ state }) => state === 'empty'),
    expired: items.filter(isStored).filter(({ manifest }) => hasExpired(manifest.trashedAt, expireAfterDays)),
  }
}

/** Purges what has expired, and removes the manifest of a move to the trash that a crash stopped before it began. */
export async function tidyTrash(job: Job): Promise<void> {
  const { host, journal } = job.operation
  const { abandoned, expired } = await findDue(host.home)
  // An unfinished entry may yet bring such an item its logs.
  for (const item of (await journal.unfinished()).length === 0 ? abandoned : []) {
    for (const path of await pathsToErase([item])) await remove(path)
  }
  if (expired.length === 0) return
  const ids = expired.map(({ id }) => id)
  for (const one of await purgeTrash(job, ids, new Set(expired.map(({ itemId }) => itemId)))) {
    if (!one.ok) report(`could not expire ${one.id} from the trash`, one.error)
  }
}

/** At start and every hour. With nothing due it takes no lock and writes nothing. */
export function keepTrashTidy(pluginCtx: HostContext, runtime: Runtime): void {
  async function tidyIfDue() {
    const { abandoned, expired } = await findDue(runtime.connect().home)
    if (abandoned.length + expired.length > 0) await runtime.change({}, tidyTrash)
  }
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence'], (ctx) => {
    const check = () =>
      void loaderSettled(ctx)
        .then(tidyIfDue)
        .catch((error: unknown) => report('could not tidy the trash', error))
    ctx.effect(() => {
      const timer = setInterval(check, HOUR_MS).unref()
      return () => clearInterval(timer)
    })
    check()
  })
}
