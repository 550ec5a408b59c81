import { createHash } from 'node:crypto'
import { pace } from '@dsh-housekeeping/core/base'
import { attachmentHash, type AttachmentBlock } from '@dsh-housekeeping/core/session-log'
import type { Destination } from './copy-log.ts'
import { copiesOf, PIECE_BYTES, type Holdings, type LogRecord, type Piece } from './format.ts'
import type { HomeReader } from './home.ts'

/** By SHA-256. */
export function attachmentsUsedBy(logs: Iterable<LogRecord>): Map<string, AttachmentBlock> {
  const used = new Map<string, AttachmentBlock>()
  for (const log of logs) {
    for (const block of copiesOf(log).flatMap((copy) => copy.attachments))
      used.set(attachmentHash(block.attachment.attachmentId) ?? '', block)
  }
  return used
}

/** Ends early, and quietly, when the home cannot give more. The checksum then tells. */
async function* inPieces(open: () => AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = []
  let bytes = 0
  try {
    for await (const chunk of open()) {
      held.push(chunk)
      if ((bytes += chunk.length) < PIECE_BYTES) continue
      let rest = Buffer.concat(held)
      for (; rest.length >= PIECE_BYTES; rest = rest.subarray(PIECE_BYTES)) yield rest.subarray(0, PIECE_BYTES)
      ;[held, bytes] = [[rest], rest.length]
    }
  } catch {
    return
  }
  if (bytes > 0) yield Buffer.concat(held)
}

/** Undefined when it is missing or damaged. It is checked first, or each backup would store a damaged one again. */
async function copyAttachment(sha256: string, open: () => AsyncIterable<Uint8Array>, { writer, signal }: Destination) {
  async function isSound(take: (bytes: Buffer) => unknown): Promise<boolean> {
    const hash = createHash('sha256')
    for await (const bytes of inPieces(open)) {
      hash.update(bytes)
      await take(bytes)
      await pace(signal)
    }
    return hash.digest('hex') === sha256
  }
  let [last, count] = [undefined as Buffer | undefined, 0]
  if (!(await isSound((bytes) => ([last, count] = [bytes, count + 1])))) return undefined
  if (count === 1) return [await writer.add(last!)]
  const pieces: Piece[] = []
  return (await isSound(async (bytes) => pieces.push(await writer.add(bytes)))) ? pieces : undefined
}

/** Gives those that the logs use, as far as the backup has them now. */
export async function copyAttachments({ logs, attachments }: Holdings, home: HomeReader, to: Destination) {
  const held: Holdings['attachments'] = new Map()
  for (const [sha256, block] of attachmentsUsedBy(logs.values())) {
    let pieces = attachments.get(sha256)
    if (sha256 && !pieces?.every(to.packs.has))
      pieces = (await copyAttachment(sha256, () => home.attachment(block), to)) ?? pieces
    if (pieces) held.set(sha256, pieces)
  }
  return held
}
