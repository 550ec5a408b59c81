import type { Batch } from './batches.ts'
import { rowPicker, valueAt, type Row } from './rows.ts'

const pickRows = rowPicker([
  'turn/start',
  'user/message',
  'agent/inbox/spliced',
  'command/run',
  'session/title',
  'subagent/descriptor',
])

const isFromUser = (message: unknown) => valueAt(message, 'source', 'kind') === 'user'

/** What a sidebar row and an Undo need to know of a log, gathered while it streams past. */
export class LogDigest {
  turns = 0
  /** Rises with every turn, prompt and command, and not when a conversation is merely opened or renamed. */
  messages = 0
  /** When the last of them was written. Two histories of one id can be equally long, but not to the millisecond. */
  messageTime: number | undefined
  title: string | undefined
  lastPromptAt: number | undefined
  /** As bytes, off the heap: an import holds a digest for each of its logs, and a row can be huge. */
  readonly #latest = new Map<string, Buffer>()
  #timedMessages = Infinity

  /** With `timedMessages`, `messageTime` is that of the log as it was when it had so many. */
  static async of(batches: AsyncIterable<Batch>, timedMessages = Infinity): Promise<LogDigest> {
    const digest = new LogDigest()
    digest.#timedMessages = timedMessages
    for await (const { text } of batches) digest.addLines(text)
    return digest
  }

  addLines(text: Buffer): void {
    for (const row of pickRows(text)) this.addRow(row)
  }

  addRow(row: Row): void {
    const before = this.messages
    this.#count(row)
    if (this.messages > before && before < this.#timedMessages) this.messageTime = row.time
  }

  #count(row: Row): void {
    switch (row.type) {
      case 'turn/start':
        this.turns++
        this.messages++
        break
      case 'user/message':
        if (!isFromUser(row.data)) return
        this.messages++
        this.lastPromptAt = row.time
        break
      case 'agent/inbox/spliced': {
        const inserted = valueAt(row.data, 'inserted')
        if (Array.isArray(inserted)) this.messages += inserted.filter(isFromUser).length
        return
      }
      case 'command/run':
        this.messages++
        return
      case 'session/title': {
        const title = valueAt(row.data, 'title')
        this.title = typeof title === 'string' ? title : undefined
        break
      }
      case 'subagent/descriptor':
        break
      default:
        return
    }
    this.#latest.set(row.type, Buffer.from(JSON.stringify(row)))
  }

  /** The few events that decide a sidebar row, in log order. Folding them gives what folding the whole log would. */
  get listingEvents(): Row[] {
    return [...this.#latest.values()]
      .map((bytes) => JSON.parse(bytes.toString()) as Row)
      .sort((left, right) => (left.seq ?? 0) - (right.seq ?? 0))
  }
}
