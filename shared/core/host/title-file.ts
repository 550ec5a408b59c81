// DSH 0.1's title cache: one indented JSON file with a record per session. DSH reads and writes all of it in one call,
// which holds its thread. No JSON string has a raw line break, so here the indent tells where each record starts.
import { open } from 'node:fs/promises'
import { writeAtomically } from '../base/files.ts'
import { serializeUnit } from '../registry/document.ts'
import { NEWLINE } from '../session-log/batches.ts'

export const TITLE_UNIT = { name: 'session_projcache', version: 3 }

const LINE = '\n      '
const [HEAD, TAIL] = serializeUnit({ unit: TITLE_UNIT, global: null, tables: { sessions: { '': 0 } } })
  .split(`${LINE}"": 0`)
  .map((text) => Buffer.from(text)) as [Buffer, Buffer]
const BETWEEN = Buffer.from(`},${LINE}"`)
const COMMA = Buffer.from(',')
const RUN_BYTES = 2 ** 20
const MEMBERS_PER_WRITE = 200
/** Up to this many, looking for each id is quicker than looking at each record. */
const FEW = 8

/** The file has no record, or one over a mebibyte, or is not as DSH writes it. Then it has to be taken whole. */
export class OtherLayout extends Error {}

/** Yields runs of whole `"<id>": {…}` members, with commas between. A run is valid until the next is asked for. */
export async function* recordRuns(path: string): AsyncGenerator<Buffer> {
  const handle = await open(path, 'r')
  const buffer = Buffer.allocUnsafeSlow(RUN_BYTES)
  const readAt = async (position: number, length: number) =>
    buffer.subarray(0, (await handle.read(buffer, 0, length, position)).bytesRead)
  try {
    if (!HEAD.equals(await readAt(0, HEAD.length))) throw new OtherLayout()
    for (let position = HEAD.length; ;) {
      const text = await readAt(position, RUN_BYTES)
      if (text.subarray(-TAIL.length).equals(TAIL) && text.length < RUN_BYTES) {
        return yield text.subarray(0, -TAIL.length)
      }
      const end = text.lastIndexOf(BETWEEN) + 1
      if (end === 0) throw new OtherLayout()
      yield text.subarray(0, end)
      position += end + COMMA.length
    }
  } finally {
    await handle.close()
  }
}

export interface RecordChange {
  wasStored: boolean
  /** Undefined drops it. */
  record: object | undefined
}

const keyOf = (id: string) => `${JSON.stringify(id)}:`

const endOfRecord = (run: Buffer, start: number) => run.indexOf(BETWEEN, start) + 1 || run.length

/** In order, where the records with these keys may start. */
function candidatesIn(run: Buffer, keys: ReadonlySet<string>): number[] {
  const starts: number[] = []
  if (keys.size > FEW) {
    for (let start = 0; start < run.length; start = endOfRecord(run, start) + COMMA.length) starts.push(start)
    return starts
  }
  for (const key of keys) {
    for (let at = run.indexOf(key); at >= 0; at = run.indexOf(key, at + 1)) starts.push(run.lastIndexOf(NEWLINE, at))
  }
  return [...new Set(starts)].sort((left, right) => left - right)
}

/** What is left of a run without the records that have these keys, which are added to `found`. */
function* without(run: Buffer, keys: ReadonlySet<string>, found: Set<string>): Generator<Buffer> {
  let kept = 0
  for (const start of candidatesIn(run, keys)) {
    // The same key deeper in a record comes out with spaces before it.
    const key = run.toString('utf8', start + LINE.length, run.indexOf(NEWLINE, start + 1) - ' {'.length)
    if (!keys.has(key)) continue
    found.add(key)
    const end = endOfRecord(run, start)
    // Had someone indented the next record otherwise, it would go too.
    if (Object.keys(JSON.parse(`{${run.toString('utf8', start, end)}}`) as object).length > 1) throw new OtherLayout()
    if (start > kept) yield run.subarray(kept, start - COMMA.length)
    kept = end + COMMA.length
  }
  if (kept < run.length) yield run.subarray(kept)
}

async function* changedMembers(path: string, changes: ReadonlyMap<string, RecordChange>) {
  const keys = new Set([...changes.keys()].map(keyOf))
  const found = new Set<string>()
  for await (const run of recordRuns(path)) yield* without(run, keys, found)
  const members: string[] = []
  for (const [id, { wasStored, record }] of changes) {
    if (wasStored && !found.has(keyOf(id))) throw new OtherLayout()
    if (record) members.push(`${LINE}${keyOf(id)} ${JSON.stringify(record, null, 2).replaceAll('\n', LINE)}`)
    if (members.length === MEMBERS_PER_WRITE) yield members.splice(0).join()
  }
  if (members.length > 0) yield members.join()
}

/** Replaces, adds and drops records, and copies the others as bytes. If it throws, the file is whole. */
export function rewriteRecords(path: string, changes: ReadonlyMap<string, RecordChange>): Promise<void> {
  async function* pieces() {
    let before = HEAD
    for await (const members of changedMembers(path, changes)) {
      yield* [before, members]
      before = COMMA
    }
    if (before === HEAD) throw new OtherLayout()
    yield TAIL
  }
  return writeAtomically(path, pieces())
}
