import { remove, report } from '@dsh-housekeeping/core/base'
import { copyFinder, trashedLog } from '@dsh-housekeeping/core/operation/erasure'
import type { Job, Runtime } from '../runtime.ts'
import { hasExpired } from './expiry.ts'
import { isMisdated } from './manifest.ts'
import { purgeTrash } from './purge.ts'
import { noteTime, readRetention } from './retention.ts'
import { allItems, isStored, pathsToErase, writeManifest, type StoredItem } from './shelf.ts'
import { trash } from './trash.ts'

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

/** Nobody is there to confirm that a move's original goes too. So it takes its own turn in the trash. */
async function trashOriginals(job: Job, expired: readonly StoredItem[]): Promise<void> {
  const { host } = job.operation
  const copiesOf = await copyFinder(host, await host.store.catalog())
  const originals: string[] = []
  for (const { id, itemId } of expired) {
    for (const copy of await copiesOf(trashedLog(host.home, id, itemId)))
      if (copy.in === 'archive' && (await copy.isOriginal())) originals.push(copy.id)
  }
  for (const result of originals.length > 0 ? await trash(job, originals) : []) {
    if (!result.ok) report(`could not move the original ${result.sessionId} to the trash`, result.message)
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
  await trashOriginals(job, expired)
  const ids = expired.map(({ id }) => id)
  for (const one of await purgeTrash(job, ids, { itemIds: expired.map(({ itemId }) => itemId) })) {
    if (!one.ok) report(`could not expire ${one.id} from the trash`, one.error)
  }
}

/** With nothing due it takes no lock and only notes the time. */
export async function tidyTrashIfDue(runtime: Runtime): Promise<void> {
  const { home } = runtime.connect()
  if (Object.values(await findDue(home)).some((due) => due.length > 0)) await runtime.change({}, tidyTrash)
  await noteTime(home)
}
