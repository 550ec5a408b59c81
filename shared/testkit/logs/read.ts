// Strict on purpose: whatever DSH would have to repair is an error here.
import { createReadStream, globSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createZstdDecompress, zstdDecompressSync } from 'node:zlib'
import { eventsIn, type Header, type Row } from './format.ts'

export interface StoredLog {
  path: string
  header: Header
}

const ZSTD_MAGIC = 0xfd2fb528
const RLE_BLOCK = 1
const LARGE_FRAME_BYTES = 1 << 18

/** RFC 8878, section 3.1.1. */
function frameEnd(file: Buffer, start: number): number {
  const need = (end: number) => {
    if (end > file.length) throw new Error(`The zstd frame at byte ${start} is torn.`)
    return end
  }
  let at = need(start + 5)
  if (file.readUInt32LE(start) !== ZSTD_MAGIC) throw new Error(`No zstd frame starts at byte ${start}.`)
  const descriptor = file.readUInt8(start + 4)
  const singleSegment = (descriptor >> 5) & 1
  const sizeFlag = descriptor >> 6
  at += 1 - singleSegment + ((1 << (descriptor & 3)) >> 1) + (sizeFlag === 0 ? singleSegment : 1 << sizeFlag)
  for (let last = false; !last;) {
    const block = file.readUIntLE(need(at + 3) - 3, 3)
    last = (block & 1) === 1
    at += 3 + (((block >> 1) & 3) === RLE_BLOCK ? 1 : block >> 3)
  }
  return need(at + (descriptor & 4))
}

/** The compressed frames of a file. */
export function* framesOf(file: Buffer): Generator<Buffer> {
  for (let start = 0; start < file.length;) yield file.subarray(start, (start = frameEnd(file, start)))
}

async function* decoded(path: string): AsyncGenerator<Buffer> {
  if (!path.endsWith('.zstd')) return yield* createReadStream(path)
  let first = true
  for (const frame of framesOf(await readFile(path))) {
    if (!first && frame.length > LARGE_FRAME_BYTES) {
      yield* createZstdDecompress().end(frame)
      continue
    }
    const content = zstdDecompressSync(frame)
    if (first && content.indexOf('\n') !== content.length - 1)
      throw new Error('The first frame is not the header alone.')
    first = false
    yield content
  }
}

/** Each line of a zstd or plain log, the header first. */
export async function* logLines(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
  let rest = ''
  for await (const chunk of decoded(path)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    yield* lines
  }
  if (rest + decoder.decode() !== '') throw new Error(`${path} ends in the middle of a line.`)
}

export async function readHeader(path: string): Promise<Header> {
  for await (const line of logLines(path)) return JSON.parse(line) as Header
  throw new Error(`${path} is empty.`)
}

/** A whole log in memory. Throws unless its seqs are dense from 0. */
export async function readLog(path: string): Promise<{ header: Header; rows: Row[]; lines: string[]; events: number }> {
  const lines: string[] = []
  for await (const line of logLines(path)) lines.push(line)
  const rows = lines.slice(1).map((line) => JSON.parse(line) as Row)
  let events = 0
  for (const row of rows) {
    if ((row.seq0 ?? row.seq) !== events)
      throw new Error(`${path} has seq ${row.seq0 ?? row.seq} where ${events} belongs.`)
    events += eventsIn(row)
  }
  return { header: await readHeader(path), rows, lines, events }
}

/** Every log in a DSH home, older generations included. */
export async function storedLogs(home: string): Promise<StoredLog[]> {
  const names = globSync('sessions/*/*/session*', { cwd: home }).filter((name) =>
    /session(\.v\d+)?\.jsonl(\.zstd)?$/.test(name),
  )
  const logs: StoredLog[] = []
  for (const name of names.sort()) logs.push({ path: join(home, name), header: await readHeader(join(home, name)) })
  return logs
}

/** The stored logs of a conversation: its root, then each subagent's tree, oldest first. */
export async function storedTree(home: string, rootId: string): Promise<StoredLog[]> {
  const byVersion = (await storedLogs(home)).sort((a, b) => a.header.version - b.header.version)
  const logs = [...new Map(byVersion.map((log) => [log.header.id, log])).values()]
  logs.sort((a, b) => a.header.createdAt - b.header.createdAt)
  const below = (parent: StoredLog): StoredLog[] => [
    parent,
    ...logs
      .filter(({ header }) => header.origin === 'subagent' && header.parentSession === parent.header.id)
      .flatMap(below),
  ]
  return logs.filter(({ header }) => header.id === rootId).flatMap(below)
}
