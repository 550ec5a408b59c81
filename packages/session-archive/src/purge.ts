import type { Task } from '@dsh-housekeeping/core/http'
import { resultsOf } from '@dsh-housekeeping/core/operation'
import { deleteArchived } from './archive/delete.ts'
import { FAILURE_CODE, type BulkResult, type BulkRequest } from './protocol.ts'
import type { Runtime } from './runtime.ts'
import { confirmPurged, purgeTrash } from './trash/purge.ts'
import { itemsOf } from './trash/shelf.ts'

/** `POST purge`. An id that is both in the trash and stored again loses only its trash, unless `from` says otherwise. */
export async function purge(runtime: Runtime, request: BulkRequest, task: Task): Promise<BulkResult['results']> {
  const { sessionIds, itemIds, revisions, from = itemIds && 'trash' } = request
  const ids = [...new Set(sessionIds)]
  const { deleted, purged } = await runtime.change(task, async (job) => {
    const { home, registry } = job.operation.host
    const marked = new Set(registry.archivedIds)
    const isInArchive = (id: string) => marked.has(id) && itemsOf(home, id).every(({ state }) => state === 'empty')
    const { archive, trash } = Object.groupBy(ids, (id) => from ?? (isInArchive(id) ? 'archive' : 'trash'))
    return {
      deleted: archive ? await deleteArchived(job, archive, { revisions }) : [],
      purged: trash ? await purgeTrash(job, trash, itemIds && new Set(itemIds)) : [],
    }
  })
  const results = new Map(
    [...resultsOf(deleted, FAILURE_CODE), ...(await confirmPurged(purged))].map((one) => [one.sessionId, one]),
  )
  return ids.map((id) => results.get(id)!)
}
