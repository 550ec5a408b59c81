// What any plugin, of any release, keeps for a session is found by where it lies:
//   housekeeping/<kind>/<sha256 of the id>[.<anything>]    a side file, or a folder of them
//   housekeeping/<kind>/<record>/sessions/<encoded id>/    its part of a record about several, such as a backup
// Both stay while the session is in the trash, and go when it is deleted. Side files also follow it to a copy, so their
// content must not depend on the id.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { copyDurably, entriesIn, namesIn, syncParents, unlessMissing } from '../base/files.ts'
import { encodeId } from '../session-log/layout.ts'
import type { NewSession } from './change.ts'
import { placesIn } from './places.ts'

const KEY_LENGTH = 64
const SIDE_FILE = /^[\da-f]{64}(\.|$)/

/** In a session's part of a record, a folder that names the other parts that hold some of its history. */
export const SHARED_WITH = 'shared-with'

export const sideFileName = (id: string): string => hash('sha256', id)

export const sideFolder = (home: string, kind: string): string => join(placesIn(home).root, kind)

/** `ending` starts with a dot. */
export const sideFileIn = (folder: string, id: string, ending = ''): string => join(folder, sideFileName(id) + ending)

async function* kinds(home: string) {
  const { root, journal, history, staging, trash } = placesIn(home)
  for (const entry of await entriesIn(root)) {
    const folder = join(root, entry.name)
    if (entry.isFile() || [journal, history, staging, trash].includes(folder)) continue
    yield { folder, names: await namesIn(folder) }
  }
}

interface SideFile {
  id: string
  path: string
  /** Where it would be under another id. */
  pathFor: (id: string) => string
}

export async function sideFilesOf(home: string, ids: readonly string[]): Promise<SideFile[]> {
  if (ids.length === 0) return []
  const owners = new Map(ids.map((id) => [sideFileName(id), id]))
  const found: SideFile[] = []
  for await (const { folder, names } of kinds(home)) {
    for (const name of names) {
      const id = owners.get(name.slice(0, KEY_LENGTH))
      if (id === undefined || !SIDE_FILE.test(name)) continue
      const pathFor = (other: string) => sideFileIn(folder, other, name.slice(KEY_LENGTH))
      found.push({ id, path: join(folder, name), pathFor })
    }
  }
  return found
}

interface Copy {
  from: string
  to: string
}

/** What brings the side files of the originals to these copies. The originals keep theirs, for an Undo. */
export async function sideFileCopies(home: string, added: readonly NewSession[]): Promise<Copy[]> {
  const copyIds = new Map<string, string>()
  for (const { header, carryFrom = header.id } of added) if (carryFrom !== header.id) copyIds.set(carryFrom, header.id)
  const files = await sideFilesOf(home, [...copyIds.keys()])
  return files.map(({ id, path, pathFor }) => ({ from: path, to: pathFor(copyIds.get(id)!) }))
}

export async function copySideFiles(copies: readonly Copy[]): Promise<void> {
  // Plugins write side files without the lock, so a temporary or expired one may have gone since.
  for (const { from, to } of copies) await unlessMissing(copyDurably(from, to))
  await syncParents(copies.map(({ to }) => to))
}

export async function recordPartsOf(home: string, ids: readonly string[]): Promise<string[]> {
  const wanted = new Set(ids.map(encodeId))
  const found: string[] = []
  for await (const { folder, names } of kinds(home)) {
    for (const record of names.filter((name) => !SIDE_FILE.test(name))) {
      const shelf = join(folder, record, 'sessions')
      for (const part of (await namesIn(shelf)).filter((name) => wanted.has(name))) {
        const sharing = await namesIn(join(shelf, part, SHARED_WITH))
        found.push(...[...sharing, part].map((name) => join(shelf, name)))
      }
    }
  }
  return found
}
