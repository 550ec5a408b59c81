import type { Host } from '@dsh-housekeeping/core/host'
import { familyOf } from '../kinship.ts'

/** The member of the caller's conversation that is a copy of the agent it has named. Undefined if that is a member itself. */
export async function presentIdOf(host: Host, namedId: string, callerId: string): Promise<string | undefined> {
  const family = familyOf(namedId)
  if (family === undefined || host.registry.knownHeader(namedId)?.parentSession === callerId) return undefined
  const catalog = await host.store.catalog()
  const lineage = new Set([callerId])
  for (const id of lineage) if (!catalog.isRoot(id)) lineage.add(catalog.listedHeader(id)?.parentSession ?? id)
  const root = [...lineage].at(-1)!
  const members = [root, ...catalog.descendantIds(root)]
  return members.includes(namedId) ? undefined : members.find((id) => familyOf(id) === family)
}
