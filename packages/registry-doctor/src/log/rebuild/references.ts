// Every field that names another event by its seq.
import { isCount, isRecord, valueAt, withListedSources, type Row } from '@dsh-housekeeping/core/session-log'
import { contentOf, ON_SURFACE, tokensIn, type Data } from '@dsh-housekeeping/core/verdict'
import { SeqMap } from './seq-map.ts'

interface Node {
  seq: number
  type: string
  tokens: number
}

export class References {
  readonly seqs = new SeqMap()
  /** The messages that the model sees, by their new seqs. */
  readonly surface: Node[] = []
  readonly #ends: [string, string]
  /** What the compaction record just written says that the next row replaces. */
  #claimed: Node[] | undefined

  constructor(version: number) {
    this.#ends = version >= 3 ? ['startSeq', 'endSeq'] : ['start', 'end']
  }

  /** What is left of a range of messages. It never parts a tool call from its result. */
  #span(start: unknown, end: unknown, listed: unknown, isOfResult: boolean): Node[] {
    const { surface, seqs } = this
    const cited = new Set(seqs.all(listed))
    const at = (seq: number | undefined) => surface.findLastIndex((node) => node.seq === seq)
    let [first, last] = [at(seqs.get(start)), at(seqs.get(end))]
    if (first < 0 || last < first) {
      first = surface.findIndex(({ seq }) => cited.has(seq))
      last = surface.findLastIndex(({ seq }) => cited.has(seq))
    }
    if (first < 0) return []
    if (isOfResult) return surface[last]!.type === 'tool/result' ? [surface[last]!] : []
    while (first > 0 && surface[first]!.type === 'tool/result') first--
    while (surface[last + 1]?.type === 'tool/result') last++
    return surface.slice(first, last + 1)
  }

  /** Rewrites a row for its new place. False if what it is about is gone. */
  renumber(row: Row): boolean {
    const { seqs } = this
    const data = Object(row.data) as Data
    const { sourceEventSeqs: listed } = withListedSources(row)
    if (listed !== undefined) row.sourceEventSeqs = seqs.all(listed)
    if ('messageSeqs' in data) data.messageSeqs = seqs.all(data.messageSeqs)
    if (isRecord(row.surfaceOp) && ON_SURFACE.test(row.type)) return this.#replace(row, row.surfaceOp, listed)
    switch (row.type) {
      case 'compaction/summary':
      case 'compaction/prune':
        return this.#claim(row.type, data)
      case 'session/title-llm-request':
        return Array.isArray(data.messageSeqs) && data.messageSeqs.length > 0
      case 'command/done':
        return this.#move(data, 'sourceEventSeq') || delete data.sourceEventSeq
      case 'developer/message':
        return this.#move(data, 'headerSeq')
      case 'session-log-deepseek/delivery-accepted':
        return this.#move(data, 'throughSeq')
      case 'image/offload':
        data.targets = [data.targets].flat().filter((target) => isRecord(target) && this.#move(target, 'seq'))
        return (data.targets as unknown[]).length > 0
      default:
        return true
    }
  }

  #move(holder: Data, key: string): boolean {
    const seq = this.seqs.get(holder[key])
    if (seq !== undefined) holder[key] = seq
    return seq !== undefined || holder[key] === undefined
  }

  #claim(type: string, data: Data): boolean {
    const { start, end } = Object(data.shadowedRange) as Data
    const nodes = this.#span(start, end, data.shadowedSeqs, type === 'compaction/prune')
    if (nodes.length === 0) return false
    // DSH subtracts this from a sum that may not fall below zero.
    const tokens = nodes.reduce((sum, node) => sum + node.tokens, 0)
    data.shadowedTokenCount = isCount(data.shadowedTokenCount) ? Math.min(tokens, data.shadowedTokenCount) : tokens
    data.shadowedRange = { start: nodes[0]!.seq, end: nodes.at(-1)!.seq }
    data.shadowedSeqs = nodes.map(({ seq }) => seq)
    this.#claimed = nodes
    return true
  }

  #replace(row: Row, op: Data, listed: unknown): boolean {
    const [start, end] = this.#ends
    const nodes = this.#claimed ?? this.#span(op[start], op[end], listed, row.type === 'tool/result')
    if (nodes.length === 0) {
      // A summary of messages that are lost is all that is left of them.
      row.surfaceOp = 'append'
      return row.type === 'user/message'
    }
    row.surfaceOp = { op: 'replace', [start]: nodes[0]!.seq, [end]: nodes.at(-1)!.seq }
    if (row.type === 'assistant/message' && start === 'startSeq') return true
    row.sourceEventSeqs = [...new Set([...this.seqs.all(listed), ...nodes.map(({ seq }) => seq)])]
    return true
  }

  /** Takes each row that is written. */
  follow(row: Row): void {
    const { type, seq, surfaceOp } = row
    if (type !== 'compaction/summary' && type !== 'compaction/prune') this.#claimed = undefined
    if (surfaceOp === undefined) return
    const content = contentOf(row)
    const isSilent = type === 'assistant/message' && Array.isArray(content) && content.length === 0
    const node = { seq: seq!, type, tokens: isSilent ? 0 : tokensIn(content) || 0 }
    if (surfaceOp === 'append') return void this.surface.push(node)
    const [first, last] = this.#ends.map((end) =>
      this.surface.findLastIndex((old) => old.seq === valueAt(surfaceOp, end)),
    )
    if (first! < 0) this.surface.push(node)
    else this.surface.splice(first!, last! - first! + 1, node)
  }
}
