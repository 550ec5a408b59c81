// When DSH 0.1's ratings, which lie outside the log, go and stay.
import { join } from 'node:path'
import { exists, namesIn } from '../base/files.ts'
import type { Host } from '../host/host.ts'
import { dropFromFile } from '../host/traces/old-records.ts'
import { decodeId } from '../session-log/layout.ts'
import { placesIn } from './places.ts'

async function sessionsInTrash(home: string): Promise<Set<string>> {
  const { trash } = placesIn(home)
  const ids = new Set<string>()
  for (const root of await namesIn(trash)) {
    for (const item of await namesIn(join(trash, root))) {
      for (const name of await namesIn(join(trash, root, item, 'sessions'))) ids.add(decodeId(name))
    }
  }
  return ids
}

/** Of sessions that have left the store. One that the trash holds keeps its ratings. */
export async function eraseRatings({ home, ratings }: Host, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return
  const gone = new Set(ids)
  const rated = ratings.ids().filter((id) => gone.has(id))
  if (rated.length === 0) return
  const trashed = await sessionsInTrash(home)
  await ratings.erase(rated.filter((id) => !trashed.has(id)))
}

/** The same in their file, while DSH is stopped. One that is too damaged to edit is the doctor's to find. */
export async function eraseRatingsIn(file: string, home: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0 || !(await exists(file))) return
  const trashed = await sessionsInTrash(home)
  await dropFromFile(
    file,
    ids.filter((id) => !trashed.has(id)),
  )
}

/** For logs whose folder changed while DSH was stopped, as when the doctor ends an interrupted move. */
export async function reattachRatings({ ratings, registry }: Host): Promise<void> {
  for (const id of ratings.ids()) {
    const header = registry.knownHeader(id)
    if (header) await ratings.follow(header)
  }
}
