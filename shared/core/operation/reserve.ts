// Freeing space takes some first: a journal entry, and new copies of the host's registry and titles. So a file keeps that
// much, and is given up when a delete finds the disk full.
import { createCipheriv } from 'node:crypto'
import { statfsSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { entriesIn, makeDirectory, remove, unlessMissing, writeSynced } from '../base/files.ts'
import { codeOf, messageOf } from '../base/refusal.ts'
import type { Host } from '../host/host.ts'
import { placesIn } from './places.ts'
import { reserveInStore } from './staging.ts'

const PIECE_BYTES = 64 * 2 ** 10
const JOURNAL_BYTES = 256 * 2 ** 10

/** The host wraps some errors, and keeps only the text of others. */
const isDiskFull = (error: unknown): boolean =>
  error instanceof Error &&
  (/\b(ENOSPC|EDQUOT)\b/.test(`${String(codeOf(error))} ${messageOf(error)}`) || isDiskFull(error.cause))

/** Not in the background: on Windows this opens the file, and DSH fails to replace one that is open. */
const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** Zeros would take no room on a file system that compresses. */
async function* noise(bytes: number): AsyncGenerator<Buffer> {
  const cipher = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16))
  for (let left = bytes; left > 0; left -= PIECE_BYTES) yield cipher.update(Buffer.alloc(Math.min(left, PIECE_BYTES)))
}

/** Makes or enlarges a file, with some to spare. Never takes the last of a disk. */
async function keepFile(path: string, volume: string, needed: number): Promise<void> {
  if (sizeOf(path) >= needed) return
  const bytes = Math.ceil((1.25 * needed) / PIECE_BYTES) * PIECE_BYTES
  const { bavail, bsize } = statfsSync(volume)
  if (bavail * bsize < 2 * bytes) return
  await makeDirectory(dirname(path))
  await writeSynced(path, noise(bytes))
}

export class Reserve {
  readonly #home: string
  readonly #storeRoot: string | undefined
  /** The size that each file had. */
  readonly #spent = new Map<string, number>()

  constructor({ home, store }: Host) {
    this.#home = home
    this.#storeRoot = store.files?.root
  }

  async keep(): Promise<void> {
    const [home, root] = [this.#home, this.#storeRoot]
    const storages = join(home, 'storages')
    let needed = JOURNAL_BYTES
    for (const entry of await entriesIn(storages)) if (entry.isFile()) needed += sizeOf(join(storages, entry.name))
    await keepFile(placesIn(home).reserve, home, needed)
    const storeVolume = root && (await unlessMissing(stat(root)))?.dev
    // A store on a volume of its own needs room only for a directory in staging.
    if (storeVolume && storeVolume !== (await stat(home)).dev) await keepFile(reserveInStore(root), root, PIECE_BYTES)
  }

  /** Gives the room up if that is what the error asks for. Says whether it is worth trying again. */
  async spendOn(error: unknown): Promise<boolean> {
    if (!isDiskFull(error)) return false
    for (const path of [placesIn(this.#home).reserve, ...(this.#storeRoot ? [reserveInStore(this.#storeRoot)] : [])]) {
      const bytes = sizeOf(path)
      if (bytes > 0) this.#spent.set(path, bytes)
      await remove(path)
    }
    return this.#spent.size > 0
  }

  async backing<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work()
    } catch (error) {
      if (!(await this.spendOn(error))) throw error
      return work()
    }
  }

  /** Takes back what was spent, as far as it is free. `keep` makes up the rest once there is room. */
  async refill(): Promise<void> {
    for (const [path, bytes] of this.#spent) await writeSynced(path, noise(bytes)).catch(() => {})
    this.#spent.clear()
  }
}
