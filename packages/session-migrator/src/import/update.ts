// Brings a conversation that is here up to date under its own ids. The logs that it had are kept for an Undo.
import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import { namesIn, Refusal, remove } from '@dsh-housekeeping/core/base'
import { unreadable, type Catalog, type StoredSession } from '@dsh-housekeeping/core/host'
import { copyDurably, sideFolder, type NewSession, type Operation } from '@dsh-housekeeping/core/operation'
import {
  copyLog,
  encodeId,
  findLog,
  LOCK_FILE,
  LogDamage,
  LogDigest,
  NEWLINE,
  parseLogFileName,
  parseRow,
  readLog,
  seqRangeOf,
  writeLog,
  type LogFile,
  type Remapping,
} from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'
import { why } from '../wording.ts'
import type { Stored } from './branches.ts'
import { titleIn } from './carry.ts'
import type { ImportContext } from './context.ts'
import type { Readings } from './examine.ts'
import { titleEvent, type Title } from './history.ts'

const KEPT_MS = 7 * 24 * 60 * 60_000

/** `replaced/<time>-<uuid>/sessions/<encoded id>/`, where a permanent delete finds it. */
const shelfIn = (home: string) => sideFolder(home, 'replaced')

/** Gives, for one change, the place of each log that it replaces. */
export function keepingPlaces(home: string): (id: string) => string {
  const record = join(shelfIn(home), `${Date.now()}-${randomUUID()}`)
  return (id) => join(record, 'sessions', encodeId(id))
}

export async function dropOldReplaced(home: string): Promise<void> {
  for (const name of await namesIn(shelfIn(home)))
    if (Date.now() - parseInt(name, 10) > KEPT_MS) await remove(join(shelfIn(home), name))
}

/** Refuses if the conversation has gained a message or a title since it was compared. */
export async function assertAsCompared(here: Stored, readings: Readings, catalog: Catalog, context: ImportContext) {
  const [then, now] = [here.histories!, await readings.stored(here.ids, catalog, context)]
  const isSame = [...then].every(([stem, { messages }]) => now?.get(stem)?.messages.length === messages.length)
  if (!isSame || titleIn(now) !== titleIn(then)) throw new Refusal(409, 'source-changed', why('changed-meanwhile'))
}

/** Whatever else lies in a session's directory. Its logs of older formats would be out of date. */
export async function copyCompanions({ file }: StoredSession, directory: string): Promise<void> {
  for (const name of file ? await namesIn(file.directory) : [])
    if (name !== LOCK_FILE && !parseLogFileName(name))
      await copyDurably(join(file!.directory, name), join(directory, name))
}

async function retitle(log: LogFile, path: string, title: Title, signal: AbortSignal | undefined): Promise<LogDigest> {
  const digest = new LogDigest()
  await writeLog(path, log.encoding, log.header, async (sink) => {
    let next = 0
    for await (const { text } of readLog(log, { signal })) {
      if (text.length === 0) continue
      const row = parseRow(text, text.subarray(0, -1).lastIndexOf(NEWLINE) + 1, text.length)
      const last = row && seqRangeOf(row)
      if (!last) throw new LogDamage(because('event-no-seq'))
      next = last.first + last.count
      digest.addLines(text)
      await sink.writeLines(text)
    }
    const { type, time, data } = titleEvent(title)
    const line = Buffer.from(`${JSON.stringify({ type, seq: next, time, data })}\n`)
    digest.addLines(line)
    await sink.writeLines(line)
  })
  return digest
}

/** Writes a log that is here once more, in another folder or with another title, where the host does not see it yet. */
export async function restageStored(
  operation: Operation,
  { header, file }: StoredSession,
  { remapping, title }: { remapping: Remapping | undefined; title: Title | undefined },
): Promise<NewSession> {
  const { signal } = operation
  let log = file!
  let digest: LogDigest | undefined
  async function rewrite(write: (path: string) => Promise<LogDigest>) {
    const directory = await operation.newDirectory()
    digest = await write(join(directory, basename(log.path))).catch((error: unknown) => {
      throw error instanceof LogDamage ? unreadable(header.id, error) : error
    })
    log = findLog(directory, log.encoding)!
  }
  if (remapping) await rewrite((path) => copyLog(log, path, remapping, { signal }))
  if (title) await rewrite((path) => retitle(log, path, title, signal))
  return { header: log.header, content: log.directory, digest, asItWas: true }
}
