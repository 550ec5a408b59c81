import { Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { isSubagent, LogDamage, type Header } from '@dsh-housekeeping/core/session-log'
import { startsWith, type Fingerprint } from './fingerprint.ts'

export interface PrintedLog {
  header: Header
  fingerprint: Fingerprint
}

/** Tells whether the store holds a conversation already, under any id and in any workspace. Copies keep `createdAt`. */
export function storedTwins(host: Host, catalog: Catalog, signal: AbortSignal) {
  const createdAt = (id: string) => catalog.listedHeader(id)?.createdAt
  const roots = catalog.ids().filter((id) => !isSubagent(catalog.listedHeader(id)))
  const rootsByAge = Map.groupBy(roots, createdAt)

  async function holds(id: string, { fingerprint }: PrintedLog): Promise<boolean> {
    try {
      await host.store.flush([id])
      const session = catalog.get(id)
      return session !== undefined && (await startsWith(host.store.read(session, signal), fingerprint))
    } catch (error) {
      // A damaged copy is no reason to skip a sound one.
      if (error instanceof LogDamage || error instanceof Refusal) return false
      if (/^Session\w+Error$/.test((error as Error).name)) return false
      throw error
    }
  }

  async function holdsAll(rootId: string, logs: readonly PrintedLog[]): Promise<boolean> {
    const members = Map.groupBy([rootId, ...catalog.descendantIds(rootId)], createdAt)
    for (const log of logs) {
      let found = false
      for (const id of members.get(log.header.createdAt) ?? []) found ||= await holds(id, log)
      if (!found) return false
    }
    return true
  }

  return async (logs: readonly PrintedLog[]): Promise<boolean> => {
    for (const id of rootsByAge.get(logs[0]?.header.createdAt) ?? []) if (await holdsAll(id, logs)) return true
    return false
  }
}
