import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pace } from '../base/pacing.ts'
import type { Batch } from '../session-log/batches.ts'
import type { Header } from '../session-log/header.ts'
import { parseLogFileName } from '../session-log/layout.ts'
import { findLog, readLog } from '../session-log/log-file.ts'
import { catalogOfFiles, catalogOfListing, type Catalog, type StoredSession } from './catalog.ts'
import { service, type HostContext } from './context.ts'
import type { FileStore, Persistence } from './persistence.ts'

const EVENTS_PER_BATCH = 1000

export interface Store {
  files: FileStore | undefined
  catalog(): Promise<Catalog>
  /** The sessions that the host has in memory. Asking for each of thousands is far dearer. */
  loadedIds(): Set<string>
  /** Writes out what the host still buffers for these sessions. */
  flush(ids: readonly string[]): Promise<void>
  /** Changes whenever the session's log does. `session.file` is not trusted; the store is asked again. */
  stamp(session: StoredSession): Promise<string | undefined>
  /** The rows of a session on any store. Flat in memory only on a file store. */
  read(session: StoredSession, signal?: AbortSignal): AsyncIterable<Batch>
}

interface Sessions {
  get(id: string): { header: Header } | undefined
  list(): { header: Header }[]
  flush(session: unknown): Promise<unknown>
}

export const fileStamp = ({ file }: Pick<StoredSession, 'file'>): string | undefined =>
  file && `${basename(file.path)}:${file.bytes}:${file.mtimeMs}`

function findFileStore(persistence: Persistence): FileStore | undefined {
  const sample = persistence.locate({ version: 0, id: 'sample', createdAt: 0, cwd: process.cwd() })
  const name = sample === undefined ? undefined : parseLogFileName(basename(sample))
  if (sample === undefined || name === undefined) return undefined
  const root = dirname(dirname(dirname(sample)))
  // The SQLite store of late 0.2 leaves stale JSONL files beside its database.
  if (existsSync(join(root, '.segments'))) return undefined
  return { root, ...name, directoryOf: (header) => dirname(persistence.locate(header)!) }
}

export function connectStore(
  ctx: HostContext,
  persistence: Persistence,
  knownHeader: (id: string) => Header | undefined,
): Store {
  const sessions = service<Sessions>(ctx, 'sessions')
  const files = findFileStore(persistence)
  return {
    files,
    async catalog() {
      const loaded = sessions?.list().map(({ header }) => header) ?? []
      return files
        ? catalogOfFiles(files, { loaded, known: knownHeader })
        : catalogOfListing(await persistence.list(), loaded)
    },
    loadedIds: () => new Set(sessions?.list().map(({ header }) => header.id)),
    async flush(ids) {
      for (const id of ids) {
        const session = sessions?.get(id)
        if (session) await sessions?.flush(session)
      }
    },
    async stamp({ header, file }) {
      if (!files) return persistence.revisionOf(header.id)
      const now = findLog(file?.directory ?? files.directoryOf(header), files.encoding)
      return now && fileStamp({ file: now })
    },
    async *read({ header, file }, signal) {
      if (file) return yield* readLog(file, { signal })
      if (files || (await persistence.revisionOf(header.id)) === undefined) return
      const { events } = await persistence.load(header.id)
      for (let start = 0; start < events.length; start += EVENTS_PER_BATCH) {
        const lines = events.slice(start, start + EVENTS_PER_BATCH).map((event) => `${JSON.stringify(event)}\n`)
        yield { text: Buffer.from(lines.join('')) }
        await pace(signal)
      }
    },
  }
}
