/// <reference lib="es2025.collection" />
import { stat } from 'node:fs/promises'
import { unlessMissing } from '../../base/files.ts'
import { reasonOf, report } from '../../base/refusal.ts'
import type { Catalog } from '../../host/catalog.ts'
import { AttachmentFiles } from '../../host/traces/attachment-files.ts'
import { logsUnder } from '../../host/traces/log-files.ts'
import { hasOldRecords } from '../../host/traces/old-records.ts'
import { readLines, referencesIn } from '../../host/traces/references.ts'
import { listSpills, spillFolderOf, type Spill } from '../../host/traces/spills.ts'
import type { WithOriginals } from '../../http/endpoints.ts'
import type { LogFile } from '../../session-log/log-file.ts'
import { because, type Reason } from '../../wording/index.ts'
import type { Operation } from '../operation.ts'
import { backupFolders } from '../backed-up/index.ts'
import { copyFinder } from './copies.ts'
import { findFragments, fragmentsOf, type Fragment } from './fragments.ts'
import { eraseLeftovers } from './leftovers.ts'
import { writeNote, type Note } from './notes.ts'
import type { Fate, Swept } from './sweep.ts'

/** A conversation that is about to be deleted for good, from the store or from the trash. */
export interface Doomed {
  id: string
  /** Its sessions of which nothing else will be left. */
  sessionIds: readonly string[]
  /** Every folder and file of it that goes. */
  paths: readonly string[]
  /** Its root's log. */
  log: LogFile | undefined
}

interface Findings extends Note {
  originals: string[]
  copies: string[]
  left: Reason[]
}

function keptBecause({ fates, unreadable = '' }: Swept, keys: readonly string[]): Reason[] {
  const counts = Map.groupBy(new Set(keys), (key) => fates.get(key))
  const kept: [Fate, (count: number) => Reason][] = [
    ['used', (count) => because('left-in-use', { count })],
    ['arriving', (count) => because('left-arriving', { count })],
    ['unsure', (count) => because('left-unsure', { count, path: unreadable })],
    ['stuck', (count) => because('left-stuck', { count })],
  ]
  return kept.flatMap(([fate, reason]) => (counts.has(fate) ? reason(counts.get(fate)!.length) : []))
}

/** Those among the sessions without a readable header that these logs mention. Each may be a subagent of theirs. */
async function mentioned(damaged: readonly string[], paths: readonly string[]): Promise<string[]> {
  const found = new Set<string>()
  for (const { path } of damaged.length > 0 ? await logsUnder(paths) : [])
    await readLines(path, ({ text }) => damaged.forEach((id) => text.includes(id) && found.add(id)))
  return [...found]
}

/** All that one permanent delete takes besides the logs: found while they are there, and erased once they are not. */
export class Erasure {
  readonly #operation: Operation
  readonly #withOriginals: WithOriginals
  readonly #found = new Map<string, Findings>()
  readonly #finders = new WeakMap<Catalog, Awaited<ReturnType<typeof copyFinder>>>()
  #fragments: Fragment[] | undefined
  #spills: Spill[] | undefined
  #hasWork = false

  constructor(operation: Operation, withOriginals: WithOriginals) {
    this.#operation = operation
    this.#withOriginals = withOriginals
  }

  /** Call while the conversations are held, before their change. Gives more paths for that change to discard. */
  async prepare(catalog: Catalog, all: readonly Doomed[]): Promise<string[]> {
    const { host } = this.#operation
    this.#fragments ??= await findFragments(host.home, catalog)
    // Listed anew, since a conversation that was not held yet may have spilled more.
    const spills = (this.#spills = await listSpills(host.context))
    const mayName = spills.length > 0 || !(await new AttachmentFiles(host.home).isEmpty())
    const going = new Set(all.map(({ id }) => id))
    const damaged = catalog.ids().filter((id) => !catalog.listedHeader(id) && !going.has(id))
    const discarded: string[] = []
    for (const doomed of all) {
      const { own, mixed } = await fragmentsOf(this.#fragments, doomed)
      const { keys, left } = await this.#referencesOf(mayName ? [...doomed.paths, ...own] : [])
      discarded.push(...own)
      left.push(...(await mentioned(damaged, doomed.paths)).map((id) => because('left-damaged', { id })))
      this.#found.set(doomed.id, {
        ...(await this.#copiesOf(catalog, doomed)),
        keys,
        sessionIds: [...doomed.sessionIds],
        left: [...left, ...mixed.map((path) => because('left-fragment', { path }))],
      })
    }
    const note = this.#noteFor(all.map(({ id }) => id))
    const folders = new Set(note.sessionIds.map(spillFolderOf))
    if (note.keys.length > 0 || spills.some(({ folder = '' }) => folders.has(folder)) || (await hasOldRecords(host))) {
      this.#hasWork = true
      await writeNote(host.home, note)
    }
    return discarded
  }

  /** Those that the request asks to take along with this conversation. */
  originalsOf(id: string): string[] {
    return this.#found.get(id)?.originals ?? []
  }

  /** Erases what the deleted conversations leave. Gives the function that says what stays of some of them, and why. */
  async finish(deleted: ReadonlySet<string>): Promise<(ids: readonly string[]) => Reason[]> {
    const { home } = this.#operation.host
    const notes = this.#hasWork ? [this.#noteFor([...deleted])] : []
    const failure: Reason[] = []
    const swept = await eraseLeftovers(this.#operation, notes, { spills: this.#spills }).catch(
      (error: unknown): Swept => {
        report('could not finish erasing; the next delete or start will', error)
        failure.push(because('left-unfinished', { cause: reasonOf(error) }))
        return { fates: new Map<string, Fate>(), bytes: 0 }
      },
    )
    if (swept.damagedRecords) failure.push(because('left-ratings', { path: swept.damagedRecords }))
    const foldersWith = await backupFolders(home)
    return (ids) => {
      const found = ids.flatMap((id) => this.#found.get(id) ?? [])
      const copies = new Set(found.flatMap((one) => one.copies)).difference(deleted)
      return [
        ...(copies.size > 0 ? [because('left-copies', { count: copies.size })] : []),
        ...foldersWith(ids).map((path) => because('left-backup', { path })),
        ...keptBecause(
          swept,
          found.flatMap(({ keys }) => keys.map(([key]) => key)),
        ),
        ...found.flatMap(({ left }) => left),
        ...failure,
      ]
    }
  }

  #noteFor(ids: readonly string[]): Note {
    const found = ids.flatMap((id) => this.#found.get(id) ?? [])
    return { keys: found.flatMap(({ keys }) => keys), sessionIds: found.flatMap(({ sessionIds }) => sessionIds) }
  }

  async #referencesOf(paths: readonly string[]): Promise<Pick<Findings, 'keys' | 'left'>> {
    const named = new Set<string>()
    let [writtenAt, isWhole] = [0, true]
    for (const { path } of await logsUnder(paths)) {
      const references = await referencesIn(path, this.#operation.signal)
      for (const key of references.keys) named.add(key)
      isWhole &&= references.isWhole
      writtenAt = Math.max(writtenAt, (await unlessMissing(stat(path)))?.mtimeMs ?? 0)
    }
    return { keys: [...named].map((key) => [key, writtenAt]), left: isWhole ? [] : [because('left-unnamed')] }
  }

  async #copiesOf(catalog: Catalog, { log }: Doomed): Promise<Pick<Findings, 'originals' | 'copies'>> {
    const { host, signal } = this.#operation
    const find = this.#finders.get(catalog) ?? (await copyFinder(host, catalog))
    this.#finders.set(catalog, find)
    const copies = await find(log)
    const wanted = this.#withOriginals
    const originals: string[] = []
    for (const { id, isOriginal } of copies) {
      if ((Array.isArray(wanted) ? wanted.includes(id) : wanted) && (await isOriginal(signal))) originals.push(id)
    }
    return { originals, copies: copies.map(({ id }) => id) }
  }
}
