// Untangles a log. Its rows form a tree: each follows a row whose events end where its own begin, and a second writer
// starts a branch. A row that follows none, as behind a gap, goes on from the nearest. A path from the root is a history.
import { crc32 } from 'node:zlib'
import { seqRangeOf, valueAt, type Row } from '@dsh-housekeeping/core/session-log'
import { isMessage } from '@dsh-housekeeping/core/verdict'
import { numberedRows, type NumberedRow } from './lines.ts'
import { isBookkeeping } from './rows.ts'
import type { Body } from './salvage.ts'

const MAX_BRANCHES = 64
/** Node 0 is the root, and node n is line n - 1. */
const ROOT = 0

const COLUMNS = { next: 0, parent: 1, child: 2, checksum: 3, turn: 4, kind: 5 }
const WIDTH = 6
const [BOOKKEEPING, EVENT, MESSAGE] = [0, 1, 2]

/** A line of a frame that failed its checksum. */
export const DOUBTFUL = 2

/** One history in a log: for each line 1 or `DOUBTFUL` if it belongs, and otherwise 0. */
export type Strand = Uint8Array

/** The number of the turn that is open after a row, or minus that of the last one. Undefined if the row cannot be there. */
function turnAfter(turn: number, row: Row): number | undefined {
  const stated = valueAt(row.data, 'turn')
  if (typeof stated !== 'number' || row.surfaceOp instanceof Object) return turn
  if (row.type === 'turn/start') return turn <= 0 && stated === 1 - turn ? stated : undefined
  if (stated !== Math.abs(turn) || (turn < 0 && /^(turn|step|assistant)\/|-chunks$/.test(row.type))) return undefined
  return row.type === 'turn/end' ? -stated : turn
}

class RowTree {
  size = 1
  /** The ends of branches, the one written last first. */
  #tips = [ROOT]
  #cells = new Int32Array(1024 * WIDTH)
  /** The node that the line before became, or repeated. */
  #cursor = ROOT
  #broken = false

  #get(node: number, column: keyof typeof COLUMNS): number {
    return this.#cells[node * WIDTH + COLUMNS[column]]!
  }

  add({ line, row }: NumberedRow): void {
    const node = this.size++
    if (this.size * WIDTH > this.#cells.length) {
      const cells = new Int32Array(Math.ceil(this.size * 1.5) * WIDTH)
      cells.set(this.#cells)
      this.#cells = cells
    }
    const range = row && seqRangeOf(row)
    if (!row || !range) return
    const checksum = crc32(line) | 0
    const parent = this.#parentFor(row, range.first, checksum) ?? this.#nearest(range.first)
    const twin = this.#get(parent, 'child')
    if (this.#repeats(parent, checksum)) {
      this.#cursor = twin
      return
    }
    const turn = turnAfter(this.#get(parent, 'turn'), row) ?? Number(valueAt(row.data, 'turn'))
    const kind = isBookkeeping(row) ? BOOKKEEPING : isMessage(row) ? MESSAGE : EVENT
    this.#cells.set([range.first + range.count, parent, ROOT, checksum, turn, kind], node * WIDTH)
    if (twin === ROOT) this.#cells[parent * WIDTH + COLUMNS.child] = node
    this.#tips = [node, ...this.#tips.filter((tip) => tip !== parent)]
    this.#cursor = node
  }

  /** Forgets the rows from `size` on, which came out of a frame that then failed its checksum. */
  distrust(size: number): void {
    const trusted = (node: number) => {
      while (node >= size) {
        node = this.#get(node, 'parent')
        if (this.#get(node, 'child') >= size) this.#cells[node * WIDTH + COLUMNS.child] = ROOT
      }
      return node
    }
    this.#tips = [...new Set(this.#tips.map(trusted))]
    this.#cursor = trusted(this.#cursor)
  }

  #repeats(parent: number, checksum: number): boolean {
    const child = this.#get(parent, 'child')
    return child !== ROOT && this.#get(child, 'checksum') === checksum
  }

  #parentFor(row: Row, seq: number, checksum: number): number | undefined {
    const follows = (node: number) => this.#get(node, 'next') === seq
    // Up to the first break the numbers decide alone, as they do for DSH.
    if (!this.#broken && follows(this.#cursor)) return this.#cursor
    this.#broken = true
    const fits = (node: number) =>
      follows(node) && (this.#repeats(node, checksum) || turnAfter(this.#get(node, 'turn'), row) !== undefined)
    const open = [this.#cursor, ...this.#tips].find(fits)
    if (open !== undefined || this.#tips.length >= MAX_BRANCHES) return open
    const earlier = this.#tips.map((tip) => {
      while (this.#get(tip, 'next') > seq) tip = this.#get(tip, 'parent')
      return tip
    })
    return earlier.find(fits)
  }

  #nearest(seq: number): number {
    const before = [this.#cursor, ...this.#tips].filter((node) => this.#get(node, 'next') <= seq)
    return before.sort((left, right) => this.#get(right, 'next') - this.#get(left, 'next'))[0] ?? this.#cursor
  }

  *#path(tip: number): Generator<number> {
    for (let node = tip; node !== ROOT; node = this.#get(node, 'parent')) yield node
  }

  /** The fullest history first, then each other one that holds a message of its own. */
  strands(): Strand[] {
    const branches = this.#tips.map((tip) => {
      const counts = [0, 0, 0]
      for (const node of this.#path(tip)) counts[this.#get(node, 'kind')]!++
      return { tip, messages: counts[MESSAGE]!, events: counts[EVENT]! }
    })
    branches.sort((left, right) => right.messages - left.messages || right.events - left.events)
    const taken = new Uint8Array(this.size)
    const strands: Strand[] = []
    for (const { tip } of branches) {
      const strand = new Uint8Array(this.size - 1)
      let isNew = strands.length === 0
      for (const node of this.#path(tip)) {
        strand[node - 1] = 1
        isNew ||= !taken[node] && this.#get(node, 'kind') === MESSAGE
      }
      if (!isNew) continue
      for (const node of this.#path(tip)) taken[node] = 1
      strands.push(strand)
    }
    return strands
  }
}

/** Holds 24 bytes per row, so it is for logs that are damaged or stored twice. Gives at least one strand. */
export async function untangle(body: Body, signal?: AbortSignal): Promise<Strand[]> {
  const tree = new RowTree()
  const turnStarts: number[] = []
  const doubtful: [number, number][] = []
  for await (const piece of numberedRows(body, () => true, signal)) {
    if ('rows' in piece) {
      for (const item of piece.rows) {
        tree.add(item)
        if (item.row?.type === 'turn/start') turnStarts.push(item.number)
      }
    }
    // A fork or an import has many turns in one frame. A few wrong characters cost less than all of those.
    else if ((turnStarts.at(-2) ?? -1) >= piece.from) doubtful.push([piece.from, tree.size - 1])
    else tree.distrust(piece.from + 1)
  }
  const strands = tree.strands()
  for (const strand of strands)
    for (const [from, to] of doubtful) for (let line = from; line < to; line++) strand[line]! *= DOUBTFUL
  return strands
}
