import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, StoredSession } from '@dsh-housekeeping/core/host'
import type { NewSession, Operation } from '@dsh-housekeeping/core/operation'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { IncomingConversation } from '../source/contents.ts'
import { folderWaits, type Arrival } from './arrivals.ts'
import type { Located } from './attachments.ts'
import { logsAtOnce, readingProgress, type ImportContext } from './context.ts'
import { folderOf } from './folders.ts'
import { assignIds, stemOf, takenIds } from './ids.ts'
import { asNewSessions, remappingOf, restageIfNeeded, stageLog, type StagedLog, type Staging } from './stage.ts'
import { sumUp } from './summary.ts'
import { copyCompanions, restageStored } from './update.ts'

export interface StagedConversation {
  arrival: Arrival
  rootId: string
  staging: Staging
  /** Those of the input that are written. */
  logs: StagedLog[]
  located: Located[]
  /** The sessions here that are replaced, and the copies of those among them that the input does not replace. */
  leaving: StoredSession[]
  restaged: NewSession[]
}

export interface StageOptions {
  /** When set, a missing attachment is refused with this advice. Otherwise a line of text takes its place. */
  refuseMissing?: Reason | undefined
  /** Hears of a conversation that cannot come. Without it, that stops them all. */
  onFault?: ((conversation: IncomingConversation, fault: Refusal) => void) | undefined
}

const logsToWrite = ({ conversation, update }: Arrival) =>
  conversation.logs.filter(({ header }) => update?.ahead.has(stemOf(header.id)) ?? true)

/** Unloads the logs here that an update changes, and writes those anew that only get another folder or title. */
async function stageStored(arrival: Arrival, staging: Staging, catalog: Catalog) {
  const { operation, to, title } = staging
  const { here, ahead, changes } = arrival.update!
  const tree = [catalog.get(here.id)!, ...catalog.descendants(here.id)]
  const from = tree[0]!.header.cwd
  const isReplaced = ({ header }: StoredSession) => here.ids.includes(header.id) && ahead.has(stemOf(header.id))
  const isRenamed = ({ header }: StoredSession) => header.id === here.id && changes.includes('renamed')
  const changing = tree.filter((session) => from !== to || isReplaced(session) || isRenamed(session))
  if (changing.length > 0 || ahead.size > 0 || arrival.archived) await operation.host.assertIdle(tree)
  await operation.hold(changing)
  // Unloading writes out what the host still had.
  const leaving = changing.flatMap(({ header }) => catalog.get(header.id) ?? []).filter(({ file }) => file)
  const remapping = from === to ? undefined : remappingOf({ ids: new Map(), from, to })
  const restaged = await mapConcurrently(
    leaving.filter((session) => !isReplaced(session)),
    (session) => restageStored(operation, session, { remapping, title: isRenamed(session) ? title : undefined }),
  )
  return { leaving, restaged }
}

/** Checks each conversation, and writes it for its new place, where the host does not see it yet. */
export async function stageAll(
  operation: Operation,
  arrivals: readonly Arrival[],
  catalog: Catalog,
  context: ImportContext,
  { refuseMissing, onFault }: StageOptions,
): Promise<StagedConversation[]> {
  const conversations = arrivals.map(({ conversation }) => conversation)
  const idsFor = assignIds(arrivals, await takenIds(catalog, context.host.home))
  const onBytes = readingProgress(arrivals.flatMap(logsToWrite), context, 80)

  async function stage(arrival: Arrival): Promise<StagedConversation> {
    const { conversation, destination, update, title } = arrival
    const { id, cwd: from } = conversation.logs[0].header
    const to = destination?.folder ?? catalog.listedHeader(update!.here.id)?.cwd
    if (to === undefined) throw folderWaits(folderOf(conversation))
    const ids = idsFor(conversation)
    const replacing = new Map(update?.here.ids.map((member) => [member, catalog.listedHeader(member)!]))
    const staging = { operation, context, ids, from, to, title, replacing, ratings: update?.ratings }
    const stored = update ? await stageStored(arrival, staging, catalog) : { leaving: [], restaged: [] }
    const write = (log: StagedLog['log']) => stageLog(log, staging, { onBytes })
    const logs = await mapConcurrently(logsToWrite(arrival), write, logsAtOnce(conversations))
    const attachments = context.attachmentsOf(conversation.source)
    const located = await attachments.locate(sumUp(logs.map(({ report }) => report)).references)
    if (refuseMissing !== undefined) await attachments.assertComplete(located, refuseMissing)
    return { arrival, rootId: ids.get(id) ?? id, staging, logs, located, ...stored }
  }

  const staged = await mapConcurrently(arrivals, (arrival) =>
    stage(arrival).catch((error: unknown) => {
      if (!onFault || !(error instanceof Refusal) || ![400, 409].includes(error.status)) throw error
      onFault(arrival.conversation, error)
    }),
  )
  return staged.filter((item) => item !== undefined)
}

export async function saveAttachments(
  staged: readonly StagedConversation[],
  context: ImportContext,
  { refuseMissing }: StageOptions,
): Promise<void> {
  const total = staged.reduce((sum, { located }) => sum + located.length, 0)
  let completed = 0
  const onSaved = () =>
    context.progress({ stage: 'attachments', percent: 80 + (10 * ++completed) / total, completed, total })
  await mapConcurrently(staged, async (item) => {
    const attachments = context.attachmentsOf(item.arrival.conversation.source)
    const replacements = await attachments.save(item.located, onSaved)
    if (refuseMissing !== undefined) await attachments.assertComplete(item.located, refuseMissing)
    item.logs = await mapConcurrently(item.logs, (log) => restageIfNeeded(log, item.staging, replacements))
  })
}

/** All that the conversation adds to the store, its root first. */
export async function sessionsOf(item: StagedConversation, context: ImportContext): Promise<NewSession[]> {
  const { rootId, logs, restaged, leaving } = item
  const sessions = [...(await asNewSessions(logs, context)), ...restaged]
  for (const old of leaving) {
    const { content } = sessions.find(({ header }) => header.id === old.header.id)!
    await copyCompanions(old, content as string)
  }
  return sessions.sort((left, right) => Number(right.header.id === rootId) - Number(left.header.id === rootId))
}
