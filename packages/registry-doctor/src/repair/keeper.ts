import { writeAtomically } from '@dsh-housekeeping/core/base'
import { eraseRatingsIn, type Bookkeeper } from '@dsh-housekeeping/core/operation'
import {
  inRestoringOrder,
  liveRows,
  serializeUnit,
  withMember,
  type Placement,
  type RegistryDocument,
} from '@dsh-housekeeping/core/registry'
import { ratingsFileOf, type Site } from '@dsh-housekeeping/core/site'
import { folderResolver } from '../check/folders.ts'
import { checkRegistry } from '../registry/check.ts'
import { readRegistry } from '../registry/read.ts'
import { surveyStore } from '../store/survey.ts'
import { editTitles } from '../titles/cache.ts'
import type { StoredSession } from '@dsh-housekeeping/core/host'
import type { Repair } from './repair.ts'

function place(registry: RegistryDocument, { sessionId, workspaceId, position, archived, pinned }: Placement): void {
  const { global } = registry
  const without = (ids: readonly string[] = []) => ids.filter((id) => id !== sessionId)
  if (workspaceId !== undefined) {
    const rows = liveRows(registry)
    const target = workspaceId === null ? undefined : rows.get(workspaceId)
    for (const row of rows.values()) if (row !== target) row.sessionIds = without(row.sessionIds)
    if (target) target.sessionIds = withMember(target.sessionIds, sessionId, position)
  }
  if (archived === false) global.archivedSessionIds = without(global.archivedSessionIds)
  if (archived && !global.archivedSessionIds?.includes(sessionId)) (global.archivedSessionIds ??= []).push(sessionId)
  if (!global.pinnedSessionIds) return
  if (pinned === false || global.archivedSessionIds?.includes(sessionId))
    global.pinnedSessionIds = without(global.pinnedSessionIds)
  else if (pinned && !global.pinnedSessionIds.includes(sessionId)) global.pinnedSessionIds.unshift(sessionId)
}

/** Keeps the registry and the titles in their files, for ending unfinished operations while DSH is stopped. */
export class FileKeeper implements Bookkeeper {
  readonly home: string
  readonly #site: Site
  readonly #repair: Repair

  constructor(site: Site, repair: Repair) {
    this.home = site.home
    this.#site = site
    this.#repair = repair
  }

  // With DSH stopped nothing is loaded and no tab is open.
  async hold(): Promise<void> {}
  async release(): Promise<void> {}
  departed(): void {}

  /** A title is tied to its log's folder, so it follows a log that was relocated or put back. */
  arrived(sessions: readonly StoredSession[]): Promise<void> {
    const headers = new Map(sessions.map(({ header }) => [header.id, header]))
    return editTitles(this.#site, [...headers.keys()], (id, record) => {
      const { createdAt, cwd } = headers.get(id)!
      if (record.identity.createdAt !== createdAt || record.identity.cwd === cwd) return record
      const { title, sessionListMetadata } = record.rows
      const rows = { ...(title && { title }), ...(sessionListMetadata && { sessionListMetadata }) }
      return { identity: { ...record.identity, cwd }, rows }
    })
  }

  async restore(placements: readonly Placement[]): Promise<void> {
    const path = this.#site.registryFile
    const stored = await readRegistry(path)
    if (stored.state === 'absent' || placements.length === 0) return
    if (stored.state === 'closed') throw new Error(`${path} cannot be changed`)
    const { copies } = await surveyStore(this.#site)
    const headers = new Map(copies.flatMap(({ header }) => (header ? [[header.id, header] as const] : [])))
    const { mended } = await checkRegistry(stored, { headers, resolve: folderResolver() })
    const registry = mended ?? stored.registry
    for (const placement of inRestoringOrder(placements)) place(registry, placement)
    // Ending an operation is what any plugin's start does, and no part of an Undo. Mending the file is.
    if (mended || this.#repair.hasChanged(path)) await this.#repair.write(path, serializeUnit(registry))
    else await writeAtomically(path, serializeUnit(registry))
  }

  forget(ids: readonly string[]): Promise<void> {
    return editTitles(this.#site, ids, () => undefined)
  }

  erase(ids: readonly string[]): Promise<void> {
    return eraseRatingsIn(ratingsFileOf(this.#site), this.home, ids)
  }
}
