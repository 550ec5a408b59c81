import { isMissing } from '../../base/files.ts'
import { Refusal } from '../../base/refusal.ts'
import type { Activity } from '../../http/wire.ts'
import { LogDamage } from '../../session-log/damage.ts'
import { findLog, readLog, type LogFile } from '../../session-log/log-file.ts'
import { rowPicker, valueAt } from '../../session-log/rows.ts'
import { because } from '../../wording/index.ts'
import type { StoredSession } from '../catalog.ts'
import type { Store } from '../store.ts'
import { nameOf, othersOn, type OtherDsh } from './others.ts'

/** A batch asks once for each conversation. */
const FRESH_MS = 250

const pickTurns = rowPicker(['turn/start', 'turn/end'])

/** A DSH that opens a conversation in the middle of another's turn takes that turn for crashed, and writes so. */
async function endsInTurn({ directory, encoding }: LogFile): Promise<boolean> {
  let isOpen = false
  try {
    const file = findLog(directory, encoding)
    for await (const { text } of file ? readLog(file) : []) {
      const last = pickTurns(text).at(-1)
      if (last) isOpen = last.type === 'turn/start' || valueAt(last.data, 'reason', 'kind') === 'interrupted'
    }
  } catch (error) {
    // A log that is being written can end in half a frame.
    if (!(error instanceof LogDamage) && !isMissing(error)) throw error
  }
  return isOpen
}

/** What other DSH processes on the home mean for a change. While there is none, no log is read. */
export class Neighbours {
  readonly #home: string
  readonly #store: Store
  #seen: { at: number; others: OtherDsh[] } | undefined

  constructor(home: string, store: Store) {
    this.#home = home
    this.#store = store
  }

  /** A turn that the log shows unfinished is another process's, unless none is running. Call it for sessions idle here. */
  async turnsIn(sessions: readonly StoredSession[]): Promise<Activity[]> {
    const others = sessions.some(({ file }) => file) ? await this.#others() : []
    if (others.length === 0) return []
    await this.#store.flush(sessions.map(({ header }) => header.id))
    const label = others.map(nameOf).join(' / ')
    for (const { header, file } of sessions) {
      if (file && (await endsInTurn(file))) return [{ kind: 'turn', items: [{ id: header.id, label }] }]
    }
    return []
  }

  /** Each DSH writes the whole registry from its own memory, so a second one would take our change back. */
  async assertNoneHoldsRegistry(): Promise<void> {
    const holder = (await this.#others()).findLast(({ holdsRegistry }) => holdsRegistry)
    if (holder) throw new Refusal(409, 'dsh-running', because('home-shared', { process: nameOf(holder) }))
  }

  async #others(): Promise<OtherDsh[]> {
    if (!this.#seen || performance.now() - this.#seen.at > FRESH_MS)
      this.#seen = { others: await othersOn(this.#home), at: performance.now() }
    return this.#seen.others
  }
}
