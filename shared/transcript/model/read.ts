import { isTopLevel, valueAt, type Batch, type Header } from '@dsh-housekeeping/core/session-log'
import type { Entry } from './entry.ts'
import { tolerantPicker } from './picker.ts'
import { startAfter, Transcriber, type Position } from './transcriber.ts'

/** A session's log, which can be read more than once. */
export interface Log {
  header: Header
  read: () => AsyncIterable<Batch>
}

const pickSeedEnds = tolerantPicker(['session/end-seed'])

/** A fork's history is its own. A subagent or a side conversation only repeats what its parent shows. */
export async function startOf({ header, read }: Log): Promise<Position> {
  if (isTopLevel(header)) return startAfter(0)
  let inherited = typeof header.seedLength === 'number' ? header.seedLength : 0
  // From v2 on, the last marker says where the copy ends.
  for await (const { text } of header.isSeeded === true ? read() : []) {
    inherited = pickSeedEnds(text).findLast(({ data }) => valueAt(data, 'inherited') === true)?.seq ?? inherited
  }
  return startAfter(inherited)
}

export const transcriberOf = async (log: Log): Promise<Transcriber> =>
  new Transcriber(log.header, await startOf(log), { details: true })

/** Each entry once it is whole, so memory is one step of the model. What precedes damage comes before the error. */
export async function* entriesOf(log: Log, transcriber: Transcriber): AsyncGenerator<Entry> {
  let held: Entry[] = []
  try {
    for await (const { text } of log.read()) {
      held = held.concat(transcriber.take(text))
      const open = held.findIndex((entry) => transcriber.isOpen(entry))
      yield* held.splice(0, open < 0 ? held.length : open)
    }
  } catch (error) {
    yield* held
    throw error
  }
  yield* held
}
