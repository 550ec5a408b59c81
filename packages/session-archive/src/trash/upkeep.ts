import { remove, report } from '@dsh-housekeeping/core/base'
import { loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import type { Job, Runtime } from '../runtime.ts'
import { hasExpired } from './expiry.ts'
import { isMisdated } from './manifest.ts'
import { purgeTrash } from './purge.ts'
import { noteTime, readRetention } from './retention.ts'
import { allItems, isStored, pathsToErase, writeManifest } from './shelf.ts'

const HOUR_MS = 3_600_000

async function findDue(home: string) {
  const { expireAfterDays } = await readRetention(home)
  const items = await allItems(home)
  const stored = items.filter(isStored)
  return {
    abandoned: items.filter(({ state }) => state === 'empty'),
    misdated: stored.filter(({ manifest }) => isMisdated(manifest)),
    expired: stored.filter(({ manifest }) => !isMisdated(manifest) && hasExpired(manifest.trashedAt, expireAfterDays)),
  }
}

/**
 * Purges what has expired, dates again what a slow clock dated, and removes the manifest of a move to the trash that a
 * crash stopped before it began.
 */
export async function tidyTrash(job: Job): Promise<void> {
  const { host, journal } = job.operation
  const { abandoned, misdated, expired } = await findDue(host.home)
  // An unfinished entry may yet bring such an item its logs.
  for (const item of (await journal.unfinished()).length === 0 ? abandoned : []) {
    for (const path of await pathsToErase([item])) await remove(path)
  }
  for (const item of misdated) {
    await writeManifest(item, { ...item.manifest, trashedAt: Date.now(), clockBehind: undefined }).catch(
      (error: unknown) => report(`could not correct the date of ${item.path}`, error),
    )
  }
  if (expired.length === 0) return
  const ids = expired.map(({ id }) => id)
  for (const one of await purgeTrash(job, ids, new Set(expired.map(({ itemId }) => itemId)))) {
    if (!one.ok) report(`could not expire ${one.id} from the trash`, one.error)
  }
}

/** At start and every hour. With nothing due it takes no lock and only notes the time. */
export function keepTrashTidy(pluginCtx: HostContext, runtime: Runtime): void {
  async function tidyIfDue() {
    const { home } = runtime.connect()
    if (Object.values(await findDue(home)).some((due) => due.length > 0)) await runtime.change({}, tidyTrash)
    await noteTime(home)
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
