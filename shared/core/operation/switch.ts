// The renames of an entry, forwards and backwards. Each can be repeated after a crash at any point: whether a
// directory's `aside` exists tells on which side of its rename it is.
import { rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { copyDurably, exists, makeDirectory, move, namesIn, remove, retryBriefly, syncParents } from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import { codeOf } from '../base/refusal.ts'
import { aloneInStore } from '../host/sharing/scan-gate.ts'
import { LOCK_FILE } from '../session-log/layout.ts'
import type { JournalEntry } from './entry.ts'
import { fromStoredPath } from './places.ts'

export interface Relocation {
  id: string
  directory: string
  aside: string
}

export const relocations = (home: string, list: JournalEntry['added'] | JournalEntry['removed']): Relocation[] =>
  list.flatMap(({ id, directory, aside }) =>
    directory && aside ? [{ id, directory: fromStoredPath(home, directory), aside: fromStoredPath(home, aside) }] : [],
  )

/** Fails, and overwrites nothing, if the place holds anything but a lock file left behind. */
async function bringIn({ directory, aside }: Relocation): Promise<void> {
  if (await exists(directory)) {
    if ((await namesIn(directory)).join() === LOCK_FILE) await remove(join(directory, LOCK_FILE))
    await retryBriefly(() => rmdir(directory))
  }
  await move(aside, directory)
}

async function takeOut(list: readonly Relocation[]): Promise<void> {
  for (const { directory, aside } of list) {
    if (!(await exists(aside)) && (await exists(directory))) await move(directory, aside)
  }
  await syncParents(list.flatMap(({ directory, aside }) => [directory, aside]))
}

async function putIn(list: readonly Relocation[]): Promise<void> {
  const staged = await mapConcurrently(list, ({ aside }) => exists(aside))
  const waiting = list.filter((_, index) => staged[index])
  for (const project of new Set(waiting.map(({ directory }) => dirname(directory)))) await makeDirectory(project)
  for (const relocation of waiting) await bringIn(relocation)
  await syncParents(list.flatMap(({ directory, aside }) => [directory, aside]))
}

/** What leaves is durably gone before anything enters, so that no id is ever visible twice. */
export async function switchForward(home: string, entry: JournalEntry): Promise<void> {
  if (entry.removed.length + entry.added.length === 0) return
  await aloneInStore(async () => {
    await takeOut(relocations(home, entry.removed))
    await putIn(relocations(home, entry.added))
  })
}

export const withdrawAdded = (home: string, entry: JournalEntry): Promise<void> =>
  aloneInStore(() => takeOut(relocations(home, entry.added).reverse()))

export const restoreRemoved = (home: string, entry: JournalEntry): Promise<void> =>
  aloneInStore(() => putIn(relocations(home, entry.removed).reverse()))

/** After the commit: erases each directory that was taken out, or moves it to where it is kept. */
export async function disposeOfRemoved(home: string, removed: JournalEntry['removed']): Promise<void> {
  const keeping: { parked: string; kept: string }[] = []
  for (const { aside, keepAt } of removed) {
    const parked = fromStoredPath(home, aside)
    if (keepAt !== undefined && (await exists(parked))) keeping.push({ parked, kept: fromStoredPath(home, keepAt) })
  }
  await mapConcurrently([...new Set(keeping.map(({ kept }) => dirname(kept)))], makeDirectory)
  await mapConcurrently(keeping, ({ parked, kept }) => keep(parked, kept))
  await syncParents(keeping.map(({ kept }) => kept))
  const erased = removed.map(({ aside }) => fromStoredPath(home, aside))
  await mapConcurrently(erased, remove)
  // Before the entry is closed: what a power cut brought back after that would be stranded.
  await syncParents(erased)
}

async function keep(parked: string, kept: string): Promise<void> {
  // It arrives by a rename, so if it is there it is whole, and `parked` may already be half erased.
  if (await exists(kept)) return
  try {
    await move(parked, kept)
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error
    await copyDurably(parked, `${kept}.tmp`)
    await move(`${kept}.tmp`, kept)
  }
}
