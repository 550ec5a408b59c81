import type { Header } from '../session-log/header.ts'
import type { Encoding } from '../session-log/layout.ts'
import type { Row } from '../session-log/rows.ts'
import { requireService, type HostContext } from './context.ts'

/** A log as the host reads it: migrated, with packed rows expanded. All of it is in memory. */
export interface LoadedLog {
  header: Header
  /** DSH 0.2 only. */
  inheritedEventCount?: number | undefined
  events: readonly Row[]
}

export interface Listed {
  header: Header
  /** Opaque; equal means unchanged. */
  revision: string
}

/** A store of JSONL files whose paths the host names. Only there can a log be published, relocated or removed. */
export interface FileStore {
  root: string
  encoding: Encoding
  /** The format that this host writes. */
  version: number
  directoryOf: (header: Header) => string
}

/** `sessionPersistence`, the same on both generations. */
export interface Persistence {
  list(): Promise<Listed[]>
  revisionOf(id: string): Promise<string | undefined>
  load(id: string): Promise<LoadedLog>
  save(log: LoadedLog): Promise<void>
  /** Where the host would keep this session's log, if it keeps one file per session and will say so. */
  locate(header: Header): string | undefined
  /** Makes the host look at a log that we published, and throws its objection. 0.2 reads all of it and hands that back. */
  confirm(header: Header, path: string | undefined): Promise<LoadedLog | undefined>
}

interface Locating {
  locate?(header: Header): { kind: string; path: string } | undefined
}

/** DSH 0.1. */
interface WholeLogService extends Locating {
  listSnapshots(): Promise<Listed[]>
  readFrom(id: string, seq: number): Promise<{ meta: Header; events: Row[] }>
  create(header: Header): Promise<void>
  append(id: string, events: readonly Row[]): Promise<void>
  /** Private: what the host's listing calls for each log. */
  readFirstZstdLine?(path: string): Promise<string | undefined>
  readFirstLine?(path: string): Promise<string | undefined>
}

interface Handle {
  header: Header
  inheritedEventCount: number
  read(): Promise<{ events: readonly Row[] }>
  append(events: readonly Row[]): Promise<void>
  flush(): Promise<void>
  close(): Promise<void>
}

/** DSH 0.2. */
export interface HandleService extends Locating {
  list(): Promise<readonly Listed[]>
  stat(id: string): Promise<Listed | undefined>
  open(id: string, access: 'read' | 'write'): Promise<Handle>
  create(header: Header, options?: { inheritedEventCount?: number }): Promise<Handle>
}

export const usesHandles = (backend: object): backend is HandleService =>
  typeof (backend as Partial<HandleService>).open === 'function'

export function connectPersistence(ctx: HostContext): Persistence {
  const backend = requireService<WholeLogService | HandleService>(ctx, 'sessionPersistence')
  const locate = (header: Header) => {
    const location = backend.locate?.(header)
    return location?.kind === 'jsonl' ? location.path : undefined
  }
  return { locate, ...(usesHandles(backend) ? throughHandles(backend) : throughWholeLogs(backend, locate)) }
}

function throughWholeLogs(backend: WholeLogService, locate: Persistence['locate']): Omit<Persistence, 'locate'> {
  const revisionOf = async (id: string) =>
    (await backend.listSnapshots()).find(({ header }) => header.id === id)?.revision
  return {
    list: () => backend.listSnapshots(),
    revisionOf,
    async load(id) {
      const { meta, events } = await backend.readFrom(id, 0)
      return { header: meta, events }
    },
    async save({ header, events }) {
      await backend.create(header)
      await backend.append(header.id, events)
    },
    async confirm({ id }, path) {
      const reader = path?.endsWith('.zstd') ? 'readFirstZstdLine' : 'readFirstLine'
      let accepted: boolean
      if (path !== undefined && backend[reader]) {
        // The public way to have a header checked lists the whole store.
        const stored = JSON.parse((await backend[reader](path)) ?? 'null') as Header | null
        accepted = stored?.id === id && stored.version === 0 && locate(stored) === path
      } else {
        accepted = (await revisionOf(id)) !== undefined
      }
      if (!accepted) throw new Error(`DSH does not accept the log of ${id}`)
      return undefined
    },
  }
}

function throughHandles(backend: HandleService): Omit<Persistence, 'locate'> {
  async function load(id: string): Promise<LoadedLog> {
    const handle = await backend.open(id, 'read')
    try {
      const { events } = await handle.read()
      return { header: handle.header, inheritedEventCount: handle.inheritedEventCount, events }
    } finally {
      await handle.close()
    }
  }
  return {
    list: async () => [...(await backend.list())],
    revisionOf: async (id) => (await backend.stat(id))?.revision,
    load,
    async save({ header, inheritedEventCount, events }) {
      const handle = await backend.create(
        header,
        header.isSeeded ? { inheritedEventCount: inheritedEventCount ?? 0 } : {},
      )
      try {
        await handle.append(events)
        await handle.flush()
      } finally {
        await handle.close()
      }
    },
    confirm: ({ id }) => load(id),
  }
}
