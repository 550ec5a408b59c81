import type { Activity } from '../http/wire.ts'
import { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import { because, type Reason } from '../wording/index.ts'
import { activityOf, stillActive } from './activity.ts'
import { eventAnnouncer, gatewayAnnouncer, type Announcer } from './announce.ts'
import type { StoredSession } from './catalog.ts'
import { homeOf, requireService, type HostContext } from './context.ts'
import { connectPersistence, usesHandles, type Persistence } from './persistence.ts'
import { Registry } from './registry.ts'
import { canKeepUnloaded, cannotUnload, canUnload, holdSession, isLoaded, type Hold } from './release.ts'
import { connectStore, type Store } from './store.ts'
import { TitleCache } from './title-cache.ts'
import { Titles, type Projections, type TitleSource } from './titles.ts'

/** For each thing that some hosts cannot do, the reason, or undefined where it works. */
export type Limits = Record<'unarchive' | 'remove' | 'keepId', Reason | undefined>

/** The running DSH, of either generation. Connect anew for each request: services can be replaced. */
export class Host {
  readonly home: string
  readonly persistence: Persistence
  readonly registry: Registry
  readonly store: Store
  readonly titles: Titles
  readonly #ctx: HostContext
  readonly #announcer: Announcer
  readonly #projections = new Map<string, Projections | undefined>()
  readonly #readsWholeLogs: boolean
  #limits: Limits | undefined

  constructor(ctx: HostContext) {
    const handles = usesHandles(requireService<object>(ctx, 'sessionPersistence'))
    this.#ctx = ctx
    this.#readsWholeLogs = handles
    this.home = homeOf(ctx)
    this.persistence = connectPersistence(ctx)
    this.registry = new Registry(ctx)
    this.store = connectStore(ctx, this.persistence, (id) => this.registry.knownHeader(id))
    this.titles = new Titles(ctx, !handles)
    this.#announcer = handles ? eventAnnouncer(ctx, this.store.files?.version) : gatewayAnnouncer(ctx)
  }

  get limits(): Limits {
    return (this.#limits ??= this.#probeLimits())
  }

  #probeLimits(): Limits {
    const unarchive = this.registry.canUnarchive ? undefined : because('no-unarchive')
    const remove = this.store.files ? unarchive : because('no-files')
    const canRelocate = this.registry.canReindex && canKeepUnloaded(this.#ctx)
    return {
      unarchive,
      remove,
      keepId: remove ?? (canRelocate ? undefined : because('no-relocation')),
    }
  }

  isLoaded(id: string): boolean {
    return isLoaded(this.#ctx, id)
  }

  activity(sessions: readonly StoredSession[]): Promise<Activity[]> {
    const headers = sessions.map(({ header }) => header)
    return activityOf(this.#ctx, headers)
  }

  /** Refuses with `session-active`, naming the work. */
  async assertIdle(sessions: readonly StoredSession[]): Promise<void> {
    const activity = await this.activity(sessions)
    if (activity.length > 0) throw stillActive(activity)
  }

  /** Refuses, before any is unloaded, unless all can be. */
  async assertReleasable(sessions: readonly StoredSession[]): Promise<void> {
    await this.assertIdle(sessions)
    if (!sessions.every(({ header }) => canUnload(this.#ctx, header.id))) throw cannotUnload()
  }

  async hold(header: Header): Promise<Hold> {
    const hold = await holdSession(this.#ctx, header)
    // Unloading queues a write of the session's title, which must not land on top of ours.
    if (hold.unloaded) await new TitleCache(this.#ctx, false).settle().catch(() => {})
    return hold
  }

  /** How many logs to `adopt` side by side. DSH 0.2 has all of a log in memory meanwhile. */
  get adoptionWidth(): number {
    return this.#readsWholeLogs ? 1 : 8
  }

  /** Has the host confirm a log that we put in its store, then readies the registry and the title for it. */
  async adopt(session: StoredSession, source: Omit<TitleSource, 'scan'> = {}): Promise<void> {
    const { header, file } = session
    const loaded = await this.persistence.confirm(header, file?.path)
    await this.registry.remember(loaded?.header ?? header)
    if (loaded) this.#projections.set(header.id, await this.titles.fromLoadedLog(loaded))
    else await this.titles.fromSummary(header, { ...source, scan: () => LogDigest.of(this.store.read(session)) })
  }

  announceAdded(header: Header, { returning = false } = {}): void {
    if (this.isLoaded(header.id)) return
    this.#announcer.added(header, this.#projections.get(header.id) ?? this.titles.cachedProjections(header), returning)
  }

  announceRemoved(id: string): void {
    this.#announcer.removed(id)
  }

  announceRelocating(id: string): void {
    this.#announcer.relocating(id)
  }

  announceReturned(): void {
    this.#announcer.returned()
  }

  /** Drops what the host remembers of sessions whose logs are gone. */
  async forget(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.registry.forget(id)
    await this.titles.forget(ids)
  }
}
