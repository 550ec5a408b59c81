import { createHash } from 'node:crypto'
import { basename, dirname } from 'node:path'
import { fileStamp } from '../host/store.ts'
import { LogDamage } from '../session-log/damage.ts'
import { LogDigest } from '../session-log/digest.ts'
import { readLog, type LogFile } from '../session-log/log-file.ts'
import { parseRow, rowPicker } from '../session-log/rows.ts'
import { seqRangeOf } from '../session-log/sequence.ts'
import type { LogMark } from './entry.ts'

const pickMessages = rowPicker(['user/message', 'assistant/message', 'tool/result'])

const unlessDamaged = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: unknown) => {
    if (error instanceof LogDamage) return undefined
    throw error
  })

export function markOf(id: string, file: LogFile | undefined, digest: LogDigest | undefined): LogMark {
  const stamp = file && fileStamp({ file })
  return { id, ...(stamp && { stamp }), ...(digest && { messages: digest.messages, messageTime: digest.messageTime }) }
}

/**
 * How many messages a log has gained since it was marked; negative if it lost some. Undefined when that cannot be
 * told, or when another history now has the id, which callers take the way that keeps the data.
 */
export async function messagesSince(mark: LogMark, file: LogFile): Promise<number | undefined> {
  if (mark.stamp === fileStamp({ file })) return 0
  if (mark.messages === undefined) return undefined
  const digest = await unlessDamaged(LogDigest.of(readLog(file), mark.messages))
  if (!digest) return undefined
  const { messages, messageTime } = digest
  return messages < mark.messages || messageTime === mark.messageTime ? messages - mark.messages : undefined
}

type PlacedMark = LogMark & { directory?: string | undefined }

/**
 * Where the log ended when it was marked. Undefined once it has the header of another folder, or DSH 0.2 has continued
 * it in a file of a later format.
 */
function markedEnd({ stamp, directory }: PlacedMark, file: LogFile): number | undefined {
  if (directory !== undefined && basename(dirname(directory)) !== basename(dirname(file.directory))) return undefined
  const [name, bytes] = stamp?.split(':') ?? []
  return name === basename(file.path) && Number(bytes) <= file.bytes ? Number(bytes) : undefined
}

/** What a copy shares with its original, of the first `limit` rows: each one's type, time and seqs. */
async function outline(file: LogFile, onlyMessages: boolean, limit = Infinity) {
  const hash = createHash('sha256')
  let rows = 0
  for await (const { text } of readLog(file)) {
    for (const row of onlyMessages ? pickMessages(text) : everyRow(text)) {
      if (rows === limit) break
      hash.update(JSON.stringify([row.type, row.time, !onlyMessages && seqRangeOf(row)]))
      rows++
    }
  }
  return { rows, hash: hash.digest('hex') }
}

function* everyRow(text: Buffer) {
  for (let start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
    yield parseRow(text, start, end) ?? { type: '' }
  }
}

/**
 * Whether the original still has every event, up to the last seq, that the copy was made with. A higher seq alone would
 * not do, since a log that was cut can be continued. Formats number events differently, so across two only messages count.
 */
export async function holdsAllOf(original: LogFile, mark: PlacedMark, copy: LogFile): Promise<boolean> {
  const onlyMessages = original.header.version !== copy.header.version || markedEnd(mark, copy) === undefined
  const asMade = await unlessDamaged(outline({ ...copy, bytes: markedEnd(mark, copy) ?? copy.bytes }, onlyMessages))
  return !!asMade && asMade.hash === (await unlessDamaged(outline(original, onlyMessages, asMade.rows)))?.hash
}

/** The title that a log was given after it was marked. If that point cannot be found, its title whenever given. */
export async function titleSince(mark: PlacedMark, file: LogFile): Promise<string | undefined> {
  const since = await unlessDamaged(LogDigest.of(readLog(file, { start: markedEnd(mark, file) ?? file.bodyStart })))
  return (since ?? (await LogDigest.of(readLog(file)))).title
}
