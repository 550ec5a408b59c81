import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { makeDirectory, Refusal, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { because } from '../wording.ts'

/** An unfinished Reconnect. The host forgets the order of a dead workspace's members at the first write to its row. */
const recordSchema = z.object({
  format: z.literal(1),
  from: z.string(),
  to: z.string(),
  order: z.array(z.string()),
  /** Those of `order` that join no workspace. */
  ungrouped: z.optional(z.array(z.string())),
  /** `to` was a workspace before the first attempt. */
  merges: z.optional(z.boolean()),
})

export type ReconnectRecord = z.infer<typeof recordSchema>

export const recordPath = (home: string, from: string): string =>
  join(placesIn(home).root, 'reconnects', `${createHash('sha256').update(from).digest('hex')}.json`)

export async function readRecord(home: string, from: string): Promise<ReconnectRecord | undefined> {
  const path = recordPath(home, from)
  const bytes = await unlessMissing(readFile(path))
  try {
    return bytes && recordSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    throw new Refusal(409, 'reconnect-failed', because('reconnect-record', { path }))
  }
}

export async function writeRecord(home: string, record: ReconnectRecord): Promise<void> {
  const path = recordPath(home, record.from)
  await makeDirectory(dirname(path))
  await writeAtomically(path, JSON.stringify(record))
}
