import { lstatSync, readdirSync, realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import type { StorageKind } from '../protocol.ts'

const CACHES = [
  'cache',
  'storages/session_projcache',
  'storages/session_projcache.json',
  'attachments/v1/request-images',
  'attachments/v1/tmp',
]

/** What is gone since its folder was listed, or closed to us, takes no room that we could name. */
function look<Result>(call: () => Result): Result | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

/** Each kind's folders. Whatever lies in none of them is `other`. */
function kindsOf(home: string, storeRoot: string): Map<string, StorageKind> {
  const { root, trash, backups, staging, reserve } = placesIn(home)
  const caches = CACHES.map((path) => join(home, path))
  const places: Record<Exclude<StorageKind, 'other'>, string[]> = {
    logs: [storeRoot, join(home, 'sessions')],
    attachments: [join(home, 'attachments')],
    trash: [trash],
    backups: [backups, staging, join(root, 'workspace-undo')],
    caches: [...caches, join(root, 'search'), reserve],
  }
  return new Map(Object.entries(places).flatMap(([kind, paths]) => paths.map((path) => [path, kind as StorageKind])))
}

/**
 * The size of every file in the home and the store, each counted once however many names it has. A link is followed
 * only where it stands for one of the kinds' folders.
 */
export async function measureHome(
  home: string,
  storeRoot: string,
  signal: AbortSignal,
): Promise<Record<StorageKind, number>> {
  const sizes = { logs: 0, attachments: 0, trash: 0, backups: 0, caches: 0, other: 0 }
  const places = new Map<string, StorageKind>()
  for (const [path, kind] of [[home, 'other'] as const, ...kindsOf(home, storeRoot)]) {
    const real = look(() => realpathSync.native(path))
    if (real !== undefined) places.set(real, kind)
  }
  const linked = new Set<string>()
  const pending = [...places]
  for (let next; (next = pending.pop());) {
    const [path, kind] = next
    const stats = look(() => lstatSync(path, { bigint: true }))
    if (stats?.isDirectory()) {
      for (const name of look(() => readdirSync(path)) ?? []) {
        if (!places.has(path + sep + name)) pending.push([path + sep + name, kind])
      }
    } else if (stats?.isFile() && !linked.has(`${stats.dev}:${stats.ino}`)) {
      if (stats.nlink > 1) linked.add(`${stats.dev}:${stats.ino}`)
      sizes[kind] += Number(stats.size)
    }
    await pace(signal)
  }
  return sizes
}
