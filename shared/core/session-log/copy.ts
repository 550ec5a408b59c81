import { LogDigest } from './digest.ts'
import { readLog, type LogFile } from './log-file.ts'
import { remapHeader, remapLines, type Remapping } from './references.ts'
import { writeLog } from './writer.ts'

/** Unchanged bytes are handed to the writer in runs of this size, so that copying overlaps with reading. */
const COPY_RUN_BYTES = 4 * 2 ** 20

export interface CopyOptions {
  signal?: AbortSignal | undefined
  /** Called with the number of source bytes dealt with since the last call. */
  onBytes?: (bytes: number) => void
}

/**
 * Copies a log under new ids and directories. Every frame is decoded, which checks it; runs of frames with nothing to
 * rewrite, a torn tail included, are copied byte for byte.
 */
export async function copyLog(
  source: LogFile,
  targetPath: string,
  remapping: Remapping,
  { signal, onBytes }: CopyOptions = {},
): Promise<LogDigest> {
  const digest = new LogDigest()
  await writeLog(targetPath, source.encoding, remapHeader(source.header, remapping), async (sink) => {
    let writtenTo = source.bodyStart
    // A span runs from one frame boundary to the next that a batch ends on. Only a giant frame takes several batches.
    let span = { start: source.bodyStart, batches: 0, changed: false }
    for await (const { text, end } of readLog(source, { signal })) {
      digest.addLines(text)
      const rewritten = span.changed ? undefined : remapLines(text, remapping)
      span.batches++
      span.changed ||= rewritten !== undefined
      if (end === undefined) continue
      if (span.changed) {
        await sink.copyBytes(source.path, writtenTo, span.start)
        if (rewritten && span.batches === 1) await sink.writeLines(rewritten)
        else {
          for await (const again of readLog(source, { start: span.start, end, signal })) {
            await sink.writeLines(remapLines(again.text, remapping) ?? again.text)
          }
        }
        writtenTo = end
      } else if (end - writtenTo >= COPY_RUN_BYTES) {
        await sink.copyBytes(source.path, writtenTo, end)
        writtenTo = end
      }
      onBytes?.(end - span.start)
      span = { start: end, batches: 0, changed: false }
    }
    await sink.copyBytes(source.path, writtenTo, source.bytes)
  })
  return digest
}
