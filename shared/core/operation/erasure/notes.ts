// What a permanent delete has yet to erase outside its logs: `housekeeping/erasures/<uuid>.json`. It is no part of the
// journal entry, because each file must be found unused at the moment it goes. So a note of a delete that was rolled
// back erases nothing.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { readFile } from 'node:fs/promises'
import { makeDirectory, namesIn, remove, unlessMissing, writeAtomically } from '../../base/files.ts'
import { parseJson } from '../../base/json.ts'
import { report } from '../../base/refusal.ts'
import * as z from '../../base/schema.ts'
import { sideFolder } from '../side-files.ts'

const NOTE_FORMAT = 1

const noteSchema = z.object({
  format: z.literal(NOTE_FORMAT),
  /** Attachments and spills, each with the time at which the deleted logs were last written. */
  keys: z.array(z.tuple([z.string(), z.number()])),
  /** Their own spill folders and old records go, unless they are stored. */
  sessionIds: z.array(z.string()),
})

export type Note = Omit<z.infer<typeof noteSchema>, 'format'>

const folderIn = (home: string) => sideFolder(home, 'erasures')

export const hasNotes = async (home: string): Promise<boolean> => (await namesIn(folderIn(home))).length > 0

/** A full disk must not stop the delete that would make room, so this never throws. */
export async function writeNote(home: string, note: Note): Promise<void> {
  try {
    await makeDirectory(folderIn(home))
    await writeAtomically(
      join(folderIn(home), `${randomUUID()}.json`),
      JSON.stringify({ format: NOTE_FORMAT, ...note }),
    )
  } catch (error) {
    report('could not note what is left to erase', error)
  }
}

/** Passes over those of a newer release, and removes what a crash left half written. Call it under the home's lock. */
export async function readNotes(home: string): Promise<(Note & { path: string })[]> {
  const notes = []
  for (const name of await namesIn(folderIn(home))) {
    const path = join(folderIn(home), name)
    const json = name.endsWith('.json') && parseJson(new TextDecoder().decode(await unlessMissing(readFile(path))))
    const note = noteSchema.safeParse(json).data
    if (note) notes.push({ ...note, path })
    else if (!json) await remove(path)
  }
  return notes
}
