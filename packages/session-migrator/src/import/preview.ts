import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { ConversationPreview, Preview } from '../protocol.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { problemOf } from '../source/faults.ts'
import { readingProgress, type ImportContext } from './context.ts'
import type { Readings } from './examine.ts'
import { folderOf, isGrouped } from './folders.ts'
import { isWanted, makePlan, type Plan, type PlanOptions } from './plan.ts'
import { sumUp } from './summary.ts'
import { extrasOf } from './workspaces.ts'

/** All that is known of it without reading its logs. */
export function outline(conversation: IncomingConversation, { planned, folders }: Plan): ConversationPreview {
  const { key, logs, about, source } = conversation
  const [{ header }] = logs
  const plan = planned.get(conversation)
  const isHere = plan?.branch.here !== undefined
  const isAdded = plan !== undefined && !isHere && plan.state !== 'repeated'
  return {
    key,
    id: header.id,
    title: (plan && isWanted(plan) && plan.title?.title) || about?.title,
    folder: isAdded ? plan.needs! : folderOf(conversation),
    grouped: isGrouped((isAdded && plan.placeOf) || conversation),
    computer: source.origin?.computer?.name,
    createdAt: header.createdAt,
    updatedAt: header.createdAt,
    turns: 0,
    bytes: 0,
    subagents: logs.length - 1,
    attachments: 0,
    fork: header.parentSession !== undefined || header.isSeeded === true,
    archived: (isAdded ? plan.archived : about?.archived) ?? false,
    state: plan?.state ?? 'new',
    changes: plan?.changes ?? [],
    wanted: plan !== undefined && isWanted(plan),
    waiting: isAdded ? !plan.destination : folders.destinationOf(conversation) === undefined,
    movedTo: isHere && plan.state !== 'repeated' && !plan.destination ? plan.needs : undefined,
    deletedOn: plan?.deletedOn,
    missing: [],
    missingSubagents: 0,
    adjustments: [],
    unknownEvents: [],
  }
}

/** A backup holds each computer's copy of a conversation. Only the one that has gone furthest is worth a row. */
export const shownOf = ({ contents }: Readings, { planned }: Plan): IncomingConversation[] =>
  contents.conversations.filter((one) => !contents.isBackup || planned.get(one)?.state !== 'repeated')

/** Reads and checks everything as the import will, and writes nothing. */
export async function preview(
  readings: Readings,
  context: ImportContext,
  options: Pick<PlanOptions, 'map' | 'guess'>,
): Promise<Omit<Preview, 'uploadId'> & { plan: Plan }> {
  const { contents } = readings
  const logs = contents.conversations.flatMap((conversation) => conversation.logs)
  const onBytes = readingProgress(logs, context, 99)
  const plan = await makePlan(readings, context, { ...options, onBytes })

  async function describe(conversation: IncomingConversation): Promise<ConversationPreview> {
    const row = outline(conversation, plan)
    const { facts } = conversation.about ?? {}
    if (facts && (row.state === 'same' || row.state === 'older'))
      return { ...row, ...facts, updatedAt: Math.max(facts.updatedAt, row.createdAt) }
    const examined = await readings.examine(conversation, context, { onBytes })
    if (examined.fault) {
      const title = row.title ?? examined.title
      if (contents.conversations.length === 1 && contents.faults.length === 0) throw examined.fault
      return { ...row, title, wanted: false, problem: problemOf(examined.fault) }
    }
    const { reports, located } = examined
    const { references: _, ...losses } = sumUp(reports)
    const { digest, updatedAt } = reports[0]!
    return {
      ...row,
      ...losses,
      title: row.changes.includes('renamed') || row.state === 'newer' ? row.title : digest.title,
      updatedAt,
      turns: digest.turns,
      bytes: reports.reduce((sum, { bytes }) => sum + bytes, 0),
      attachments: located.length,
      missing: located.flatMap(({ missing }) => missing ?? []),
    }
  }

  return {
    plan,
    conversations: await mapConcurrently(shownOf(readings, plan), describe),
    folders: plan.folders.all,
    extras: extrasOf(plan.workspaces),
    unreadable: contents.faults.map(problemOf),
  }
}
