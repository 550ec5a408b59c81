// What two copies of a log are compared by. It stays the same through opening, moving, importing and a change of format.
import { crc32 } from 'node:zlib'
import { rowPicker, valueAt, type Batch, type Row } from '@dsh-housekeeping/core/session-log'
import { isStandIn } from './stand-in.ts'

const MESSAGE_TYPES = ['user/message', 'assistant/message', 'tool/result']
const RATING_TYPES = ['feedback/message-put', 'feedback/message-delete']
const pickRows = rowPicker([...MESSAGE_TYPES, ...RATING_TYPES, 'session/title'])

/** DSH writes such a result when it opens a log that stops in the middle of a turn. */
const FILLER_ID = /^interrupted-tool-result-/

/** One naming of a conversation. `time` tells it from another with the same text. */
export interface Title {
  title: string
  time: number
  byUser: boolean
}

export const textsOf = (content: unknown): unknown[] =>
  Array.isArray(content) ? content.flatMap((block) => valueAt(block, 'text') ?? textsOf(valueAt(block, 'content'))) : []

export class History {
  /** A checksum for each message. */
  readonly messages: number[] = []
  readonly titles: Title[] = []
  /** The events in which DSH 0.2 keeps ratings and their notes. */
  readonly ratings: Row[] = []
  /** How many attachments it lacks. */
  gaps = 0

  static async of(batches: AsyncIterable<Batch>): Promise<History> {
    const history = new History()
    for await (const { text } of batches) for (const row of pickRows(text)) history.add(row)
    return history
  }

  add({ type, time = 0, data }: Row): void {
    const title = type === 'session/title' && valueAt(data, 'title')
    if (typeof title === 'string') this.titles.push({ title, time, byUser: valueAt(data, 'source', 'kind') === 'user' })
    if (RATING_TYPES.includes(type)) this.ratings.push({ type, time, data })
    if (!MESSAGE_TYPES.includes(type)) return
    const message = type === 'user/message' ? data : valueAt(data, 'message')
    if (FILLER_ID.test(String(valueAt(message, 'id')))) return
    let sum = crc32(`${type} ${time}`)
    for (const text of textsOf(valueAt(message, 'content'))) {
      if (typeof text !== 'string') continue
      if (isStandIn(text)) this.gaps++
      else if (text !== '') sum = crc32(text, sum)
    }
    this.messages.push(sum | 0)
  }

  ratingsNotIn(other: History): Row[] {
    const keyOf = ({ type, time, data }: Row) =>
      JSON.stringify([type, time, valueAt(data, 'item', 'version'), valueAt(data, 'messageId')])
    const known = new Set(other.ratings.map(keyOf))
    return this.ratings.filter((row) => !known.has(keyOf(row)))
  }

  /** How many messages both begin with. */
  sharedWith({ messages }: History): number {
    const differsAt = this.messages.findIndex((sum, index) => sum !== messages[index])
    return differsAt < 0 ? this.messages.length : differsAt
  }
}

const has = (titles: readonly Title[], { title, time }: Title) =>
  titles.some((other) => other.title === title && other.time === time)

/**
 * The title that a conversation should have, of two lists of its titles. One that was given in sight of the other is
 * the later one, whatever the clocks say. If neither was, every computer picks the same.
 */
export function laterTitles(left: readonly Title[], right: readonly Title[]): readonly Title[] {
  const [ours, theirs] = [left.at(-1), right.at(-1)]
  if (!ours || !theirs) return ours ? left : right
  if (ours.title === theirs.title) return left
  const order =
    Number(has(left, theirs)) - Number(has(right, ours)) ||
    Number(ours.byUser) - Number(theirs.byUser) ||
    ours.time - theirs.time ||
    (ours.title > theirs.title ? 1 : -1)
  return order > 0 ? left : right
}

/** The event that gives a log this title. It keeps its time, by which other computers know it again. */
export const titleEvent = ({ title, time }: Title): Row => ({
  type: 'session/title',
  time,
  data: { title, messageSeqs: [], source: { kind: 'user' } },
})
