import { valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'

/** DSH's tools that start a subagent with a log of its own. */
const TOOLS: unknown[] = ['subagent', 'subagent_fork']

/** Counts the subagents that a log started. Those in a fork's inherited turns are its parent's. */
export class Delegations {
  started = 0
  readonly #seedLength: number
  readonly #calls = new Set<unknown>()

  constructor(header: Header) {
    this.#seedLength = Number(header.seedLength ?? 0)
  }

  follow({ type, seq = 0, data }: Row): void {
    if (seq < this.#seedLength) return
    if (type === 'session/end-seed' && valueAt(data, 'inherited') === true) this.started = 0
    if (type === 'tool/call' && TOOLS.includes(valueAt(data, 'name'))) this.#calls.add(valueAt(data, 'callId'))
    if (type !== 'tool/result' || !this.#calls.delete(valueAt(data, 'message', 'source', 'callId'))) return
    const message = valueAt(data, 'message')
    const [block] = [valueAt(message, 'content')].flat()
    if (![message, block].some((part) => valueAt(part, 'isError') === true)) this.started++
  }
}
