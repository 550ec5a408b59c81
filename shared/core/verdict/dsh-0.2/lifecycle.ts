// How the events of format 4 must nest, as far as that can be judged row by row.
import { isCount, valueAt, type Row } from '../../session-log/rows.ts'
import { withListedSources } from '../../session-log/sequence.ts'
import type { Data } from '../payloads.ts'
import { isName } from '../row.ts'

export const ON_SURFACE = /^((system|user|developer|assistant)\/message|tool\/result)$/
export const NEEDS_STEP = /^((system|developer|assistant)\/message|assistant\/attempt|tool\/(call|result)|step\/end)$/
export const NEEDS_TURN = /^(request\/(header|context)|tool\/ptc-dispatch(-start)?|llm\/retry)$/

export class Lifecycle {
  readonly #at = { turn: 0, step: 0, inTurn: false, inStep: false }
  /** Whether each open call has started. */
  readonly #calls = new Map<unknown, boolean>()
  readonly #surface: number[] = []
  readonly #prompts = new Set<unknown>()

  admits(row: Row): boolean {
    const data = Object(row.data) as Data
    return this.#nests(row, data) && this.#followCalls(row, data) && this.#followSurface(row) && this.#cites(row, data)
  }

  #nests({ type, surfaceOp }: Row, { turn, step }: Data): boolean {
    const before = { ...this.#at }
    const isBetweenSteps = before.inTurn && !before.inStep && turn === before.turn
    switch (type) {
      case 'turn/start':
        Object.assign(this.#at, { turn, step: 0, inTurn: true })
        return !before.inTurn && turn === before.turn + 1
      case 'turn/end':
        this.#at.inTurn = false
        return isBetweenSteps
      case 'step/start':
        Object.assign(this.#at, { step, inStep: true })
        return isBetweenSteps && step === before.step + 1
      case 'step/end':
        this.#at.inStep = false
    }
    if (NEEDS_TURN.test(type) || (type === 'tool/result' && surfaceOp !== 'append')) return before.inTurn
    return !NEEDS_STEP.test(type) || (before.inStep && turn === before.turn && step === before.step)
  }

  #followCalls({ type, surfaceOp }: Row, data: Data): boolean {
    const calls = this.#calls
    if (type === 'step/end') return calls.size === 0
    if (type === 'tool/call') return calls.get(data.callId) === false && !!calls.set(data.callId, true)
    if (type === 'tool/result' && surfaceOp === 'append') {
      const id = valueAt(data.message, 'toolCallId')
      return (calls.get(id) || valueAt(data.error, 'code') === 'TOOL_NOT_STARTED') && calls.delete(id)
    }
    if (type !== 'assistant/message') return true
    const blocks = (valueAt(data.message, 'content') as Data[]).filter((block) => block.type === 'tool-call')
    return blocks.every(({ id }) => isName(id) && !calls.has(id) && calls.set(id, false))
  }

  #followSurface(row: Row): boolean {
    const { type, seq, surfaceOp } = row
    if (!ON_SURFACE.test(type)) return true
    if (surfaceOp === 'append') return this.#surface.push(seq!) > 0
    const first = this.#surface.lastIndexOf(valueAt(surfaceOp, 'startSeq') as number)
    const last = this.#surface.lastIndexOf(valueAt(surfaceOp, 'endSeq') as number)
    const { sourceEventSeqs } = withListedSources(row)
    if (first < 0 || last < first || !Array.isArray(sourceEventSeqs)) return false
    const sources = new Set(sourceEventSeqs)
    return this.#surface.splice(first, last - first + 1, seq!).every((node) => sources.has(node))
  }

  #cites({ type, seq }: Row, { source, messageSeqs, throughSeq, sessionFormatVersion }: Data): boolean {
    const isByUser = valueAt(source, 'kind') === 'user'
    if (type === 'user/message' && isByUser) this.#prompts.add(seq)
    if (type === 'session-log-deepseek/delivery-accepted' && sessionFormatVersion === 4)
      return isCount(throughSeq) && throughSeq < seq!
    if (type !== 'session/title') return true
    if (!Array.isArray(messageSeqs) || (messageSeqs.length === 0) !== isByUser) return false
    return messageSeqs.every((cited) => this.#prompts.has(cited))
  }
}
