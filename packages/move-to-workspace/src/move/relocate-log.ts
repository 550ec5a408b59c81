import {
  DIRECTORY_EVENTS,
  LogDamage,
  NEWLINE,
  parseRow,
  readLog,
  remapHeader,
  remapRow,
  rowPicker,
  seqRangeOf,
  writeLog,
  type LogFile,
  type LogSink,
  type Remapping,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'

/** Progress and Cancel take effect between runs of this size. */
const RUN_BYTES = 16 * 2 ** 20

const pickDirectoryEvents = rowPicker(DIRECTORY_EVENTS)

interface Ending {
  /** Where the last complete frame ends. */
  soundEnd: number
  lines: Buffer
}

/** The rows that send a log's directory events to the new folder: the last of each type again, in the same order. */
async function newEnding(log: LogFile, remapping: Remapping, signal?: AbortSignal): Promise<Ending | undefined> {
  // Only DSH 0.2 has such events, and it never writes the first format.
  if (log.header.version === 0) return undefined
  const latest = new Map<string, Row>()
  let soundEnd = log.bodyStart
  let lastRow: Row | undefined
  for await (const { text, end, tornLine } of readLog(log, { signal })) {
    for (const row of pickDirectoryEvents(text)) {
      latest.delete(row.type)
      latest.set(row.type, row)
    }
    if (text.length > 0) lastRow = parseRow(text, text.subarray(0, -1).lastIndexOf(NEWLINE) + 1, text.length)
    if (end !== undefined && !tornLine) soundEnd = end
  }
  const rows = [...latest.values()]
  if (!rows.map((row) => remapRow(row, remapping)).includes(true)) return undefined
  const last = lastRow && seqRangeOf(lastRow)
  if (!last) throw new LogDamage(because('event-no-seq'))
  const lines = rows.map(
    (row, at) => `${JSON.stringify({ ...row, seq: last.first + last.count + at, time: Date.now() })}\n`,
  )
  return { soundEnd, lines: Buffer.from(lines.join('')) }
}

/** Writes a new header before the same bytes. Directory events would override it, so those are followed by new ones. */
export async function relocateLog(
  log: LogFile,
  targetPath: string,
  remapping: Remapping,
  { signal, onBytes }: { signal?: AbortSignal | undefined; onBytes?: (bytes: number) => void } = {},
): Promise<void> {
  const ending = await newEnding(log, remapping, signal)
  const keptEnd = ending?.soundEnd ?? log.bytes
  async function fill(sink: LogSink) {
    for (let start = log.bodyStart; start < keptEnd; start += RUN_BYTES) {
      signal?.throwIfAborted()
      const end = Math.min(start + RUN_BYTES, keptEnd)
      await sink.copyBytes(log.path, start, end)
      onBytes?.(end - start)
    }
    if (!ending) return
    // Nothing can follow a torn frame. Like the host, keep its whole lines.
    for await (const { text } of readLog(log, { start: keptEnd, signal })) await sink.writeLines(text)
    await sink.writeLines(ending.lines)
  }
  // A move is no activity, for whatever sorts or prunes by the file's time.
  await writeLog(targetPath, log.encoding, remapHeader(log.header, remapping), fill, {
    modified: new Date(log.mtimeMs),
  })
}
