import type { Header } from '../../session-log/header.ts'
import type { Row } from '../../session-log/rows.ts'
import { requireService, type HostContext } from '../context.ts'
import { locateIn, type Listed, type LoadedLog, type Locating, type Persistence } from '../persistence.ts'

interface Handle {
  header: Header
  inheritedEventCount: number
  read(): Promise<{ events: readonly Row[] }>
  append(events: readonly Row[]): Promise<void>
  flush(): Promise<void>
  close(): Promise<void>
}

export interface HandleService extends Locating {
  list(): Promise<readonly Listed[]>
  stat(id: string): Promise<Listed | undefined>
  open(id: string, access: 'read' | 'write'): Promise<Handle>
  create(header: Header, options?: { inheritedEventCount?: number }): Promise<Handle>
}

export function persistence(ctx: HostContext): Persistence {
  const backend = requireService<HandleService>(ctx, 'sessionPersistence')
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
    locate: (header) => locateIn(backend, header),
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
