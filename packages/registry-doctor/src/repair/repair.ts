import { randomUUID } from 'node:crypto'
import { chmod, chown, lstat, readdir, readFile, readlink, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import {
  exists,
  makeDirectory,
  mapConcurrently,
  move,
  namesIn,
  remove,
  syncParents,
  unlessMissing,
  writeSynced,
} from '@dsh-housekeeping/core/base'
import { placesIn, SHARED_WITH, toStoredPath } from '@dsh-housekeeping/core/operation'
import { encodeId } from '@dsh-housekeeping/core/session-log'
import { hashOf, joined, MANIFEST, MANIFEST_FORMAT, type Saved, type RepairStep } from './manifest.ts'

const BACKUP_NAME = /^(.+T\d\d)-(\d\d)-(\d\d)-(\d{3}Z).*/

export const timeOfBackup = (name: string): number => Date.parse(name.replace(BACKUP_NAME, '$1:$2:$3.$4')) || 0

const isLink = async (path: string) => !!(await unlessMissing(lstat(path)))?.isSymbolicLink()

/** Gives a new file the mode and the owner of the one that it will replace. */
export async function inherit(temporary: string, path: string): Promise<void> {
  const [old, made] = [await unlessMissing(stat(path)), await stat(temporary)]
  if (!old) return
  await chmod(temporary, old.mode & 0o777)
  if (old.uid !== made.uid) await chown(temporary, old.uid, old.gid)
  // An owner who has left the file's group cannot give it back, and can open the file all the same.
  else if (old.gid !== made.gid) await chown(temporary, old.uid, old.gid).catch(() => {})
}

/** No DSH takes a file with this ending for a log or a cache record. */
export const temporaryFor = (path: string): string => `${path}.doctor.tmp`

/**
 * Whose history a file holds, so that a permanent delete finds the saved copy: one session's, that of several, or,
 * by a function, that of the session of each slice of its bytes.
 */
export type Owner = string | string[] | undefined | ((bytes: Buffer) => { sessionId?: string; bytes: Buffer }[])

type Content = string | ((temporary: string) => Promise<void>)
type Said = Extract<RepairStep, { step: 'change' }>['said']

/**
 * Every write of a repair. Each step saves what it will replace, records itself, and then takes effect in one rename or
 * unlink, so a crash leaves a file as it was or as it should be, and an Undo can tell which.
 */
export class Repair {
  readonly #home: string
  readonly #directory: string
  readonly #changed = new Set<string>()
  readonly #rests = new Map<string, string>()
  #begun = false
  #saved = 0

  private constructor(home: string, directory: string) {
    this.#home = home
    this.#directory = directory
  }

  /** Its backup is named for the time, and sorts after the earlier ones even when the clock was set back. */
  static async after(home: string): Promise<Repair> {
    const { backups } = placesIn(home)
    const earlier = (await namesIn(backups)).map(timeOfBackup)
    const time = new Date(Math.max(Date.now(), ...earlier.map((taken) => taken + 1)))
    return new Repair(home, join(backups, `${time.toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}`))
  }

  /** Undefined until something has been changed. */
  get backup(): string | undefined {
    return this.#begun ? this.#directory : undefined
  }

  hasChanged(path: string): boolean {
    return this.#changed.has(path)
  }

  /** The file in the backup from which a person can read what the repair of `path` left out. */
  restOf(path: string): string | undefined {
    return this.#rests.get(path)
  }

  noteRest(path: string, rest: string): void {
    this.#rests.set(path, rest)
  }

  /** `content` is the text, or writes and syncs a new file at the path that it is given. A link stays, and leads to it. */
  async write(path: string, content: Content, owner?: Owner): Promise<void> {
    const target = (await isLink(path)) ? await unlessMissing(realpath(path)) : undefined
    const before = await this.#replace(target ?? path, content, owner)
    this.#changed.add(path)
    if (typeof content === 'string' && before?.parts.length === 1)
      this.noteRest(path, join(this.#directory, before.parts[0]!))
  }

  /** Puts a copy of what a link leads to in its place. */
  async replaceLink(path: string, owner: Owner): Promise<void> {
    await this.#replace(path, (temporary) => writeSynced(temporary, joined([path])), owner)
  }

  /** Saves and records a replacement that the journal will make, with the file that is staged for it. */
  async announce(path: string, staged: string, owner: Owner, said: Said): Promise<void> {
    const before = await this.#save(path, owner)
    await inherit(staged, path)
    await this.#record({
      step: 'change',
      path: this.#stored(path),
      before,
      after: await hashOf(staged),
      said,
      folders: [],
    })
  }

  /** For a repair of which no step was taken. */
  discard(): Promise<void> {
    return remove(this.#directory)
  }

  async #replace(path: string, content: Content, owner: Owner): Promise<Saved | undefined> {
    const before = await this.#save(path, owner)
    const folders = await this.#makeParent(path)
    const temporary = temporaryFor(path)
    try {
      await remove(temporary)
      await (typeof content === 'string' ? writeSynced(temporary, content) : content(temporary))
      await inherit(temporary, path)
      await this.#record({ step: 'change', path: this.#stored(path), before, after: await hashOf(temporary), folders })
      await move(temporary, path)
    } finally {
      await remove(temporary)
    }
    await syncParents([path])
    return before
  }

  async setAside(path: string, owner?: Owner): Promise<void> {
    const before = await this.#save(path, owner)
    if (!before) return
    if (!this.restOf(path) && path.endsWith('.json')) this.noteRest(path, join(this.#directory, before.parts[0]!))
    await this.#record({ step: 'change', path: this.#stored(path), before, folders: [] })
    await remove(path)
    await syncParents([path])
  }

  /** Renames a file or a directory to a free path. */
  async move(from: string, to: string): Promise<void> {
    if (await exists(to)) throw new Error(`${to} is in the way`)
    const inside = (await stat(from)).isDirectory() && (await readdir(from, { recursive: true, withFileTypes: true }))
    const names = inside
      ? inside.filter((item) => item.isFile()).map((item) => relative(from, join(item.parentPath, item.name)))
      : ['']
    const files = await mapConcurrently(names, async (name): Promise<[string, string]> => [
      name,
      (await hashOf(join(from, name)))!,
    ])
    const folders = await this.#makeParent(to)
    await this.#record({ step: 'move', from: this.#stored(from), to: this.#stored(to), files, folders })
    await move(from, to)
    await syncParents([from, to])
  }

  /** Keeps text in the backup for the user to read, and gives its path. */
  async keep(name: string, sessionId: string | undefined, content: AsyncIterable<string>): Promise<string> {
    return join(this.#directory, await this.#keepAs(name, sessionId, content))
  }

  #stored(path: string): string {
    return toStoredPath(this.#home, path)
  }

  async #makeParent(path: string): Promise<string[]> {
    const made: string[] = []
    for (let folder = dirname(path); !(await exists(folder)); folder = dirname(folder)) made.push(this.#stored(folder))
    await makeDirectory(dirname(path))
    return made
  }

  async #keepAs(name: string, sessionId: string | undefined, content: Buffer | AsyncIterable<Buffer | string>) {
    const part = `${sessionId ? `sessions/${encodeId(sessionId)}` : 'files'}/${++this.#saved}-${name.slice(-100)}`
    const path = join(this.#directory, part)
    await makeDirectory(dirname(path))
    await writeSynced(path, content)
    await syncParents([path])
    return part
  }

  /** The copy goes to the first session, and each other one gets an empty file that names the first. */
  async #keepFor(name: string, [first, ...others]: string[], path: string): Promise<string> {
    for (const other of others) {
      const pointer = join(this.#directory, 'sessions', encodeId(other), SHARED_WITH, encodeId(first!))
      await makeDirectory(dirname(pointer))
      await writeSynced(pointer, '')
      await syncParents([pointer])
    }
    return this.#keepAs(name, first, joined([path]))
  }

  async #save(path: string, owner: Owner): Promise<Saved | undefined> {
    const stats = await unlessMissing(stat(path))
    if (!stats) return undefined
    const name = basename(path)
    const parts =
      typeof owner === 'function'
        ? await mapConcurrently(
            owner(await readFile(path)),
            ({ sessionId, bytes }) => this.#keepAs(name, sessionId, bytes),
            16,
          )
        : [await this.#keepFor(name, [owner ?? []].flat(), path)]
    const hash = await hashOf(path)
    if (hash === undefined || hash !== (await hashOf(...parts.map((part) => join(this.#directory, part))))) {
      throw new Error(`${path} changed while it was being backed up`)
    }
    const link = (await isLink(path)) ? await readlink(path) : undefined
    return { hash, parts, mode: stats.mode & 0o777, mtimeMs: stats.mtimeMs, link }
  }

  async #record(step: RepairStep): Promise<void> {
    const manifest = join(this.#directory, MANIFEST)
    const lines = this.#begun ? [step] : [{ format: MANIFEST_FORMAT }, step]
    await makeDirectory(this.#directory)
    await writeSynced(manifest, lines.map((line) => `${JSON.stringify(line)}\n`).join(''), 'a')
    if (!this.#begun) await syncParents([manifest])
    this.#begun = true
  }
}
