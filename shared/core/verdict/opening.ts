// What fails only after DSH has loaded a log: in the figures that it derives, in its page, or at the next prompt.
import type { Header } from '../session-log/header.ts'
import { isCount, valueAt, type Row } from '../session-log/rows.ts'
import { isPacked } from '../session-log/sequence.ts'
import { because, type Reason } from '../wording/index.ts'
import { Inbox } from './inbox.ts'
import { contentOf, LATEST, type Data } from './payloads.ts'
import { isMessage } from './row.ts'
import type { Blame } from './session-module.ts'
import { tokensIn, UsageSums } from './tokens.ts'

/** The page draws one item for each of these, and fails on a second start, or on a start after one of its parts. */
const STARTS = new Map([
  ['command/run', 'commandId'],
  ['compaction/start', 'compactionId'],
  ['tool-workflow/run-start', 'runId'],
])
const STEP_PARTS = new Set(['assistant/chunk', 'assistant/message', 'step/end', 'llm/retry'])

const repeats = (seen: Set<string>, key: string) => seen.size === seen.add(key).size

export class Opening {
  readonly #isOf01: boolean
  /** DSH 0.1 gives a fork an empty queue. */
  readonly #queueFrom: number
  readonly #inbox = new Inbox()
  readonly #usage = new UsageSums()
  readonly #seen = { turns: new Set<string>(), steps: new Set<string>(), ids: new Set<string>() }
  #place: [unknown, unknown] = [undefined, undefined]
  readonly #latest = new Map<string, Blame>()
  #tokens = 0
  /** What a compaction says that the next row replaces. */
  #claim: Row | undefined
  #lastClaim: Blame['row'] | undefined

  constructor({ seedLength }: Header, isOf01: boolean) {
    this.#isOf01 = isOf01
    this.#queueFrom = isOf01 && isCount(seedLength) ? seedLength : 0
  }

  /** The row must have passed `payloadFault`. */
  add(row: Row): Reason | undefined {
    const { type, seq } = row
    const data = Object(row.data) as Data
    if (isPacked(row)) return this.#notePlace(data)
    const test = LATEST.get(type)
    if (test?.(data, this.#isOf01)) this.#latest.delete(type)
    else if (test) this.#latest.set(type, { reason: because('event-malformed', { type }), row: { type, seq: seq! } })
    if (type === 'turn/start') this.#latest.delete('todo/write')
    if (type === 'assistant/message' && data.usage !== undefined) this.#usage.add(row, data.usage)
    if (type === 'assistant/chunk' && valueAt(data.chunk, 'type') === 'usage')
      this.#usage.add(row, valueAt(data.chunk, 'usage'))
    if (type === 'agent/inbox/spliced' && seq! >= this.#queueFrom) {
      if (!this.#inbox.fits(data)) return because('queue-invalid')
      this.#inbox.apply(data)
    }
    return this.#followStarts(row, data) ?? (this.#isOf01 ? this.#followTokens(row) : undefined)
  }

  finish(): Blame | undefined {
    const [latest] = this.#latest.values()
    const row = this.#usage.isSound ? (isCount(this.#tokens) ? undefined : this.#lastClaim) : this.#usage.suspect
    return latest ?? (row && { reason: because('usage-invalid'), row })
  }

  #notePlace({ turn, step }: Data): undefined {
    if (turn === this.#place[0] && step === this.#place[1]) return
    this.#place = [turn, step]
    this.#seen.turns.add(String(turn))
    this.#seen.steps.add(`${String(turn)}:${String(step)}`)
  }

  #followStarts({ type, surfaceOp }: Row, data: Data): Reason | undefined {
    const { turns, steps, ids } = this.#seen
    const again = (isRepeated: boolean) => (isRepeated ? because('start-repeated', { type }) : undefined)
    if (STEP_PARTS.has(type)) return this.#notePlace(data)
    switch (type) {
      case 'turn/start':
        return again(repeats(turns, String(data.turn)))
      case 'step/start':
        return again(repeats(steps, `${String(data.turn)}:${String(data.step)}`))
      case 'turn/end':
        return void turns.add(String(data.turn))
      case 'user/message':
        if (surfaceOp !== 'append' || data.id === undefined) return undefined
        return repeats(ids, `message ${data.id as string}`) ? because('message-repeated') : undefined
      case 'tool/call':
        turns.add(String(data.turn))
        return repeats(ids, `call ${String(data.callId)}`) ? because('call-repeated') : undefined
      case 'tool/result':
        turns.add(String(data.turn))
        return void ids.add(`call ${String(valueAt(data, 'message', 'source', 'callId') ?? data.callId)}`)
      default: {
        const id = data[STARTS.get(type) ?? '']
        return again(typeof id === 'string' && STARTS.has(type) && repeats(ids, `${type} ${id}`))
      }
    }
  }

  #followTokens(row: Row): Reason | undefined {
    const claim = this.#claim
    this.#claim = row.type === 'compaction/summary' || row.type === 'compaction/prune' ? row : undefined
    if (!isMessage(row) || (row.surfaceOp !== 'append' && !claim)) return undefined
    const content = contentOf(row) as unknown[]
    if (row.type !== 'assistant/message' || content.length > 0) this.#tokens += tokensIn(content)
    if (!claim || row.surfaceOp === 'append') return undefined
    this.#tokens -= valueAt(claim.data, 'shadowedTokenCount') as number
    this.#lastClaim = { type: claim.type, seq: claim.seq! }
    const agrees = (end: string) => valueAt(claim.data, 'shadowedRange', end) === valueAt(row.surfaceOp, end)
    return agrees('start') && agrees('end') ? undefined : because('surface-range')
  }
}
