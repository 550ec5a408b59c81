// Which histories the copies of one session hold, and which of them are contained in another.
import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { LogMender } from '@dsh-housekeeping/core/mend'
import { isSubagent, parseLine, type Header } from '@dsh-housekeeping/core/session-log'
import type { Flaw } from '../log/content.ts'
import { pickLines } from '../log/lines.ts'
import { isBookkeeping, type Requests } from '../log/rows.ts'
import type { Body } from '../log/salvage.ts'
import { untangle, type Strand } from '../log/strands.ts'
import { readHead } from './head.ts'
import type { Copy } from './survey.ts'

export interface CheckedCopy extends Copy {
  header: Header
  /** It is at the path that its header names. */
  inPlace: boolean
  flaws: Flaw[]
}

export interface History {
  copy: CheckedCopy
  /** Absent when every row belongs to it. */
  strand?: Strand | undefined
}

export interface Distinct extends History {
  /** Of its rows, up to the last that DSH did not write by merely opening it. */
  rows: number
  hash: string
}

async function fingerprint(body: Body, { copy, strand }: History, requests: Requests, limit = Infinity) {
  const hash = createHash('sha256')
  const mender = new LogMender(copy.header, requests)
  let unsettled = ''
  let [read, rows] = [0, 0]
  for await (const lines of pickLines(body, (line) => strand?.[line] ?? !strand)) {
    for (const line of lines) {
      const row = parseLine(line)
      if (!row || ++read > limit) continue
      mender.mend(row)
      // Through the parsed row, so that spacing does not tell two copies apart.
      unsettled += JSON.stringify(row)
      if (isBookkeeping(row)) continue
      hash.update(unsettled)
      unsettled = ''
      rows = read
    }
    if (read >= limit) break
  }
  return { rows, hash: hash.digest('hex') }
}

/** Generations number their events differently, so an older copy is compared with the file that was migrated. */
async function contains(fuller: Distinct, other: Distinct, requests: Requests): Promise<boolean> {
  const { copy } = fuller
  const { version } = other.copy.header
  if (other.rows === 0) return true
  if (version === copy.header.version)
    return (await fingerprint(copy.body, fuller, requests, other.rows)).hash === other.hash
  const migrated = copy.older.find((log) => log.version === version)
  if (!migrated) return false
  const { body } = await readHead(migrated.path, migrated.encoding, (await stat(migrated.path)).size)
  return (await fingerprint(body, { copy: other.copy }, requests, other.rows)).hash === other.hash
}

export const isTangled = ({ flaws }: CheckedCopy): boolean => flaws.some(({ fix }) => fix === 'keep-loadable')

export async function historiesIn(copies: readonly CheckedCopy[]): Promise<History[]> {
  const histories: History[] = []
  for (const copy of copies) {
    const strands = isTangled(copy) ? await untangle(copy.body) : [undefined]
    histories.push(...strands.map((strand) => ({ copy, strand })))
  }
  return histories
}

/** The histories that no other contains. The first keeps the id. */
export async function distinctHistories(histories: readonly History[], requests: Requests): Promise<Distinct[]> {
  const all: Distinct[] = []
  for (const history of histories)
    all.push({ ...history, ...(await fingerprint(history.copy.body, history, requests)) })
  const isWhole = ({ copy }: History) => Number(copy.state === 'sound' && !isTangled(copy))
  const isInPlace = ({ copy }: History) => Number(copy.inPlace)
  const fullestFirst = all.toSorted(
    (left, right) =>
      Number(right.rows > 0) - Number(left.rows > 0) ||
      right.copy.header.version - left.copy.header.version ||
      right.rows - left.rows ||
      isWhole(right) - isWhole(left) ||
      isInPlace(right) - isInPlace(left),
  )
  const distinct: Distinct[] = []
  for (const history of fullestFirst) {
    let isContained = false
    for (const fuller of distinct) isContained ||= await contains(fuller, history, requests)
    if (!isContained) distinct.push(history)
  }
  // Of two that diverged, the one that DSH has been showing stays what it was.
  return distinct.sort((left, right) => isInPlace(right) - isInPlace(left) || all.indexOf(left) - all.indexOf(right))
}

/** The same id in every run, so that a repair that was interrupted does not make a second copy. */
export function idFor({ copy: { header }, hash }: Distinct): string {
  const hex = createHash('sha256').update(`${header.id}\n${hash}`).digest('hex')
  const uuid = `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`
  return isSubagent(header) ? uuid : `session-${uuid}`
}
