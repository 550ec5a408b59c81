import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import { fileStamp, type Catalog } from '@dsh-housekeeping/core/host'
import { LogDamage } from '@dsh-housekeeping/core/session-log'
import type { Contents, IncomingConversation, IncomingLog } from '../source/contents.ts'
import { asInputFault } from '../source/faults.ts'
import type { Located } from './attachments.ts'
import { logsAtOnce, type ImportContext } from './context.ts'
import { History } from './history.ts'
import { stemOf } from './ids.ts'
import { mendingIfRefused, passOver, type LogReport } from './log-pass.ts'
import { sumUp } from './summary.ts'

/** The histories of a conversation's logs by the stems of their ids, the root's first. */
export type Histories = ReadonlyMap<string, History>

export type Examined =
  | { fault?: undefined; reports: LogReport[]; located: Located[]; histories: Histories | undefined }
  | { fault: Refusal; title: string | undefined }

/** What has been read of one input, and of its counterparts here. A preview and its import read each thing once. */
export class Readings {
  readonly contents: Contents
  readonly #incoming = new Map<IncomingConversation, Examined>()
  readonly #skimmed = new Map<IncomingConversation, Histories>()
  readonly #stored = new Map<string, { stamp: string | undefined; history: History }>()

  constructor(contents: Contents) {
    this.contents = contents
  }

  /** Checks a conversation as the import will, and writes nothing. */
  async examine(
    conversation: IncomingConversation,
    context: ImportContext,
    { withHistories = false, onBytes }: { withHistories?: boolean; onBytes?: (bytes: number) => void },
  ): Promise<Examined> {
    const known = this.#incoming.get(conversation)
    if (known && (known.fault || known.histories || !withHistories)) return known
    const { logs, source } = conversation
    const histories = new Map(logs.map(({ header }) => [stemOf(header.id), new History()]))
    let title: string | undefined

    function pass(log: IncomingLog, asItIs: boolean): Promise<LogReport> {
      const history = new History()
      histories.set(stemOf(log.header.id), history)
      return passOver(
        log,
        { ...context, skipUnknown: true },
        {
          asItIs,
          onBytes,
          ...(withHistories && { observe: (row) => history.add(row) }),
          ...(log === logs[0] && { onTitle: (text) => (title = text) }),
        },
      )
    }
    const check = (log: IncomingLog) => mendingIfRefused((asItIs) => pass(log, asItIs))

    let examined: Examined
    try {
      const reports = await mapConcurrently(logs, check, logsAtOnce(this.contents.conversations))
      const located = await context.attachmentsOf(source).check(sumUp(reports).references)
      // With attachments missing, it has nothing to add to a copy that lacks some too.
      if (located.some(({ missing }) => missing)) for (const history of histories.values()) history.gaps = Infinity
      examined = { reports, located, histories: withHistories ? histories : undefined }
    } catch (error) {
      examined = { fault: asInputFault(error), title }
    }
    this.#incoming.set(conversation, examined)
    return examined
  }

  /** Its histories, at half the cost and with no check. Undefined if they cannot be read. */
  async skim(conversation: IncomingConversation, { signal }: ImportContext, onBytes?: (bytes: number) => void) {
    if (this.#skimmed.has(conversation)) return this.#skimmed.get(conversation)
    const histories = new Map<string, History>()
    try {
      for (const { header, reader } of conversation.logs)
        histories.set(stemOf(header.id), await History.of(reader.unchecked(signal, onBytes)))
    } catch (error) {
      if (error instanceof LogDamage || error instanceof Refusal) return undefined
      throw error
    }
    this.#skimmed.set(conversation, histories)
    return histories
  }

  /** Undefined when one of the logs is damaged. */
  async stored(
    ids: readonly string[],
    catalog: Catalog,
    { host, signal }: ImportContext,
  ): Promise<Histories | undefined> {
    await host.store.flush(ids)
    const histories = new Map<string, History>()
    try {
      for (const id of ids) {
        const session = catalog.get(id)
        if (!session) continue
        const stamp = session.file ? fileStamp(session) : await host.store.stamp(session)
        if (stamp === undefined || this.#stored.get(id)?.stamp !== stamp)
          this.#stored.set(id, { stamp, history: await History.of(host.store.read(session, signal)) })
        histories.set(stemOf(id), this.#stored.get(id)!.history)
      }
    } catch (error) {
      if (error instanceof LogDamage || error instanceof Refusal) return undefined
      if (/^Session\w+Error$/.test((error as Error).name)) return undefined
      throw error
    }
    return histories
  }
}
