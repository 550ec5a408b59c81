// What becomes of one log that is new or has changed. A good copy gives way only to a log that holds all of it.
import { statSync } from 'node:fs'
import { pace, reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { isTrialFolder } from '@dsh-housekeeping/core/contract'
import { readRange } from '@dsh-housekeeping/core/session-log'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { bytesIn, PIECE_BYTES, type Copy, type LogRecord, type Piece } from './format.ts'
import type { HomeLog } from './home.ts'
import { sha256, type Packs, type PackWriter } from './packs.ts'
import { readBytes } from './read-bytes.ts'
import { History, scanLog, type Scan } from './scan.ts'
import { why } from './wording.ts'

export interface Destination {
  packs: Packs
  writer: PackWriter
  /** For the log that is being copied. */
  room: Buffer
  signal: AbortSignal | undefined
}

/** The home's side failed, which concerns this log only. A failure of the folder ends the backup. */
export class Unreadable extends Error {
  readonly reason: Reason

  constructor(reason: Reason) {
    super(reason.message)
    this.reason = reason
  }
}

function unreadable(error: unknown): never {
  throw (error as Error).name === 'AbortError' ? error : new Unreadable(reasonOf(error))
}

interface Content {
  bytes: number
  chunks(): AsyncIterable<Buffer>
  read(start: number, length: number): Promise<Buffer>
}

async function contentOf(log: HomeLog, room: Buffer): Promise<Content> {
  if ('path' in log && log.bytes > PIECE_BYTES) {
    const { path, bytes } = log
    return {
      bytes,
      chunks: () => readRange(path, 0, bytes),
      read: (start, length) => readBytes(path, start, length).catch(unreadable),
    }
  }
  const whole = await ('path' in log ? readBytes(log.path, 0, log.bytes, room) : log.load()).catch(unreadable)
  return {
    bytes: whole.length,
    async *chunks() {
      yield whole
    },
    read: async (start, length) => whole.subarray(start, start + length),
  }
}

/** Whether the first `end` bytes start with these pieces. */
async function startsWith(content: Content, end: number, pieces: readonly Piece[]): Promise<boolean> {
  if (bytesIn(pieces) > end) return false
  let start = 0
  for (const piece of pieces) {
    if (sha256(await content.read(start, piece.bytes)) !== piece.sha256) return false
    start += piece.bytes
  }
  return true
}

/** Stores the first `end` bytes, of which `known` are the start. A known piece that the folder has lost is stored anew. */
async function store(content: Content, end: number, known: readonly Piece[], { packs, writer, signal }: Destination) {
  const pieces: Piece[] = []
  for (let start = 0; start < end; start += pieces.at(-1)!.bytes) {
    const piece = known[pieces.length]
    const length = piece?.bytes ?? Math.min(PIECE_BYTES, end - start)
    pieces.push(piece && packs.has(piece) ? piece : await writer.add(await content.read(start, length)))
    await pace(signal)
  }
  return pieces
}

/** Undefined when the folder cannot give it back. */
async function judgeStored(copy: Copy, { packs, signal }: Destination) {
  const history = new History()
  try {
    const { fault } = await scanLog({ ...copy, id: copy.header.id }, packs.read(copy.pieces), { history, signal })
    return { history, fault }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

const copyOf = ({ name, header, title, turns, updatedAt, attachments, pieces, fault }: Copy): Copy => ({
  name,
  header,
  title,
  turns,
  updatedAt,
  attachments,
  pieces,
  fault,
})

async function decide(log: HomeLog, old: LogRecord | undefined, to: Destination, given?: Scan) {
  const content = await contentOf(log, to.room)
  const history = old && new History()
  const { about, fault, ...scan } =
    given ?? (await scanLog(log, content.chunks(), { history, signal: to.signal }).catch(unreadable))
  const end = fault ? content.bytes : scan.end
  const { stamp } = log

  async function replaced(known: readonly Piece[], beside: Partial<LogRecord> = {}): Promise<LogRecord> {
    const pieces = await store(content, end, known, to)
    return { ...old, type: 'log', ...about!, pieces, fault, stamp, kept: undefined, cause: undefined, ...beside }
  }

  if (!old) {
    if (fault && !about) throw new Unreadable(fault)
    // The doctor's self-test makes conversations that last for seconds.
    return (scan.isBlank && !fault) || isTrialFolder(about?.header.cwd) ? undefined : replaced([])
  }
  const hasGrown = about && old.name === log.name && (await startsWith(content, end, old.pieces))
  if (hasGrown && !fault) return replaced(old.pieces)
  const stored = await judgeStored(old, to)
  const holdsOld = !!about && !!stored && history!.holds(stored.history)
  // A copy that was never sound may have more behind its damage, so its bytes stay.
  if (stored?.fault && (hasGrown || holdsOld))
    return hasGrown ? replaced(old.pieces) : replaced([], { damaged: old.pieces })
  if (fault) {
    const pieces = hasGrown ? await store(content, bytesIn(old.pieces), old.pieces, to) : old.pieces
    const isStillDamaged = old.damaged && (await startsWith(content, end, old.damaged))
    const damaged = await store(content, end, isStillDamaged ? old.damaged! : hasGrown ? pieces : [], to)
    return { ...old, pieces, stamp, kept: 'damaged', cause: fault, damaged } satisfies LogRecord
  }
  const shortened: LogRecord = { ...old, stamp, kept: 'shortened', cause: undefined }
  if (!about) return shortened
  if (stored && !stored.fault) {
    const hasFewerEvents = about.header.version === old.header.version && history!.events < stored.history.events
    if (stored.history.holds(history!) && (!holdsOld || hasFewerEvents)) return shortened
    if (holdsOld) return replaced([])
  }
  return replaced([], { earlier: [...(old.earlier ?? []), copyOf(old)] })
}

/** DSH only appends, but a move or a repair puts another file in a log's place. */
function assertSameFile(log: HomeLog): void {
  let isSame = true
  try {
    if ('path' in log) isSame = statSync(log.path).ino === log.inode
  } catch (error) {
    unreadable(error)
  }
  if (!isSame) throw new Unreadable(why('backup-changed-meanwhile'))
}

/** Undefined while there is nothing to keep. Throws `Unreadable` if the home's log cannot be had. */
export async function copyLog(log: HomeLog, old: LogRecord | undefined, to: Destination, scan?: Scan) {
  const record = await decide(log, old, to, scan)
  assertSameFile(log)
  return record
}
