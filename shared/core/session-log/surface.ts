import { createHash } from 'node:crypto'
import { isRecord, valueAt, type Row } from './rows.ts'

const MESSAGE_TYPES = new Set(['user/message', 'assistant/message', 'tool/result'])

const isSeq = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0

const withSortedKeys = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1))) : value

/** Stands for all of a tool result but its content, which is the one part that a replacement may change. */
function frameOf({ data }: Row): string {
  const { message, ...rest } = data as { message: { content: [object] } }
  const frame = { ...rest, message: { ...message, content: { ...message.content[0], content: null } } }
  return createHash('sha256').update(JSON.stringify(frame, withSortedKeys)).digest('base64')
}

function sourcesOf({ type, seq, sourceEventSeqs: sources }: Row): number[] {
  if (sources === undefined) return []
  if (!Array.isArray(sources) || !sources.every((source) => isSeq(source) && source < seq!)) {
    throw new Error('sourceEventSeqs must list earlier events')
  }
  if (sources.length === 0 && type !== 'assistant/message') throw new Error('sourceEventSeqs is empty')
  const rising = sources.every((source, index) => index === 0 || source > sources[index - 1])
  if (!rising && new Set(sources).size < sources.length) throw new Error('sourceEventSeqs names an event twice')
  return sources as number[]
}

/** The messages that the model sees in a v0 log. It keeps a number per message, where the host keeps every event. */
export class Surface {
  readonly #nodes: number[] = []
  readonly #toolResults = new Map<number, string>()

  /** Throws what is wrong. A message's own shape must have been checked. */
  add(event: Row): void {
    const { type, surfaceOp } = event
    if (!MESSAGE_TYPES.has(type)) {
      if (surfaceOp === undefined && event.sourceEventSeqs === undefined) return
      throw new Error(`${type} is no message, yet has surfaceOp or sourceEventSeqs`)
    }
    const sources = sourcesOf(event)
    const frame = type === 'tool/result' ? frameOf(event) : undefined
    if (surfaceOp === 'append') this.#nodes.push(event.seq!)
    else this.#replace(event, new Set(sources), frame)
    if (frame !== undefined) this.#toolResults.set(event.seq!, frame)
  }

  #replace({ type, seq, surfaceOp }: Row, sources: Set<number>, frame: string | undefined): void {
    if (valueAt(surfaceOp, 'op') !== 'replace' || Object.keys(surfaceOp as object).length !== 3) {
      throw new Error(`${type} has no valid surfaceOp`)
    }
    const first = this.#nodes.lastIndexOf(valueAt(surfaceOp, 'start') as number)
    const last = this.#nodes.lastIndexOf(valueAt(surfaceOp, 'end') as number)
    if (first < 0 || last < first) throw new Error('surfaceOp names no range of current messages')
    const replaced = this.#nodes.splice(first, last - first + 1, seq!)
    if (!replaced.every((node) => sources.has(node))) throw new Error('sourceEventSeqs leaves out a replaced message')
    if (frame !== undefined && (replaced.length > 1 || this.#toolResults.get(replaced[0]!) !== frame)) {
      throw new Error('a tool result may replace only the content of one tool result')
    }
    for (const node of replaced) this.#toolResults.delete(node)
  }
}
