// DSH's local attachment store, which has no call to list or remove. On DSH 0.1 and 0.2 alike, each save writes a file
// in `tmp/`, sets the mode of the object's folder and links the file there unless that content is stored already.
// DSH 0.2 also sets the mode of the object. So the times of those three show a save that no log names yet.
import { lstatSync, readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { namesIn, remove } from '../../base/files.ts'
import { pace } from '../../base/pacing.ts'
import { objectPath, type AttachmentKind } from '../../session-log/attachments.ts'

const SHA256 = /^[\da-f]{64}$/
/** A crash can leave a file in `tmp/` for good. */
const ABANDONED_MS = 10 * 60_000
const KINDS = ['image', 'file'] as const

const statOf = (path: string) => lstatSync(path, { throwIfNoEntry: false })

export interface StoredAttachment {
  /** Its SHA-256. */
  key: string
  kind: AttachmentKind
  path: string
  bytes: number
  createdAt: number
}

export class AttachmentFiles {
  readonly #home: string
  readonly #root: string

  constructor(home: string) {
    this.#home = home
    this.#root = join(home, 'attachments', 'v1')
  }

  async isEmpty(): Promise<boolean> {
    return (await this.#keys().next()).done === true
  }

  async list(signal?: AbortSignal): Promise<StoredAttachment[]> {
    const found = new Map<string, StoredAttachment[]>()
    for await (const key of this.#keys()) {
      found.set(key, this.find(key))
      await pace(signal)
    }
    return [...found.values()].flat()
  }

  /** The same content can be stored both as an image and as a file. */
  find(key: string): StoredAttachment[] {
    return (SHA256.test(key) ? KINDS : []).flatMap((kind) => {
      const path = objectPath(this.#root, kind, key)
      const stats = statOf(path)
      return stats?.isFile() ? { key, kind, path, bytes: stats.size, createdAt: stats.mtimeMs } : []
    })
  }

  /** The names under which DSH 0.2 was given a file. */
  namesOf({ key }: StoredAttachment): Promise<string[]> {
    return namesIn(this.#aliases(key))
  }

  /** When a save of anything last began or ended. Infinity while one is under way. */
  lastIntake(): number {
    const folder = join(this.#root, 'tmp')
    const changedAt = statOf(folder)?.mtimeMs
    if (changedAt === undefined) return 0
    const isFresh = (name: string) => (statOf(join(folder, name))?.mtimeMs ?? Infinity) > Date.now() - ABANDONED_MS
    return readdirSync(folder).some(isFresh) ? Infinity : changedAt
  }

  /** It was last saved no later than `latest`. On DSH 0.2, `exact` is when. */
  lastSaved({ path }: StoredAttachment): { latest: number; exact: number } {
    const [intake, own] = [this.lastIntake(), statOf(path)?.ctimeMs ?? 0]
    const folder = statOf(dirname(path))?.ctimeMs ?? 0
    return { latest: Math.min(intake, Math.max(own, folder)), exact: Math.min(intake, own) }
  }

  /** Synchronous, so that no save can come between the caller's last look and this. */
  erase({ key, kind, path }: StoredAttachment): void {
    if (kind === 'file') rmSync(this.#aliases(key), { recursive: true, force: true })
    rmSync(path, { force: true })
  }

  /** DSH 0.2 keeps scaled copies under names that do not tell of which image. It makes them again when needed. */
  async dropScaledCopies(): Promise<void> {
    for (const cache of [this.#root, join(this.#home, 'cache', 'attachments')]) {
      for await (const { path } of this.#objectsIn(join(cache, 'request-images'))) await remove(path)
    }
  }

  #aliases(key: string): string {
    return join(this.#root, 'files', key.slice(0, 2), key)
  }

  async *#keys(): AsyncGenerator<string> {
    for (const folder of ['objects', 'file-objects']) {
      for await (const { name } of this.#objectsIn(join(this.#root, folder))) yield name
    }
  }

  async *#objectsIn(folder: string) {
    for (const bucket of await namesIn(folder)) {
      for (const name of await namesIn(join(folder, bucket))) {
        if (SHA256.test(name)) yield { name, path: join(folder, bucket, name) }
      }
    }
  }
}
