import { createWriteStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { constants, createZstdCompress, zstdCompressSync } from 'node:zlib'
import { toJsonl, treeOf, type Conversation } from './conversation.ts'
import { eventsIn, logPath, type Compression } from './format.ts'

export interface StorageOptions {
  compression?: Compression
  /** `small`, the default, is a frame per append, as a live host writes. `giant` is one frame after the header. */
  frames?: 'small' | 'giant'
}

export interface WrittenLog {
  id: string
  conversation: Conversation
  path: string
  events: number
  /** Size as JSONL. */
  bytes: number
  lastPromptAt: number | null
}

const CHECKSUMMED = { params: { [constants.ZSTD_c_checksumFlag]: 1 } }
const WRITE_BUFFER_BYTES = 1 << 16

export function zstdFrame(content: string | Uint8Array): Buffer {
  return zstdCompressSync(content, { ...CHECKSUMMED, chunkSize: Math.max(64, content.length) })
}

async function compressAsOneFrame(texts: Iterable<string>, file: Writable): Promise<void> {
  const compressor = createZstdCompress(CHECKSUMMED)
  const write = (text: string) => new Promise((resolve) => compressor.write(text, resolve))
  async function feed() {
    let pending = ''
    for (const text of texts) {
      pending += text
      if (pending.length < WRITE_BUFFER_BYTES) continue
      await write(pending)
      pending = ''
    }
    // Ending with a write still queued makes node:zlib add an empty frame.
    await write(pending)
    compressor.end()
  }
  await Promise.all([pipeline(compressor, file), feed()])
}

/** Writes one log, without its subagents, at any path. */
export async function writeLog(
  path: string,
  conversation: Conversation,
  options: StorageOptions = {},
): Promise<WrittenLog> {
  const { compression = 'zstd', frames = 'small' } = options
  const header = toJsonl([conversation.header])
  const { id } = conversation
  const log: WrittenLog = { id, conversation, path, events: 0, bytes: Buffer.byteLength(header), lastPromptAt: null }
  const giant = compression === 'zstd' && frames === 'giant'
  const encode = compression === 'zstd' ? zstdFrame : (text: string) => text

  function* body() {
    for (const rows of conversation.appends()) {
      for (const row of rows) {
        log.events += eventsIn(row)
        if (row.type === 'user/message' && row.data.source.kind === 'user') log.lastPromptAt = row.time ?? null
      }
      const text = toJsonl(rows)
      log.bytes += Buffer.byteLength(text)
      yield text
    }
  }

  function* encoded() {
    for (const text of body()) yield encode(text)
  }

  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  const file = createWriteStream(path, { flags: 'wx', mode: 0o600, highWaterMark: WRITE_BUFFER_BYTES })
  file.write(encode(header))
  await (giant ? compressAsOneFrame(body(), file) : pipeline(encoded(), file))
  return log
}

/** Stores a conversation's tree and images in a DSH home, root first. It touches neither registry nor cache. */
export async function storeConversation(
  home: string,
  root: Conversation,
  options: StorageOptions = {},
): Promise<[WrittenLog, ...WrittenLog[]]> {
  for (const { data, sha256 } of treeOf(root).flatMap(({ images }) => images)) {
    const dir = join(home, 'attachments/v1/objects', sha256.slice(0, 2))
    await mkdir(dir, { recursive: true, mode: 0o700 })
    await writeFile(join(dir, sha256), data, { mode: 0o600 })
  }
  const store = (member: Conversation) => writeLog(logPath(home, member.header, options.compression), member, options)
  const logs: [WrittenLog, ...WrittenLog[]] = [await store(root)]
  for (const member of treeOf(root).slice(1)) logs.push(await store(member))
  return logs
}
