import { isCount, isRecord, valueAt, type Row } from '../session-log/rows.ts'

const OVERHEAD = 4
const ofText = (text: unknown) => (typeof text === 'string' ? Math.ceil(text.length / 4) : NaN)

/** DSH's estimate of a block's size. NaN for a block on which it fails, which keeps the conversation from opening. */
export function tokensInBlock(block: unknown): number {
  if (block === null) return NaN
  const { type, text, name, arguments: given, content } = block as Record<string, unknown>
  if (type === 'text' || type === 'reasoning') return ofText(text) + OVERHEAD
  if (type === 'tool-call') return ofText(name) + ofText(given) + OVERHEAD
  return type === 'tool-result' ? tokensIn(content) : ofText(JSON.stringify(block)) + OVERHEAD
}

/** The same for a message's content. */
export const tokensIn = (content: unknown): number =>
  Array.isArray(content) ? content.reduce((sum: number, block) => sum + tokensInBlock(block), OVERHEAD) : NaN

const USAGE_FIELDS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const

export const isSoundUsage = (usage: unknown): boolean =>
  isRecord(usage) && USAGE_FIELDS.every((field, at) => isCount(at < 2 ? usage[field] : (usage[field] ?? 0)))

/** DSH adds the counts up as they are and judges only the sums, so a bad count that a later one replaces is no fault. */
export class UsageSums {
  /** The first row with an odd count. */
  suspect: Row | undefined
  #totals = [0, 0, 0, 0]
  #last = { turn: undefined as unknown, step: undefined as unknown, counts: [0, 0, 0, 0] }

  get isSound(): boolean {
    const [input, , read, written] = this.#last.counts
    return this.#totals.every(isCount) && isCount(input! + read! + written!)
  }

  add(row: Row, usage: unknown): void {
    if (!isSoundUsage(usage)) this.suspect ??= { type: row.type, seq: row.seq! }
    const stated = Object(usage) as Record<string, number>
    const counts = USAGE_FIELDS.map((field, at) => (at < 2 ? stated[field]! : (stated[field] ?? 0)))
    const [turn, step] = [valueAt(row.data, 'turn'), valueAt(row.data, 'step')]
    const replaced = turn === this.#last.turn && step === this.#last.step ? this.#last.counts : []
    this.#totals = this.#totals.map((total, at) => total - (replaced[at] ?? 0) + counts[at]!)
    this.#last = { turn, step, counts }
  }
}
