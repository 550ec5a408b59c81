import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import {
  makeDirectory,
  namesIn,
  parseJson,
  remove,
  report,
  syncParents,
  unlessMissing,
  writeAtomically,
} from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { encodeId } from '@dsh-housekeeping/core/session-log'
import type { Failure } from '@dsh-housekeeping/core/wire'

/** A move that waits for its conversation's work to end. It is no side file, which would follow a copy. */
const recordSchema = z.object({
  format: z.literal(1),
  sessionId: z.string(),
  /** The folder that the conversation had. */
  from: z.string(),
  /** Absent if the move is to make the workspace. */
  workspaceId: z.optional(z.string()),
  path: z.string(),
  keepId: z.boolean(),
  /** Stays until the user has dismissed it. */
  failure: z.optional(z.custom<Failure>((value) => typeof (value as Failure | null)?.code === 'string')),
})

export type QueueRecord = z.infer<typeof recordSchema>

const folderIn = (home: string) => join(placesIn(home).root, 'queued-moves')

export const recordPath = (home: string, sessionId: string): string =>
  join(folderIn(home), `move-${encodeId(sessionId)}.json`)

/** A record that is damaged, or of another format, moves nothing and is left alone. */
async function readAt(path: string): Promise<QueueRecord | null | undefined> {
  const bytes = await unlessMissing(readFile(path))
  return bytes && (recordSchema.safeParse(parseJson(new TextDecoder().decode(bytes))).data ?? null)
}

export const readRecord = async (home: string, sessionId: string): Promise<QueueRecord | undefined> =>
  (await readAt(recordPath(home, sessionId))) ?? undefined

export async function readRecords(home: string): Promise<QueueRecord[]> {
  const records = []
  for (const name of (await namesIn(folderIn(home))).filter((one) => /^move-.*\.json$/.test(one))) {
    const path = join(folderIn(home), name)
    const record = await readAt(path)
    if (record) records.push(record)
    if (record === null) report(`left ${path} alone: a newer release wrote it, or it is damaged`)
  }
  return records
}

export async function writeRecord(home: string, record: QueueRecord): Promise<void> {
  const path = recordPath(home, record.sessionId)
  await makeDirectory(dirname(path))
  await writeAtomically(path, JSON.stringify(record))
}

export async function removeRecord(home: string, sessionId: string): Promise<void> {
  const path = recordPath(home, sessionId)
  await remove(path)
  await syncParents([path])
}
