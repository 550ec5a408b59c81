import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import { unreadable, type Catalog, type Host, type HostContext } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import { problemOf } from '../source/faults.ts'
import { fitsInAPart, intoParts } from './parts.ts'
import type { ExportPlan, ExportRequest } from './protocol.ts'
import { settingOf, type Setting } from './setting.ts'
import { survey, type PlannedConversation, type SurveyContext } from './survey.ts'
import { why } from './wording.ts'

export interface PlannedExport {
  createdAt: Date
  parts: PlannedConversation[][]
  setting: Setting
  leftOut: ExportPlan['leftOut']
  flawed: ExportPlan['leftOut']
}

function chosenIds({ sessionIds, workspaceId }: ExportRequest, { registry }: Host, catalog: Catalog): string[] {
  if (sessionIds) return [...new Set(sessionIds)]
  if (workspaceId === undefined) return catalog.ids().filter((id) => catalog.isRoot(id))
  const workspace = registry.workspaces().find(({ id }) => id === workspaceId)
  if (!workspace) throw new Refusal(404, 'workspace-not-found', why('export-no-workspace', { id: workspaceId }))
  // With the members that DSH hides while the folder is missing.
  return registry.storedMembers(workspace).filter((id) => catalog.has(id) && catalog.isRoot(id))
}

/** One conversation that cannot be read does not hold up the others: it is left out, and named. */
export async function planExport(
  request: ExportRequest,
  context: SurveyContext & Pick<Task, 'progress'> & { ctx: HostContext },
  partBytes: number,
): Promise<PlannedExport> {
  const { host, signal, progress } = context
  const catalog = await host.store.catalog()
  const ids = chosenIds(request, host, catalog)
  const leftOut: PlannedExport['leftOut'] = []
  const flawed: PlannedExport['flawed'] = []
  let completed = 0

  async function plan(sessionId: string): Promise<PlannedConversation[]> {
    await host.store.flush([sessionId, ...catalog.descendantIds(sessionId)])
    const planned = await survey(catalog.conversation(sessionId), context).catch((error: unknown) =>
      Promise.reject(unreadable(sessionId, error)),
    )
    const { fault, blank } = planned
    if (!fitsInAPart(planned)) throw new Refusal(413, 'limit-exceeded', why('export-too-large', { id: sessionId }))
    if (!fault) return blank && !request.sessionIds ? [] : [planned]
    // It goes in all the same: the export may become its only copy.
    flawed.push({
      sessionId,
      ...problemOf(new Refusal(409, 'invalid-log', why('export-flawed', { id: sessionId, fault }))),
    })
    return [planned]
  }

  const planned = await mapConcurrently(ids, async (sessionId) => {
    try {
      return await plan(sessionId)
    } catch (error) {
      signal.throwIfAborted()
      leftOut.push({ sessionId, ...problemOf(error instanceof Refusal ? error : unreadable(sessionId, error)) })
      return []
    } finally {
      progress({ stage: 'reading', percent: (100 * ++completed) / ids.length, completed, total: ids.length })
    }
  })
  const parts = intoParts(planned.flat(), partBytes)
  if (parts.length > 0) {
    const isEverything = !request.sessionIds && request.workspaceId === undefined
    const setting = await settingOf(context.ctx, host, parts.flat(), isEverything)
    return { createdAt: new Date(), parts, setting, leftOut, flawed }
  }
  throw new Refusal(409, 'nothing-to-export', leftOut[0]?.reason ?? leftOut[0]?.message ?? why('export-nothing'), {
    leftOut,
  })
}
