import { statSync } from 'node:fs'
import { sep } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import type { Host, StoredSession } from '@dsh-housekeeping/core/host'
import { sideFileName } from '@dsh-housekeeping/core/operation'
import { logFileName } from '@dsh-housekeeping/core/session-log'
import type { Source } from '../sources.ts'
import { extractionOf, sealOf, stampOf, type Extraction } from './extraction.ts'
import type { Helpers } from './helpers.ts'
import type { Head, PartRef, StoredText } from './stored-text.ts'
import type { TextCache } from './text-cache.ts'

export interface Reading {
  host: Host
  cache: TextCache
  helpers: Helpers
  signal: AbortSignal
}

/** It brings the Markdown parser, which a search that reads no log does without. */
let extracting: Promise<typeof import('./extract.ts')> | undefined

const look = (path: string) => statSync(path, { throwIfNoEntry: false })

const resumable = (parts: readonly PartRef[]) => parts.slice(0, parts.findLastIndex(({ resume }) => resume) + 1)

/** The messages of one session, from the cache as far as that is current and from the log after that. */
export class SessionText {
  readonly #reading: Reading
  readonly #source: Source
  readonly #sessionId: string
  readonly #name: string
  readonly #visit: (text: StoredText) => void

  /** `visit` gets the messages in runs, in order. After a part that was lost, it can get some again. */
  constructor(reading: Reading, source: Source, sessionId: string, visit: (text: StoredText) => void) {
    this.#reading = reading
    this.#source = source
    this.#sessionId = sessionId
    this.#name = sideFileName(sessionId)
    this.#visit = visit
  }

  /** Undefined when the log is gone. */
  async read(): Promise<Head | undefined> {
    const last = this.#reading.cache.get(this.#name)
    const known = last?.about.head
    if (known && known.stamp === (await this.#stampNow(known))) {
      if ((await this.#visitParts(known.parts)) === known.parts.length) return (this.#visit(last), known)
    }
    const session = this.#source.open(this.#sessionId)
    return session && this.#readLog(session, known)
  }

  /** One call to the system for a log that has not changed, which is most of a repeated search. */
  async #stampNow(known: Head): Promise<string | undefined> {
    const { store } = this.#reading.host
    if (!known.file) {
      const session = store.files ? undefined : this.#source.open(this.#sessionId)
      return session && store.stamp(session)
    }
    // DSH 0.2 writes a log of its own format beside an older one, which it then no longer reads.
    const names = [store.files ? logFileName(store.files) : known.file.name, known.file.name]
    for (const directory of this.#source.directoriesOf(this.#sessionId)) {
      for (const name of names) {
        const found = look(directory + sep + name)
        if (found) return stampOf(found.ino, found.size, found.mtimeMs)
      }
    }
    return undefined
  }

  /** How many of them, from the first, are there. */
  async #visitParts(parts: readonly PartRef[]): Promise<number> {
    for (const [at, { token }] of parts.entries()) {
      const part = this.#reading.cache.get(`${this.#name}.${at}`)
      if (part?.about.part?.token !== token) return at
      this.#visit(part)
      await pace(this.#reading.signal)
    }
    return parts.length
  }

  /** The parts that still hold, if the log has only grown. */
  async #partsToKeep({ file }: Extraction, known: Head | undefined): Promise<PartRef[]> {
    if (!file || known?.file?.inode !== file.inode) return []
    const parts = resumable(known.parts)
    const resume = parts.at(-1)?.resume
    if (!resume || resume.offset > file.bytes || resume.seal !== (await sealOf(file, resume.offset))) return []
    return resumable(parts.slice(0, await this.#visitParts(parts)))
  }

  async #textsOf(session: StoredSession, known: Head | undefined) {
    const { host, helpers, signal } = this.#reading
    const { header, file } = session
    const helped = file && (await helpers.extract(file))
    if (helped) return helped
    const read = () => host.store.read(session, signal)
    const log = file
      ? extractionOf(file, signal)
      : { header, read, signal, stamp: (await host.store.stamp(session)) ?? null }
    const { extract } = await (extracting ??= import('./extract.ts'))
    return extract({ ...log, kept: await this.#partsToKeep(log, known) })
  }

  async #readLog(session: StoredSession, known: Head | undefined): Promise<Head> {
    const { host, cache } = this.#reading
    const { file } = session
    // A log that was deleted and imported again since is another file.
    const inode = file && look(file.path)?.ino
    const hasLog = () => (file ? inode !== undefined && look(file.path)?.ino === inode : !host.store.files)
    let head: Head | undefined
    for await (const text of await this.#textsOf(session, known)) {
      const { part } = text.about
      head = text.about.head ?? head
      this.#visit(text)
      await cache.put(part ? `${this.#name}.${part.number}` : this.#name, text, hasLog)
    }
    for (let at = head!.parts.length; at < (known?.parts.length ?? 0); at++) {
      await cache.put(`${this.#name}.${at}`, undefined, hasLog)
    }
    return head!
  }
}
