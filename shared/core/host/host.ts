import type { Activity } from '../http/wire.ts'
import { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import { because, type Reason } from '../wording/index.ts'
import { activityOf, stillActive } from './activity.ts'
import type { Announcer } from './announce.ts'
import type { StoredSession } from './catalog.ts'
import { homeOf, type HostContext } from './context.ts'
import { generationOf, type Generation } from './generation.ts'
import { ModelChoices } from './model-choices.ts'
import type { Persistence } from './persistence.ts'
import { Ratings } from './ratings.ts'
import { Registry } from './registry.ts'
import { cannotUnload, canUnload, holdSession, isLoaded, type Hold, type SessionLock, type Unlock } from './release.ts'
import { Neighbours } from './sharing/neighbours.ts'
import { connectStore, type Store } from './store.ts'
import type { Projections, Titles, TitleSource } from './titles.ts'

/** For each thing that some hosts cannot do, the reason, or undefined where it works. */
export type Limits = Record<'unarchive' | 'remove' | 'keepId', Reason | undefined>

/** The running DSH, of either generation. Connect anew for each request: services can be replaced. */
export class Host {
  readonly home: string
  readonly models: ModelChoices
  readonly persistence: Persistence
  readonly ratings: Ratings
  readonly registry: Registry
  readonly store: Store
  readonly titles: Titles
  readonly #ctx: HostContext
  readonly #neighbours: Neighbours
  readonly #announcer: Announcer
  readonly #projections = new Map<string, Projections | undefined>()
  readonly #generation: Generation
  readonly #lock: SessionLock
  #limits: Limits | undefined

  constructor(ctx: HostContext) {
    const generation = generationOf(ctx)
    this.#ctx = ctx
    this.#generation = generation
    this.#lock = generation.sessionLock(ctx)
    this.home = homeOf(ctx)
    this.models = new ModelChoices(ctx, generation.modelChoice)
    this.persistence = generation.persistence(ctx)
    this.ratings = new Ratings(ctx)
    this.registry = new Registry(ctx, generation, () => this.#neighbours.assertNoneHoldsRegistry())
    this.store = connectStore(ctx, this.persistence, (id) => this.registry.knownHeader(id))
    this.#neighbours = new Neighbours(this.home, this.store)
    this.titles = new generation.Titles(ctx)
    this.#announcer = generation.announcer(ctx, this.store.files?.version)
  }

  /** For the other files of `host/`, which look up their own services. */
  get context(): HostContext {
    return this.#ctx
  }

  get limits(): Limits {
    return (this.#limits ??= this.#probeLimits())
  }

  #probeLimits(): Limits {
    const unarchive = this.registry.canUnarchive ? undefined : because('no-unarchive')
    const remove = this.store.files ? unarchive : because('no-files')
    const canRelocate = this.registry.canReindex && this.#lock.works
    return {
      unarchive,
      remove,
      keepId: remove ?? (canRelocate ? undefined : because('no-relocation')),
    }
  }

  /** `limits.keepId`, or the reason that holds for these sessions alone. */
  keepIdLimitOf(sessions: readonly StoredSession[]): Reason | undefined {
    const canRelease = sessions.every(({ header }) => canUnload(this.#ctx, header.id))
    return this.limits.keepId ?? (canRelease ? undefined : because('no-release'))
  }

  isLoaded(id: string): boolean {
    return isLoaded(this.#ctx, id)
  }

  /** The work in these sessions: here, or for those given with their file, in another DSH. */
  async activity(sessions: readonly StoredSession[]): Promise<Activity[]> {
    const here = await this.#activityHere(sessions)
    return here.length > 0 ? here : this.#neighbours.turnsIn(sessions)
  }

  #activityHere(sessions: readonly StoredSession[]): Promise<Activity[]> {
    const headers = sessions.map(({ header }) => header)
    return activityOf(this.#ctx, headers, (id) => this.#generation.workIn(this.#ctx, id))
  }

  /** Refuses with `session-active`, naming the work. */
  async assertIdle(sessions: readonly StoredSession[]): Promise<void> {
    const activity = await this.activity(sessions)
    if (activity.length > 0) throw stillActive(activity)
  }

  /** Refuses, before any is unloaded, unless all can be. */
  async assertReleasable(sessions: readonly StoredSession[]): Promise<void> {
    const activity = await this.#activityHere(sessions)
    if (activity.length > 0) throw stillActive(activity)
    if (!sessions.every(({ header }) => canUnload(this.#ctx, header.id))) throw cannotUnload()
  }

  async hold(header: Header): Promise<Hold> {
    await this.models.note(header)
    const hold = await holdSession(this.#ctx, this.#lock, header)
    // Unloading queues a write of the session's title, which must not land on top of ours.
    if (hold.unloaded) await this.titles.settle().catch(() => {})
    return hold
  }

  /** Extends the hold on a session to the directory that it is about to have. Undefined where the hold covers that. */
  holdAhead(held: StoredSession, next: Header): Promise<Unlock | undefined> | undefined {
    const [from, to] = [held.file?.directory, this.store.files?.directoryOf(next)]
    return from && to && from !== to ? this.#lock.takeAhead?.(next, from, to) : undefined
  }

  /** How many logs to `adopt` side by side. */
  get adoptionWidth(): number {
    return this.#generation.adoptionWidth
  }

  /** Has the host confirm a log that we put in its store, then readies the registry and the title for it. */
  async adopt(session: StoredSession, source: Omit<TitleSource, 'scan'> = {}): Promise<void> {
    const { header, file } = session
    const loaded = await this.persistence.confirm(header, file?.path)
    await this.registry.remember(loaded?.header ?? header)
    const scan = () => LogDigest.of(this.store.read(session))
    this.#projections.set(header.id, await this.titles.learn(header, { ...source, scan }, loaded))
  }

  announceAdded(header: Header): void {
    if (this.isLoaded(header.id)) return
    this.#announcer.added(header, this.#projections.get(header.id) ?? this.titles.cachedProjections(header))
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
