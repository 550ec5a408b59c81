import { setTimeout } from 'node:timers/promises'
import { codeOf, report } from '@dsh-housekeeping/core/base'
import { homeOf, Host, loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import { operate, type Operation } from '@dsh-housekeeping/core/operation'
import { failureOf } from '../failure.ts'
import { requireFolder, workspaceAt } from '../move/destination.ts'
import { inspect } from '../move/inspect.ts'
import { move } from '../move/move.ts'
import { onceIdle, planMove } from '../move/plan.ts'
import { assertCanKeepId } from '../move/relocate.ts'
import { PLUGIN, type MoveRequest, type QueuedMove } from '../protocol.ts'
import { readRecord, readRecords, recordPath, removeRecord, writeRecord, type QueueRecord } from './record.ts'

const LOOK_EVERY_MS = 300
/** After the move itself was turned away, which costs a listing of the store. */
const TRY_EVERY_MS = 2000
/** For how long tabs can learn that a move has happened. */
const NEWS_MS = 30_000

/** Refusals that waiting can end. */
const PASSING: unknown[] = ['session-active', 'source-changed']

const shown = ({ sessionId, workspaceId, path, failure }: QueueRecord): QueuedMove => ({
  sessionId,
  workspaceId,
  path,
  failure,
})

/** Moves that wait until their conversations are idle. They are stored, so they outlast a restart. */
export class MoveQueue {
  readonly #ctx: HostContext
  readonly #stopped = new AbortController()
  readonly #records = new Map<string, QueueRecord>()
  readonly #news = new Set<QueuedMove>()
  readonly #loaded: Promise<void>

  constructor(ctx: HostContext) {
    this.#ctx = ctx
    ctx.effect(() => () => this.#stopped.abort())
    this.#loaded = this.#load().catch((error: unknown) => report('could not read the waiting moves', error))
  }

  async list(): Promise<QueuedMove[]> {
    await this.#loaded
    return [...this.#news, ...Array.from(this.#records.values(), shown)]
  }

  /** Refuses what waiting would not cure. Replaces an earlier wish for the same conversation. */
  async add({ host }: Operation, { sessionId, workspaceId, path, keepId = false }: MoveRequest): Promise<QueuedMove> {
    await this.#loaded
    if (keepId) assertCanKeepId(host)
    const folder =
      workspaceId === undefined ? await requireFolder(path!) : (await host.registry.destination(workspaceId)).path
    const id = workspaceAt(host, folder)?.id
    const conversation = await inspect(host, await host.store.catalog(), sessionId)
    planMove(onceIdle(conversation), { id: id ?? '', path: folder })
    const from = conversation.tree[0].header.cwd!
    const record: QueueRecord = { format: 1, sessionId, from, workspaceId: id, path: folder, keepId }
    await writeRecord(host.home, record)
    this.#watch(record)
    return shown(record)
  }

  /** Also dismisses a failure. False if there was nothing to cancel: the move may just have happened. */
  async cancel({ host }: Operation, sessionId: string): Promise<boolean> {
    await this.#loaded
    const record = await readRecord(host.home, sessionId)
    if (record) await removeRecord(host.home, sessionId)
    this.#records.delete(sessionId)
    return record !== undefined
  }

  async #load(): Promise<void> {
    for (const record of await readRecords(homeOf(this.#ctx))) this.#watch(record)
  }

  #watch(record: QueueRecord): void {
    this.#records.set(record.sessionId, record)
    if (record.failure) return
    this.#waitFor(record).catch((error: unknown) => {
      if (this.#stopped.signal.aborted) return
      report('a waiting move has stopped', error)
      record.failure ??= failureOf(error, 'move-failed')
    })
  }

  async #waitFor(record: QueueRecord): Promise<void> {
    const { signal } = this.#stopped
    await loaderSettled(this.#ctx)
    // The first wait also lets DSH log the end of the command that asked for this.
    for (let wait = LOOK_EVERY_MS; ;) {
      await setTimeout(wait, undefined, { signal, ref: false })
      if (this.#records.get(record.sessionId) !== record) return
      const host = new Host(this.#ctx)
      const header = host.registry.knownHeader(record.sessionId)
      wait = LOOK_EVERY_MS
      if (header && (await host.activity([{ header }])).length > 0) continue
      if (await operate(host, { plugin: PLUGIN, signal }, (operation) => this.#attempt(operation, record))) return
      wait = TRY_EVERY_MS
    }
  }

  /** False if it has to wait longer. */
  async #attempt(operation: Operation, record: QueueRecord): Promise<boolean> {
    const { home } = operation.host
    const { sessionId, workspaceId, path, keepId, from } = record
    if (this.#records.get(sessionId) !== record) return true
    try {
      // Recovery may have finished this very move, and the record goes with its commit.
      if (await readRecord(home, sessionId)) {
        const request = { sessionId, keepId, ...(workspaceId === undefined ? { path } : { workspaceId }) }
        const more = { expectedFolder: from, discardOnCommit: [recordPath(home, sessionId)] }
        const news = { ...shown(record), moved: await move(operation, request, () => {}, more), movedAt: Date.now() }
        this.#news.add(news)
        void setTimeout(NEWS_MS, undefined, { ref: false }).then(() => this.#news.delete(news))
      }
    } catch (error) {
      this.#stopped.signal.throwIfAborted()
      if (PASSING.includes(codeOf(error))) return false
      if (codeOf(error) !== 'session-not-found') {
        record.failure = failureOf(error, 'move-failed')
        await writeRecord(home, record)
        return true
      }
      await removeRecord(home, sessionId)
    }
    this.#records.delete(sessionId)
    return true
  }
}
