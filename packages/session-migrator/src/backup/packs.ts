// Many logs share one tar file, so that a backup needs a few syncs instead of thousands, and a sync service a few files.
import { hash, randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { move, namesIn, pace, Refusal, remove, retryBriefly, syncParents } from '@dsh-housekeeping/core/base'
import { Header as TarHeader } from 'tar/header'
import { PACK_FILE, PIECE_BYTES, type Piece } from './format.ts'
import { readBytes } from './read-bytes.ts'
import { why } from './wording.ts'

const BLOCK = 512
const END_OF_TAR = 2 * BLOCK
const PACK_BYTES = 32 * 2 ** 20

export const sha256 = (bytes: Uint8Array | string): string => hash('sha256', bytes)

const memberBytes = (bytes: number) => BLOCK + Math.ceil(bytes / BLOCK) * BLOCK

/** The size of a tar file that holds these and nothing else. */
export const bytesInTar = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { bytes }) => sum + memberBytes(bytes), END_OF_TAR)

const placeOf = ({ pack, offset }: Piece) => `${pack}:${offset}`

/** The tar files of one computer, as far as they have arrived. */
export class Packs {
  readonly directory: string
  readonly sizes = new Map<string, number>()
  readonly #damaged = new Set<string>()

  private constructor(directory: string) {
    this.directory = directory
  }

  static async in(directory: string): Promise<Packs> {
    const packs = new Packs(directory)
    for (const name of await namesIn(directory)) {
      const found = PACK_FILE.test(name) && statSync(join(directory, name), { throwIfNoEntry: false })
      if (found) packs.sizes.set(name, found.size)
    }
    return packs
  }

  /** False too once a read has found it damaged. */
  readonly has = (piece: Piece): boolean =>
    piece.offset + piece.bytes <= (this.sizes.get(piece.pack) ?? -1) &&
    (this.#damaged.size === 0 || !this.#damaged.has(placeOf(piece)))

  faultOf(piece: Piece): Refusal {
    const code = this.#damaged.has(placeOf(piece)) ? 'backup-piece-damaged' : 'backup-piece-missing'
    return new Refusal(400, 'backup-damaged', why(code, { path: join(this.directory, piece.pack) }))
  }

  /** Gives nothing that it has not checked. */
  async *read(pieces: readonly Piece[]): AsyncGenerator<Buffer> {
    for (const piece of pieces) {
      if (!this.has(piece)) throw this.faultOf(piece)
      const bytes = await readBytes(join(this.directory, piece.pack), piece.offset, piece.bytes).catch(() => undefined)
      if (bytes && sha256(bytes) !== piece.sha256) this.#damaged.add(placeOf(piece))
      if (!bytes || !this.has(piece)) throw this.faultOf(piece)
      yield bytes
    }
  }

  /** Afterwards `has` is true only of those that could be read back. */
  async check(pieces: Iterable<Piece>, signal?: AbortSignal, onChecked?: (count: number) => void): Promise<void> {
    let count = 0
    for (const piece of pieces) {
      if (this.has(piece))
        await this.read([piece])
          .next()
          .catch(() => this.#damaged.add(placeOf(piece)))
      onChecked?.(++count)
      await pace(signal)
    }
  }
}

interface OpenPack {
  name: string
  handle: FileHandle
  bytes: number
}

/** Takes one piece at a time. A tar file gets its name only once it is whole and synced. */
export class PackWriter {
  bytes = 0
  readonly #packs: Packs
  readonly #created: OpenPack[] = []
  readonly #mtime = new Date()
  readonly #buffers: Buffer[] = []
  #pack: OpenPack | undefined
  #turn = 0
  #filled = 0
  #writing: Promise<unknown> = Promise.resolve()
  readonly #syncing: Promise<unknown>[] = []

  constructor(packs: Packs) {
    this.#packs = packs
  }

  async add(content: Buffer): Promise<Piece> {
    const length = memberBytes(content.length)
    if (this.#pack && this.#pack.bytes + length > PACK_BYTES) await this.closePack()
    const pack = (this.#pack ??= await this.#openPack())
    if (this.#filled + length > BLOCK + PIECE_BYTES) await this.#flush()
    const piece = { pack: pack.name, offset: pack.bytes + BLOCK, bytes: content.length, sha256: sha256(content) }
    const room = this.#room(length)
    const header = { path: piece.sha256, size: content.length, mode: 0o600, uid: 0, gid: 0, mtime: this.#mtime }
    new TarHeader({ ...header, type: 'File' }).encode(room.fill(0, 0, BLOCK))
    room.fill(0, BLOCK + content.copy(room, BLOCK))
    return piece
  }

  /** Its sync goes on in the background. */
  async closePack(): Promise<void> {
    if (!this.#pack) return
    const { handle } = this.#pack
    this.#room(END_OF_TAR).fill(0)
    await this.#flush()
    this.#pack = undefined
    const syncing = this.#writing.then(() => handle.sync()).then(() => handle.close())
    syncing.catch(() => {})
    this.#syncing.push(syncing)
  }

  /** After this the pieces are durable, and a state may point at them. */
  async finish(): Promise<void> {
    await this.closePack()
    await Promise.all(this.#syncing)
    for (const { name, bytes } of this.#created) {
      await move(this.#pathOf(`${name}.tmp`), this.#pathOf(name))
      this.#packs.sizes.set(name, bytes)
    }
    await syncParents(this.#created.map(({ name }) => this.#pathOf(name)))
  }

  /** Only while no state points at them. Never rejects: the next backup sweeps what is left. */
  async discard(): Promise<void> {
    await Promise.allSettled([this.#writing, ...this.#syncing])
    for (const { name, handle } of this.#created) {
      await Promise.allSettled([handle.close()])
      await Promise.allSettled([name, `${name}.tmp`].map((file) => remove(this.#pathOf(file))))
    }
  }

  #pathOf(name: string): string {
    return join(this.#packs.directory, name)
  }

  #room(length: number): Buffer {
    const buffer = (this.#buffers[this.#turn % 2] ??= Buffer.allocUnsafe(BLOCK + PIECE_BYTES + END_OF_TAR))
    this.#pack!.bytes += length
    this.bytes += length
    return buffer.subarray(this.#filled, (this.#filled += length))
  }

  async #openPack(): Promise<OpenPack> {
    const name = `data-${randomBytes(8).toString('hex')}.tar`
    const pack = { name, bytes: 0, handle: await retryBriefly(() => open(this.#pathOf(`${name}.tmp`), 'wx', 0o600)) }
    this.#created.push(pack)
    return pack
  }

  /** One buffer is written while the other fills. */
  async #flush(): Promise<void> {
    await this.#writing
    this.#writing = this.#pack!.handle.writeFile(this.#buffers[this.#turn++ % 2]!.subarray(0, this.#filled))
    this.#writing.catch(() => {})
    this.#filled = 0
  }
}
