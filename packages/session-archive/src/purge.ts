import type { Task } from '@dsh-housekeeping/core/http'
import { resultsOf } from '@dsh-housekeeping/core/operation'
import { deleteStored } from './archive/delete.ts'
import { FAILURE_CODE, type BulkResult, type BulkRequest } from './protocol.ts'
import type { Runtime } from './runtime.ts'
import { confirmPurged, purgeTrash } from './trash/purge.ts'
import { itemsOf } from './trash/shelf.ts'

/** `POST purge`. An id that is both in the trash and stored again loses only its trash, unless `from` says otherwise. */
export async function purge(runtime: Runtime, request: BulkRequest, task: Task): Promise<BulkResult['results']> {
  const { sessionIds, itemIds, from = itemIds && 'trash' } = request
  const ids = [...new Set(sessionIds)]
  const { deleted, purged } = await runtime.change(task, async (job) => {
    const { home, registry } = job.operation.host
    const marked = new Set(registry.archivedIds)
    const isInArchive = (id: string) => marked.has(id) && itemsOf(home, id).every(({ state }) => state === 'empty')
    const isInTrash = (id: string) => (from ? from === 'trash' : !isInArchive(id))
    const { stored, trash } = Object.groupBy(ids, (id) => (isInTrash(id) ? 'trash' : 'stored'))
    return {
      deleted: stored ? await deleteStored(job, stored, request) : [],
      purged: trash ? await purgeTrash(job, trash, request) : [],
    }
  })
  const results = new Map(
    [...resultsOf(deleted, FAILURE_CODE, ({ item }) => item.aftermath), ...(await confirmPurged(purged))].map((one) => [
      one.sessionId,
      one,
    ]),
  )
  return ids.map((id) => results.get(id)!)
}
