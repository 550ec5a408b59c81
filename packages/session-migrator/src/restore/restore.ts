import { basename } from 'node:path'
import { Refusal } from '@dsh-housekeeping/core/base'
import type { ImportContext } from '../import/context.ts'
import type { Readings } from '../import/examine.ts'
import { importChosen } from '../import/import.ts'
import { isWanted, type Plan } from '../import/plan.ts'
import { outline, preview, shownOf } from '../import/preview.ts'
import type { ConversationPreview, RestoredConversation, RestoreRequest, RestoreResult } from '../protocol.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { problemOf, quoted } from '../source/faults.ts'
import { why } from '../wording.ts'

const idOf = ({ logs }: IncomingConversation) => logs[0].header.id

/** One that is named comes although it was deleted. An id stands for each copy of that conversation in the input. */
function chooser(readings: Readings, sessionIds: readonly string[] | undefined) {
  const named = sessionIds && new Set(sessionIds)
  const known = new Set(readings.contents.conversations.map(idOf))
  const unknown = sessionIds?.find((id) => !known.has(id))
  if (unknown !== undefined) throw new Refusal(404, 'session-not-found', why('not-in-backup', { id: quoted(unknown) }))
  const isNamed = (plan: Plan, conversation: IncomingConversation) =>
    !named ||
    (plan.planned.get(conversation)?.branch.versions ?? [{ conversation }]).some((one) =>
      named.has(idOf(one.conversation)),
    )
  function isChosen(plan: Plan, conversation: IncomingConversation): boolean {
    const planned = plan.planned.get(conversation)
    return !planned || isWanted(planned) || (!!named && planned.state === 'deleted')
  }
  return (plan: Plan) => {
    const listed = shownOf(readings, plan).filter((conversation) => isNamed(plan, conversation))
    return { listed, chosen: new Set(listed.filter((conversation) => isChosen(plan, conversation))) }
  }
}

const briefly = ({ id, title, computer, folder, state, changes }: ConversationPreview) => ({
  id,
  title,
  computer,
  folder,
  state,
  changes,
})

async function rehearse(readings: Readings, request: RestoreRequest, context: ImportContext): Promise<RestoreResult> {
  const choose = chooser(readings, request.sessionIds)
  const { plan, conversations: rows, folders, extras, unreadable } = await preview(readings, context, request)
  const { listed, chosen } = choose(plan)
  const byKey = new Map(rows.map((row) => [row.key, row]))
  const workspaces = new Set(request.sessionIds ? [] : extras.emptyWorkspaces)

  function foresee(conversation: IncomingConversation): RestoredConversation {
    const row = byKey.get(conversation.key)!
    const { missing, missingSubagents, adjustments, unknownEvents, problem } = row
    const sessionId = plan.planned.get(conversation)?.branch.here?.id
    const base = { ...briefly(row), sessionId }
    if (problem) return { ...base, outcome: 'failed', problem }
    if (!chosen.has(conversation)) return { ...base, outcome: 'unchanged' }
    if (sessionId === undefined && row.waiting) return { ...base, outcome: 'waiting' }
    const losses = { missing, missingSubagents, adjustments, unknownEvents }
    if (unknownEvents.length > 0 && !request.skipUnknown && (sessionId === undefined || row.state === 'newer')) {
      const reason = why('has-unknown-events', { types: unknownEvents.join(', ') })
      return { ...base, ...losses, outcome: 'failed', problem: problemOf(new Refusal(400, 'unknown-event', reason)) }
    }
    const { destination, needs } = plan.planned.get(conversation)!
    if (destination?.grouped) workspaces.add(needs!)
    return { ...base, ...losses, outcome: sessionId === undefined ? 'added' : 'updated' }
  }

  const conversations = listed.map(foresee)
  const made = folders.filter(({ path, workspaceId }) => workspaces.has(path) && workspaceId === undefined)
  const titles = new Map(
    made.map(({ target }) => [target, plan.workspaces.wishes.get(target!)?.title ?? basename(target!)]),
  )
  const { renamedWorkspaces = [], groups = [] } = request.sessionIds ? {} : extras
  return {
    conversations,
    folders,
    unreadable,
    workspaces: [...titles.values()],
    renamedWorkspaces,
    groups,
    remarks: [],
  }
}

/** Restores with the defaults of the page. It guesses no folder, since nobody would see the guess. */
export async function restore(
  readings: Readings,
  request: RestoreRequest,
  context: ImportContext,
): Promise<RestoreResult> {
  if (request.dryRun) return rehearse(readings, request, context)
  const choose = chooser(readings, request.sessionIds)
  const pick = (plan: Plan) => [...choose(plan).chosen].map((conversation) => ({ conversation }))
  const { plan, result } = await importChosen(readings, pick, context, {
    map: request.map,
    extras: !request.sessionIds,
  })
  const { importId, workspaces, renamedWorkspaces, groups, remarks } = result
  const arrived = new Map(result.conversations.map((item) => [item.key, item]))
  const failed = new Map(result.failed.map(({ key, ...problem }) => [key, problem]))

  function tell(conversation: IncomingConversation): RestoredConversation {
    const base = { ...briefly(outline(conversation, plan)), sessionId: plan.planned.get(conversation)?.branch.here?.id }
    const [item, problem] = [arrived.get(conversation.key), failed.get(conversation.key)]
    if (problem) return { ...base, outcome: problem.code === 'workspace-missing' ? 'waiting' : 'failed', problem }
    if (!item) return { ...base, outcome: 'unchanged' }
    const { sessionId, title, updated, missing, missingSubagents, adjustments, unknownEvents } = item
    const losses = { missing, missingSubagents, adjustments, unknownEvents }
    return { ...base, ...losses, sessionId, title, outcome: updated ? 'updated' : 'added' }
  }

  return {
    conversations: choose(plan).listed.map(tell),
    folders: plan.folders.all,
    unreadable: readings.contents.faults.map(problemOf),
    ...(importId && { importId }),
    workspaces,
    renamedWorkspaces,
    groups,
    remarks,
  }
}
