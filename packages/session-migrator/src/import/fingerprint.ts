import { createHash } from 'node:crypto'
import { rowPicker, valueAt, type Batch, type Row } from '@dsh-housekeeping/core/session-log'
import { isStandIn } from './stand-in.ts'

const TYPES = ['user/message', 'assistant/message', 'tool/result', 'session/title']
const pickRows = rowPicker(TYPES)

export interface Fingerprint {
  items: number
  hash: string
  /** How many attachments it lacks. */
  gaps: number
}

const textsOf = (content: unknown): unknown[] =>
  Array.isArray(content) ? content.flatMap((block) => valueAt(block, 'text') ?? textsOf(valueAt(block, 'content'))) : []

/** Sums up a log by its messages and titles, which stay the same through cloning, moving and a change of format. */
export class Fingerprinter {
  #items = 0
  #gaps = 0
  readonly #hash = createHash('sha256')

  add({ type, data }: Row): void {
    if (!TYPES.includes(type)) return
    const message = type === 'user/message' ? data : valueAt(data, 'message')
    this.#hash.update(JSON.stringify([valueAt(message, 'id'), valueAt(data, 'title')]))
    for (const text of textsOf(valueAt(message, 'content'))) {
      if (typeof text !== 'string') continue
      if (isStandIn(text)) this.#gaps++
      else this.#hash.update(text)
    }
    this.#items++
  }

  finish(): Fingerprint {
    return { items: this.#items, hash: this.#hash.digest('base64'), gaps: this.#gaps }
  }
}

/** Whether a stored log holds all that the fingerprint stands for. It may have gone on since. */
export async function startsWith(batches: AsyncIterable<Batch>, { items, hash, gaps }: Fingerprint): Promise<boolean> {
  const stored = new Fingerprinter()
  let left = items
  for await (const { text } of batches) {
    const rows = pickRows(text).slice(0, left)
    for (const row of rows) stored.add(row)
    if ((left -= rows.length) === 0) break
  }
  const found = stored.finish()
  return found.hash === hash && found.gaps <= gaps
}
