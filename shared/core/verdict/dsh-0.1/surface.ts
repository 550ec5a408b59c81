import { createHash } from 'node:crypto'
import { isCount, isRecord, valueAt, type Row } from '../../session-log/rows.ts'
import { because, type Reason } from '../../wording/index.ts'
import { isMessage } from '../row.ts'

const withSortedKeys = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1))) : value

/** Stands for all of a tool result but its content, which is the one part that a replacement may change. */
function frameOf({ data }: Row): string {
  const { message, ...rest } = data as { message: { content: [object] } }
  const frame = { ...rest, message: { ...message, content: { ...message.content[0], content: null } } }
  return createHash('sha256').update(JSON.stringify(frame, withSortedKeys)).digest('base64')
}

function hasValidSources({ type, sourceEventSeqs: sources }: Row): boolean {
  if (sources === undefined) return true
  if (!Array.isArray(sources) || !sources.every(isCount)) return false
  if (sources.length === 0) return type === 'assistant/message'
  const rising = sources.every((source, index) => index === 0 || source > sources[index - 1]!)
  return rising || new Set(sources).size === sources.length
}

/** The messages that the model sees in a v0 log. It keeps a number per message, where the host keeps every event. */
export class Surface {
  readonly #nodes: number[] = []
  readonly #toolResults = new Map<number, string>()

  /** A message's own shape must have been checked. */
  add(event: Row): Reason | undefined {
    if (!isMessage(event)) {
      if (event.surfaceOp !== undefined) return because('event-field', { field: 'surfaceOp' })
      return event.sourceEventSeqs === undefined ? undefined : because('event-field', { field: 'sourceEventSeqs' })
    }
    if (!hasValidSources(event)) return because('sources-invalid')
    const frame = event.type === 'tool/result' ? frameOf(event) : undefined
    if (frame !== undefined) this.#toolResults.set(event.seq!, frame)
    if (event.surfaceOp !== 'append') return this.#replace(event, frame)
    this.#nodes.push(event.seq!)
    return undefined
  }

  #replace({ seq, surfaceOp, sourceEventSeqs }: Row, frame: string | undefined): Reason | undefined {
    if (valueAt(surfaceOp, 'op') !== 'replace' || Object.keys(surfaceOp as object).length !== 3) {
      return because('event-field', { field: 'surfaceOp' })
    }
    const first = this.#nodes.lastIndexOf(valueAt(surfaceOp, 'start') as number)
    const last = this.#nodes.lastIndexOf(valueAt(surfaceOp, 'end') as number)
    if (first < 0 || last < first) return because('surface-range')
    const replaced = this.#nodes.splice(first, last - first + 1, seq!)
    const sources = new Set(sourceEventSeqs as number[] | undefined)
    if (!replaced.every((node) => sources.has(node))) return because('sources-incomplete')
    if (frame !== undefined && (replaced.length > 1 || this.#toolResults.get(replaced[0]!) !== frame)) {
      return because('surface-result')
    }
    for (const node of replaced) this.#toolResults.delete(node)
    return undefined
  }
}
