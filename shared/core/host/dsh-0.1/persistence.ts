import type { Header } from '../../session-log/header.ts'
import type { Row } from '../../session-log/rows.ts'
import { requireService, type HostContext } from '../context.ts'
import { locateIn, type Listed, type Locating, type Persistence } from '../persistence.ts'

interface WholeLogService extends Locating {
  listSnapshots(): Promise<Listed[]>
  readFrom(id: string, seq: number): Promise<{ meta: Header; events: Row[] }>
  create(header: Header): Promise<void>
  append(id: string, events: readonly Row[]): Promise<void>
  /** Private: what the host's listing calls for each log. */
  readFirstZstdLine?(path: string): Promise<string | undefined>
  readFirstLine?(path: string): Promise<string | undefined>
}

export function persistence(ctx: HostContext): Persistence {
  const backend = requireService<WholeLogService>(ctx, 'sessionPersistence')
  const locate = (header: Header) => locateIn(backend, header)
  const revisionOf = async (id: string) =>
    (await backend.listSnapshots()).find(({ header }) => header.id === id)?.revision
  return {
    locate,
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
