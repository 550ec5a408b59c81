// A state is one file of JSON lines: its head, the lists, then a line for each log and each attachment.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { isMissing, namesIn, pace, parseJson, Refusal, writeAtomically } from '@dsh-housekeeping/core/base'
import { STOP_AT_FIRST_FAULT } from '@dsh-housekeeping/core/schema'
import { decodeLog, NEWLINE, valueAt } from '@dsh-housekeeping/core/session-log'
import type { Computer } from '../manifest.ts'
import { BACKUP_FORMAT, BACKUP_VERSION, headSchema, lineSchema, noHoldings, piecesIn, STATE_FILE } from './format.ts'
import type { Head, Holdings } from './format.ts'
import type { Packs } from './packs.ts'
import { why } from './wording.ts'

const WRITE_CHARACTERS = 256 * 2 ** 10

export interface StateFile {
  path: string
  sequence: number
  checksum: string
}

export interface State extends Holdings {
  file: StateFile
  head: Head
}

/** Newest first. A sync service's conflict copies have other names, and are passed over. */
export async function stateFilesIn(directory: string): Promise<StateFile[]> {
  const files = (await namesIn(directory)).flatMap((name) => {
    const [, sequence, checksum] = STATE_FILE.exec(name) ?? []
    return checksum ? [{ path: join(directory, name), sequence: Number(sequence), checksum }] : []
  })
  return files.sort((left, right) => right.sequence - left.sequence)
}

/** Undefined for one that is damaged, or has not arrived in full. Refuses one of a newer format. */
export async function readState(file: StateFile): Promise<State | undefined> {
  const hash = createHash('sha256')
  const holdings = noHoldings()
  let head: unknown
  let isValid = true

  function take(value: unknown): boolean {
    // The value itself is kept, with its keys in their order, so that writing it again gives the same line.
    const line = lineSchema.safeParse(value, STOP_AT_FIRST_FAULT).data && (value as ReturnType<typeof lineSchema.parse>)
    if (line?.type === 'lists') holdings.lists = line
    else if (line?.type === 'log') holdings.logs.set(line.header.id, line)
    else if (line) holdings.attachments.set(line.sha256, line.pieces)
    return line !== undefined
  }

  try {
    for await (const { text, tornLine } of decodeLog(createReadStream(file.path), 'plain')) {
      hash.update(text).update(tornLine ?? '')
      for (let start = 0, end; isValid && (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
        const value = parseJson(text.toString('utf8', start, end))
        if (head === undefined) head = value ?? null
        else isValid = take(value)
      }
    }
  } catch (error) {
    if (isMissing(error) || error instanceof Refusal) return undefined
    throw error
  }
  if (!hash.digest('hex').startsWith(file.checksum)) return undefined
  const version = valueAt(head, 'version')
  if (typeof version === 'number' && version > BACKUP_VERSION)
    throw new Refusal(400, 'newer-format', why('backup-newer', { path: file.path, version }))
  const { data } = headSchema.safeParse(head, STOP_AT_FIRST_FAULT)
  return data && isValid ? { file, head: data, ...holdings } : undefined
}

export async function newestState(files: readonly StateFile[]): Promise<State | undefined> {
  for (const file of files) {
    const state = await readState(file)
    if (state) return state
  }
  return undefined
}

export const isWhole = ({ head }: State, packs: Packs): boolean =>
  Object.entries(head.packs).every(([name, bytes]) => bytes <= (packs.sizes.get(name) ?? -1))

/** What the writer itself cannot find is not waited for, or no later state would ever be whole. */
function packsUsed(holdings: Holdings, packs: Packs): Head['packs'] {
  const used: Head['packs'] = {}
  for (const piece of piecesIn(holdings)) if (packs.has(piece)) used[piece.pack] = packs.sizes.get(piece.pack)!
  return used
}

async function* textOf(head: Head, { lists, logs, attachments }: Holdings): AsyncGenerator<string> {
  function* lines() {
    yield* [head, { type: 'lists', ...lists }]
    yield* logs.values()
    for (const [sha256, pieces] of attachments) yield { type: 'attachment', sha256, pieces }
  }
  let text = ''
  for (const line of lines()) {
    if ((text += `${JSON.stringify(line)}\n`).length < WRITE_CHARACTERS) continue
    yield text
    text = ''
    await pace()
  }
  yield text
}

async function checksumOf(head: Head, holdings: Holdings): Promise<string> {
  const hash = createHash('sha256')
  for await (const text of textOf(head, holdings)) hash.update(text)
  return hash.digest('hex').slice(0, 16)
}

/** Whether saving these holdings would say nothing new. */
export const isSavedAs = async ({ head, file }: State, holdings: Holdings, packs: Packs): Promise<boolean> =>
  (await checksumOf({ ...head, packs: packsUsed(holdings, packs) }, holdings)) === file.checksum

export async function writeState(packs: Packs, sequence: number, computer: Computer, holdings: Holdings) {
  const head: Head = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    computer,
    savedAt: new Date().toISOString(),
    packs: packsUsed(holdings, packs),
  }
  const name = `state-${String(sequence).padStart(6, '0')}-${await checksumOf(head, holdings)}.jsonl`
  await writeAtomically(join(packs.directory, name), textOf(head, holdings))
}
