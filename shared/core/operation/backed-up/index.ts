// Which backup folders hold which conversations, so that a permanent delete can say what it leaves.
import { hash } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { makeDirectory, writeAtomically } from '../../base/files.ts'
import * as z from '../../base/schema.ts'
import { placesIn } from '../places.ts'

const FORMAT = 1

const folderSchema = z.object({ path: z.string(), ids: z.array(z.string()), revision: z._default(z.int(), 0) })
const recordSchema = z.object({ format: z.literal(FORMAT), folders: z.array(folderSchema) })

type Folder = z.infer<typeof folderSchema>

/** A command that promises only to read the home keeps its record among the user's own state. */
function recordsOf(home: string): Record<'inside' | 'outside', string> {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env
  const state = XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state')
  const key = hash('sha256', realpathSync.native(home)).slice(0, 16)
  return {
    inside: join(placesIn(home).root, 'backed-up.json'),
    outside: join(state, 'dsh-housekeeping', `backed-up-${key}.json`),
  }
}

async function foldersIn(file: string): Promise<Folder[]> {
  try {
    return recordSchema.parse(JSON.parse(new TextDecoder().decode(await readFile(file)))).folders
  } catch {
    // The next backup writes it anew.
    return []
  }
}

/** By path. Where both records name a folder, the higher revision counts. */
async function knownFolders(home: string): Promise<Map<string, Folder>> {
  const all = (await Promise.all(Object.values(recordsOf(home)).map(foldersIn))).flat()
  return new Map(all.sort((left, right) => left.revision - right.revision).map((folder) => [folder.path, folder]))
}

/** Gives, for conversations, the backup folders that hold any of them. */
export async function backupFolders(home: string): Promise<(ids: readonly string[]) => string[]> {
  const held = [...(await knownFolders(home)).values()].map(({ path, ids }) => ({ path, ids: new Set(ids) }))
  return (ids) => held.filter((folder) => ids.some((id) => folder.ids.has(id))).map(({ path }) => path)
}

export async function noteBackedUp(home: string, where: 'inside' | 'outside', path: string, ids: string[]) {
  const known = (await knownFolders(home)).get(path)
  if (isDeepStrictEqual(known?.ids, ids)) return
  const file = recordsOf(home)[where]
  const others = (await foldersIn(file)).filter((folder) => folder.path !== path)
  const folders = [...others, { path, ids, revision: (known?.revision ?? 0) + 1 }]
  await makeDirectory(dirname(file))
  await writeAtomically(file, JSON.stringify({ format: FORMAT, folders }))
}
