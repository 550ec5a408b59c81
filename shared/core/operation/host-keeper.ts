import { report } from '../base/refusal.ts'
import type { StoredSession } from '../host/catalog.ts'
import type { Host } from '../host/host.ts'
import type { Hold } from '../host/release.ts'
import type { Placement } from '../registry/placement.ts'
import type { Header } from '../session-log/header.ts'
import { eraseRatings } from './ratings.ts'
import type { Bookkeeper } from './recovery.ts'

/** Bookkeeping through a running host. It also remembers which rows open tabs have to be given. */
export class HostKeeper implements Bookkeeper {
  readonly home: string
  readonly #host: Host
  readonly #holds = new Map<string, Hold>()
  readonly #ahead: Hold[] = []
  readonly #unannounced = new Map<string, Header>()
  readonly #missed = new Set<string>()

  constructor(host: Host) {
    this.home = host.home
    this.#host = host
  }

  /** `hold` for a new change, which another DSH on the home can rule out. Recovery has to go on regardless. */
  async claim(sessions: readonly StoredSession[]): Promise<void> {
    await this.#host.assertIdle(sessions.filter(({ header }) => !this.#holds.has(header.id)))
    await this.#host.registry.assertUnshared()
    await this.hold(sessions)
  }

  async hold(sessions: readonly StoredSession[]): Promise<void> {
    const free = sessions.filter(({ header }) => !this.#holds.has(header.id))
    await this.#host.assertReleasable(free)
    for (const { header } of free) {
      // Noted first, because a hold can fail after it has unloaded.
      if (this.#host.isLoaded(header.id)) this.#mayBeMissed(header)
      const hold = await this.#host.hold(header)
      this.#holds.set(header.id, hold)
      if (hold.unloaded) this.#mayBeMissed(header)
    }
  }

  /** Keeps held sessions from being loaded in their new directories too, until `release`. */
  async holdAhead(held: readonly StoredSession[], arriving: readonly Header[]): Promise<void> {
    const sessions = new Map(held.map((session) => [session.header.id, session]))
    for (const header of arriving) {
      const session = sessions.get(header.id)
      const end = session && (await this.#host.holdAhead(session, header))
      if (end) this.#ahead.push({ unloaded: false, end })
    }
  }

  /** Tabs drop the row of a session that is unloaded, or that is set aside while they fetch the list. */
  #mayBeMissed(header: Header): void {
    this.#missed.add(header.id)
    this.willAnnounce(header)
  }

  async release(): Promise<void> {
    const holds = [...this.#holds.values(), ...this.#ahead.splice(0)]
    this.#holds.clear()
    for (const hold of holds) await hold.end().catch((error: unknown) => report('could not unlock a session', error))
  }

  async arrived(sessions: readonly StoredSession[], { rewritten = false } = {}): Promise<void> {
    for (const session of sessions) {
      const { header } = session
      await this.#host.ratings.follow(header)
      if (this.#host.isLoaded(header.id)) continue
      this.#mayBeMissed(header)
      // A damaged log that is put back was just as damaged before, and still belongs in its workspace.
      await this.#host
        .adopt(session, rewritten ? {} : { carryFrom: header.id })
        .catch(() => this.#host.registry.remember(header))
    }
  }

  departed(ids: readonly string[]): void {
    for (const id of ids) {
      this.#unannounced.delete(id)
      this.#host.models.drop(id)
      this.#host.announceRemoved(id)
    }
  }

  relocating(id: string): void {
    this.#missed.add(id)
    this.#host.announceRelocating(id)
  }

  async restore(placements: readonly Placement[]): Promise<void> {
    await this.#host.registry.place(placements, { restoring: true })
    await this.#host.registry.rewrite()
  }

  async forget(ids: readonly string[]): Promise<void> {
    await this.#host.forget(ids)
    await this.#host.titles.save()
  }

  erase(ids: readonly string[]): Promise<void> {
    return eraseRatings(this.#host, ids)
  }

  willAnnounce(header: Header): void {
    this.#unannounced.set(header.id, header)
  }

  /** Call once the rows have their places, or they would flicker through Ungrouped. */
  announce(): void {
    for (const header of this.#unannounced.values()) this.#host.announceAdded(header)
    if ([...this.#missed].some((id) => this.#unannounced.has(id))) this.#host.announceReturned()
    this.#unannounced.clear()
    this.#missed.clear()
  }
}
