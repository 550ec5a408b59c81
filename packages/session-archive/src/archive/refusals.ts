import { Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'

export function assertArchived(host: Host, id: string): void {
  if (host.registry.archivedIds.includes(id)) return
  throw new Refusal(409, 'not-archived', `${id} is not archived. Reload the list, or archive it first.`)
}

export const logMissing = (id: string): Refusal =>
  new Refusal(409, 'log-missing', `The log of ${id} is gone. Put it back, or delete the row permanently to clear it.`)
