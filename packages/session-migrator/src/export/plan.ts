import { mapConcurrently, messageOf, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import { isSubagent } from '@dsh-housekeeping/core/session-log'
import type { ExportPlan, ExportRequest } from '../protocol.ts'
import { fitsInAPart, intoParts } from './parts.ts'
import { survey, type PlannedConversation, type SurveyContext } from './survey.ts'

export interface PlannedExport {
  createdAt: Date
  parts: PlannedConversation[][]
  leftOut: ExportPlan['leftOut']
}

function chosenIds({ sessionIds, workspaceId }: ExportRequest, { registry }: Host, catalog: Catalog): string[] {
  if (sessionIds) return [...new Set(sessionIds)]
  if (workspaceId === undefined) return catalog.ids().filter((id) => !isSubagent(catalog.listedHeader(id)))
  const workspace = registry.workspaces().find(({ id }) => id === workspaceId)
  if (!workspace)
    throw new Refusal(404, 'workspace-not-found', `There is no workspace ${workspaceId}. Choose another one.`)
  // With the members that DSH hides while the folder is missing.
  return registry.storedMembers(workspace).filter((id) => catalog.has(id))
}

/** One conversation that cannot be read does not hold up the others: it is left out, and named. */
export async function planExport(
  request: ExportRequest,
  context: SurveyContext & Pick<Task, 'progress'>,
  partBytes: number,
): Promise<PlannedExport> {
  const { host, signal, progress } = context
  const catalog = await host.store.catalog()
  const ids = chosenIds(request, host, catalog)
  const leftOut: PlannedExport['leftOut'] = []
  let completed = 0

  async function plan(sessionId: string): Promise<PlannedConversation[]> {
    await host.store.flush([sessionId, ...catalog.descendantIds(sessionId)])
    const planned = await survey(catalog.conversation(sessionId), context)
    if (fitsInAPart(planned)) return planned.blank && !request.sessionIds ? [] : [planned]
    throw new Refusal(
      413,
      'limit-exceeded',
      `${sessionId} alone is too large for a ZIP. Copy its folders from the store.`,
    )
  }

  const planned = await mapConcurrently(ids, async (sessionId) => {
    try {
      return await plan(sessionId)
    } catch (error) {
      signal.throwIfAborted()
      const message = `${sessionId} cannot be read: ${messageOf(error)}. Repair it with dsh-registry-doctor --deep.`
      const problem = error instanceof Refusal ? error : { code: 'session-unreadable', message }
      leftOut.push({ sessionId, code: problem.code, message: problem.message })
      return []
    } finally {
      progress({ stage: 'reading', percent: (100 * ++completed) / ids.length, completed, total: ids.length })
    }
  })
  const parts = intoParts(planned.flat(), partBytes)
  if (parts.length > 0) return { createdAt: new Date(), parts, leftOut }
  throw new Refusal(409, 'nothing-to-export', leftOut[0]?.message ?? 'There is no conversation to export.', { leftOut })
}
