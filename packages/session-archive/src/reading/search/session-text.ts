import { hash, randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { basename, sep } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import type { Host, StoredSession } from '@dsh-housekeeping/core/host'
import { LogDamage, logFileName, readLog, readRange, type LogFile } from '@dsh-housekeeping/core/session-log'
import { shownText } from '@dsh-housekeeping/transcript/markdown'
import { startOf, Transcriber, type Entry } from '@dsh-housekeeping/transcript/model'
import type { Source } from '../sources.ts'
import { fileNameFor } from './folder.ts'
import { searchable, type Head, type PartRef, type Searchable } from './stored-text.ts'
import type { TextCache } from './text-cache.ts'

/** A part ends at this many characters or bytes of log, which bounds what a new message has read again. */
const PART_LENGTH = 200_000
const PART_LOG_BYTES = 2 * 2 ** 20
const SEAL_BYTES = 256

export interface Reading {
  host: Host
  cache: TextCache
  signal: AbortSignal
}

function identify(path: string) {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats && { inode: stats.ino, stamp: `${stats.ino}:${stats.size}:${stats.mtimeMs}` }
}

/** Stands for the bytes of a log up to an offset. */
async function sealOf(file: LogFile, offset: number): Promise<string> {
  let seal = ''
  for await (const chunk of readRange(file.path, Math.max(0, offset - SEAL_BYTES), offset)) seal += hash('sha1', chunk)
  return seal
}

const resumable = (parts: readonly PartRef[]) => parts.slice(0, parts.findLastIndex(({ resume }) => resume) + 1)

/** The messages of one session, from the cache as far as that is current and from the log after that. */
export class SessionText {
  readonly #reading: Reading
  readonly #source: Source
  readonly #sessionId: string
  readonly #name: string
  readonly #visit: (text: Searchable) => void

  /** `visit` gets the messages in runs, in order. After a part that was lost, it can get some again. */
  constructor(reading: Reading, source: Source, sessionId: string, visit: (text: Searchable) => void) {
    this.#reading = reading
    this.#source = source
    this.#sessionId = sessionId
    this.#name = fileNameFor(sessionId)
    this.#visit = visit
  }

  /** Undefined when the log is gone. */
  async read(): Promise<Head | undefined> {
    const last = this.#reading.cache.get(this.#name)
    const known = last?.head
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
    const names = new Set([store.files ? logFileName(store.files) : known.file.name, known.file.name])
    for (const directory of this.#source.directoriesOf(this.#sessionId)) {
      for (const name of names) {
        const found = identify(directory + sep + name)
        if (found) return found.stamp
      }
    }
    return undefined
  }

  /** How many of them, from the first, are there. */
  async #visitParts(parts: readonly PartRef[]): Promise<number> {
    for (const [at, { token }] of parts.entries()) {
      const part = this.#reading.cache.get(`${this.#name}.${at}`)
      if (part?.token !== token) return at
      this.#visit(part)
      await pace(this.#reading.signal)
    }
    return parts.length
  }

  /** The parts that still hold, if the log has only grown. */
  async #partsToKeep(
    file: LogFile | undefined,
    inode: number | undefined,
    known: Head | undefined,
  ): Promise<PartRef[]> {
    if (!file || !known || known.file?.inode !== inode) return []
    const parts = resumable(known.parts)
    const resume = parts.at(-1)?.resume
    if (!resume || resume.offset > file.bytes || resume.seal !== (await sealOf(file, resume.offset))) return []
    return resumable(parts.slice(0, await this.#visitParts(parts)))
  }

  async #readLog(session: StoredSession, known: Head | undefined): Promise<Head> {
    const { host, cache, signal } = this.#reading
    const { header, file } = session
    const inode = file && identify(file.path)?.inode
    const stamp = file ? `${inode}:${file.bytes}:${file.mtimeMs}` : ((await host.store.stamp(session)) ?? null)
    const hasLog = () => (file ? identify(file.path)?.inode === inode : !host.store.files)
    const parts = await this.#partsToKeep(file, inode, known)
    const resume = parts.at(-1)?.resume
    const read = () => host.store.read(session, signal)
    const position = resume ? structuredClone(resume.position) : await startOf({ header, read })
    const transcriber = new Transcriber(header, position, { details: false })
    let run = { first: position.messages, texts: [] as string[], length: 0, offset: resume?.offset ?? 0 }

    async function add(entries: readonly Entry[]): Promise<void> {
      for (const entry of entries) {
        if (entry.index === undefined) continue
        const text = shownText(entry)
        run.texts.push(text)
        run.length += text.length
        const turn = pace(signal)
        if (turn) await turn
      }
    }
    const headOf = (covered: string | null, damaged: boolean): Head => ({
      stamp: covered,
      file: file && inode !== undefined ? { name: basename(file.path), inode } : undefined,
      parts: [...parts],
      title: position.title,
      lastActivityAt: Math.max(header.createdAt, position.lastPromptAt ?? 0),
      damaged,
    })
    const keep = (name: string, about: Pick<Searchable, 'head' | 'token'>) => {
      const text = searchable({ ...about, first: run.first, texts: run.texts })
      this.#visit(text)
      return cache.put(name, text, hasLog)
    }
    const endPart = async (offset: number | undefined) => {
      const token = randomUUID()
      await keep(`${this.#name}.${parts.length}`, { token })
      const resumes = file && offset !== undefined
      parts.push({
        token,
        resume: resumes ? { offset, seal: await sealOf(file, offset), position: structuredClone(position) } : undefined,
      })
      run = { first: position.messages, texts: [], length: 0, offset: offset ?? run.offset }
      // So that a search which is cancelled half-way through a long log has not read it for nothing.
      await keep(this.#name, { head: headOf(null, false) })
    }

    let damaged = false
    try {
      for await (const { text, end } of file && resume ? readLog(file, { start: resume.offset, signal }) : read()) {
        await add(transcriber.take(text))
        if (run.length >= PART_LENGTH || (end ?? 0) - run.offset >= PART_LOG_BYTES) await endPart(end)
      }
      await add(transcriber.queued())
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error
      damaged = true
    }
    const head = headOf(stamp, damaged || position.isPartial)
    await keep(this.#name, { head })
    for (let at = parts.length; at < (known?.parts.length ?? 0); at++) {
      await cache.put(`${this.#name}.${at}`, undefined, hasLog)
    }
    return head
  }
}
