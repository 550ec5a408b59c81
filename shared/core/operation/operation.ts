import { syncDirectory, syncParents } from '../base/files.ts'
import { mapConcurrently, pace } from '../base/pacing.ts'
import { reasonOf, Refusal, report } from '../base/refusal.ts'
import type { StoredSession } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import type { Host } from '../host/host.ts'
import type { FileStore } from '../host/persistence.ts'
import { findLog } from '../session-log/log-file.ts'
import { because } from '../wording/index.ts'
import type { Change, NewSession } from './change.ts'
import { ENTRY_FORMAT, sessionsIn, type JournalEntry } from './entry.ts'
import { HostKeeper } from './host-keeper.ts'
import { Journal, type EntryFile } from './journal.ts'
import { lockHome } from './lock.ts'
import { markOf } from './marks.ts'
import { toStoredPath } from './places.ts'
import { recover, retires, settle, tidyUp } from './recovery.ts'
import { Reserve } from './reserve.ts'
import { copySideFiles, sideFileCopies } from './side-files.ts'
import { Staging, sweepStaging } from './staging.ts'
import { switchForward } from './switch.ts'
import { merged, partsOf } from './together.ts'

export interface OperationOptions {
  plugin: string
  /** Cancels the wait for the lock, and any change that has not begun. One that has begun runs to its end. */
  signal?: AbortSignal | undefined
}

/** Runs `work` alone in the home, after ending whatever an earlier run left unfinished. It may apply many changes. */
export async function operate<Result>(
  host: Host,
  options: OperationOptions,
  work: (operation: Operation) => Promise<Result>,
): Promise<Result> {
  const unlock = await lockHome(host.home, options)
  try {
    const operation = new Operation(host, options)
    try {
      await operation.start()
      return await work(operation)
    } finally {
      await operation.end()
    }
  } finally {
    unlock()
  }
}

function blockedBy({ path, entry, isDamaged }: EntryFile): Refusal {
  const code = entry ? 'change-unfinished' : isDamaged ? 'change-damaged' : 'change-newer'
  return new Refusal(409, 'home-busy', because(code, { path }))
}

/** Only such a change may draw on the reserve, since any other would use it up for good. */
const onlyErases = ({ add = [], remove = [], forget = [], discardOnCommit = [] }: Change) =>
  add.length === 0 &&
  remove.every(({ keepAt }) => keepAt === undefined) &&
  remove.length + forget.length + discardOnCommit.length > 0

class Operation {
  readonly host: Host
  readonly journal: Journal
  readonly signal: AbortSignal | undefined
  readonly #plugin: string
  readonly #keeper: HostKeeper
  readonly #reserve: Reserve
  readonly #committed: JournalEntry[] = []
  /** Entries that could not be ended. Their sessions are not changed. */
  readonly #blockers: EntryFile[] = []
  #staging: Staging | undefined

  constructor(host: Host, { plugin, signal }: OperationOptions) {
    this.host = host
    this.journal = new Journal(host.home)
    this.signal = signal
    this.#plugin = plugin
    this.#reserve = new Reserve(host)
    this.#keeper = new HostKeeper(host)
  }

  async start(): Promise<void> {
    let recovered = await recover(this.#keeper)
    // A change that a full disk stopped must not block the delete that would make room.
    if (await this.#reserve.spendOn(recovered.find(({ error }) => error)?.error)) {
      recovered = await recover(this.#keeper)
      await this.#reserve.refill()
    }
    for (const { outcome, error, ...file } of recovered) {
      if (outcome) continue
      const { path, entry } = file
      report(
        entry ? `could not finish ${path}` : `left ${path} alone: a newer release wrote it, or it is damaged`,
        error,
      )
      this.#blockers.push(file)
    }
    this.#keeper.announce()
  }

  /** An empty directory beside the store, out of the host's sight. Refuses on a store without files. */
  newDirectory(): Promise<string> {
    return this.#stagingArea().newDirectory()
  }

  /** Unloads idle sessions and keeps them so until the next change ends. `apply` does this for what it removes. */
  hold(sessions: readonly StoredSession[]): Promise<void> {
    return this.#keeper.claim(sessions)
  }

  /** Ends the holds of a change that will not be applied after all. */
  async release(): Promise<void> {
    await this.#keeper.release()
    this.#keeper.announce()
    await this.host.models.restore()
  }

  /** How many changes have taken effect. One can do so and still throw: see `#giveUp`. */
  get commits(): number {
    return this.#committed.length
  }

  /** Journals the change and carries it out. If it throws, the change is undone, or will be by the next operation. */
  async apply(change: Change): Promise<JournalEntry> {
    return (await this.applyTogether([change]))[0]!
  }

  /** The same for the change that ends a job whose work is done. A cancel comes too late for it. */
  async conclude(change: Change): Promise<JournalEntry> {
    return (await this.#attempt([change], undefined))[0]!
  }

  /** The same for changes to different conversations: all happen, or none. Gives each one's entry. */
  applyTogether(changes: readonly [Change, ...Change[]]): Promise<JournalEntry[]> {
    const attempt = () => this.#attempt(changes, this.signal)
    return changes.every(onlyErases) ? this.#reserve.backing(attempt) : attempt()
  }

  async #attempt(changes: readonly [Change, ...Change[]], signal: AbortSignal | undefined): Promise<JournalEntry[]> {
    const isAlone = changes.length === 1
    const change = isAlone ? changes[0] : merged(changes)
    try {
      signal?.throwIfAborted()
      if (change.remove?.length) this.#files()
      await this.hold(change.remove ?? [])
      await change.verify?.()
      const entry = await this.#describe(change)
      const parts = isAlone ? [] : await partsOf(entry, changes, this.host.registry, this.journal)
      const undoable = parts.filter(({ history }) => history)
      const carried = await sideFileCopies(this.host.home, change.add ?? [])
      for (const path of [...undoable.map(({ id }) => this.journal.historyPath(id)), ...carried.map(({ to }) => to)])
        entry.discardOnRollback.push(toStoredPath(this.host.home, path))
      signal?.throwIfAborted()
      try {
        await this.journal.begin(entry)
        await this.journal.record(undoable)
        await copySideFiles(carried)
        await this.#carryOut(entry, change)
        await this.journal.commit(entry)
      } catch (error) {
        // The rollback needs room too.
        if (onlyErases(change)) await this.#reserve.spendOn(error).catch(() => {})
        if (!(await this.journal.isCommitted(entry))) throw await this.#giveUp(entry, error, isAlone)
      }
      this.#committed.push(entry)
      return isAlone ? [entry] : parts
    } finally {
      await this.release()
    }
  }

  async end(): Promise<void> {
    await this.release()
    try {
      await this.#reserve.backing(() => tidyUp(this.#keeper, this.#committed))
    } catch (error) {
      report('could not tidy up; the next operation or start will', error)
      if (!this.#committed.some(({ forgotten }) => forgotten.length > 0)) return
      throw new Refusal(500, 'cleanup-pending', because('files-remain', { cause: reasonOf(error) }))
    } finally {
      await this.#reserve.refill()
    }
    await this.#sweep().catch((error: unknown) => report('could not clear staging', error))
    if (this.commits > 0) await this.#reserve.keep().catch((error: unknown) => report('could not reserve space', error))
  }

  async #sweep(): Promise<void> {
    if ((await this.journal.unfinished()).length > 0) return
    for (const path of await sweepStaging(this.host.home, this.host.store.files?.root)) {
      report(`${path} holds a conversation that no journal entry accounts for; it was left there`)
    }
  }

  #files(): FileStore {
    const { files } = this.host.store
    if (!files) throw unsupported(this.host.limits.remove!)
    return files
  }

  #stagingArea(): Staging {
    return (this.#staging ??= new Staging(this.host.home, this.#files().root))
  }

  async #describeNew({ header, content, digest }: NewSession): Promise<JournalEntry['added'][number]> {
    if (typeof content !== 'string') return { id: header.id }
    const files = this.#files()
    const file = findLog(content, files.encoding)
    // A log whose header names another place would stop DSH from starting.
    if (file?.header.id !== header.id || file.header.cwd !== header.cwd)
      throw new Error(`the staged log is not that of ${header.id}`)
    await syncDirectory(content)
    const stored = (path: string) => toStoredPath(this.host.home, path)
    return { ...markOf(header.id, file, digest), directory: stored(files.directoryOf(header)), aside: stored(content) }
  }

  async #describe(change: Change): Promise<JournalEntry> {
    const { add = [], remove = [], placements = [], history } = change
    const { files } = this.host.store
    const stored = (path: string) => toStoredPath(this.host.home, path)
    const addedIds = new Set(add.map(({ header }) => header.id))
    const entry: JournalEntry = {
      format: ENTRY_FORMAT,
      id: await this.journal.newId(),
      plugin: this.#plugin,
      kind: change.kind,
      createdAt: Date.now(),
      ...(files && { store: { root: stored(files.root), encoding: files.encoding } }),
      // Roots leave first and enter last, so a conversation is never in sight without its subagents.
      removed: await mapConcurrently(remove, async ({ header, file, keepAt }) => ({
        id: header.id,
        directory: stored(file?.directory ?? this.#files().directoryOf(header)),
        aside: stored(await this.#stagingArea().parkingPlace()),
        ...(keepAt !== undefined && { keepAt: stored(keepAt) }),
      })),
      added: await mapConcurrently(add.toReversed(), (session) => this.#describeNew(session)),
      forgotten: [...remove.map(({ header }) => header.id), ...(change.forget ?? [])].filter((id) => !addedIds.has(id)),
      before: [],
      after: placements,
      discardOnCommit: (change.discardOnCommit ?? []).map(stored),
      discardOnRollback: (change.discardOnRollback ?? []).map(stored),
      ...(history && { history }),
    }
    for (const placement of placements) {
      entry.before.push(this.host.registry.before(placement))
      await pace()
    }
    const blocker = this.#blockers.find(({ involves }) => sessionsIn(entry).some(involves))
    if (blocker) throw blockedBy(blocker)
    // Recovery takes a staged directory that is missing for one that was published.
    await syncParents(add.flatMap(({ content }) => (typeof content === 'string' ? [content] : [])))
    return entry
  }

  async #carryOut(entry: JournalEntry, { add = [], remove = [], restoring, verify }: Change): Promise<void> {
    const { host } = this
    const { files } = host.store
    for (const { header, carryFrom, ratings } of add) {
      if (ratings) await host.ratings.set(header, [...host.ratings.of(header), ...ratings])
      await host.ratings.follow(header, carryFrom)
    }
    await this.#keeper.holdAhead(
      remove,
      add.map(({ header }) => header),
    )
    await switchForward(host.home, entry)
    this.#keeper.departed(entry.forgotten)
    const forgotten = new Set(entry.forgotten)
    for (const { id } of entry.removed) if (!forgotten.has(id)) this.#keeper.relocating(id)
    const arriving = add.toReversed()
    for (const { content } of arriving) if (typeof content !== 'string') await host.persistence.save(await content())
    const adopt = async ({ header, content, digest, carryFrom, asItWas }: NewSession) => {
      const file = typeof content === 'string' ? findLog(files!.directoryOf(header), files!.encoding) : undefined
      await host.adopt({ header, ...(file && { file }) }, { digest, carryFrom }).catch((error: unknown) => {
        // A disk that cannot read the log back is no objection to its body, and the only other copy goes at the commit.
        if (!asItWas || Object.hasOwn(error as object, 'syscall')) throw error
        return host.registry.remember(header)
      })
    }
    await mapConcurrently(arriving, adopt, host.adoptionWidth)
    for (const { header } of arriving) this.#keeper.willAnnounce(header)
    // Most operations have one change, so its titles are written meanwhile. The tidying up reports a failure.
    if (this.#committed.length === 0 && add.length > 0) host.titles.save().catch(() => {})
    await host.registry.place(
      entry.after.filter((placement) => !retires(entry, placement)),
      { restoring },
    )
    // Before the original is archived, which is when tabs turn to the copy.
    for (const { header, carryFrom = header.id } of add) {
      if (carryFrom === header.id) continue
      await host.models.note(header, carryFrom)
      await host.models.restore([header.id])
    }
    const retiring = entry.after.filter((placement) => retires(entry, placement))
    if (retiring.length === 0) return
    await verify?.()
    await host.registry.place(retiring)
    // DSH 0.1 archives a running conversation too, so a prompt can slip in up to here.
    await verify?.()
  }

  /** Rolls back, and returns the error to report. */
  async #giveUp(entry: JournalEntry, cause: unknown, isAlone: boolean): Promise<unknown> {
    try {
      await this.#keeper.release()
      if ((await settle(this.#keeper, entry)) === 'undone') return cause
    } catch (error) {
      report('could not roll back; the next operation or start will', error)
      const ids = new Set(sessionsIn(entry))
      this.#blockers.push({ path: entry.id, entry, involves: (id) => ids.has(id) })
      return cause
    }
    this.#committed.push(entry)
    const { status, code, details } =
      cause instanceof Refusal ? cause : { status: 409, code: 'source-changed', details: {} }
    const reason = because(isAlone ? 'kept-in-use' : 'all-kept-in-use', { cause: reasonOf(cause) })
    return new Refusal(status, code, reason, { ...details, ...(isAlone && { sessionId: entry.added.at(-1)?.id }) })
  }
}

export type { Operation }
