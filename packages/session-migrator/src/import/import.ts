import { mapConcurrently, messageOf, reasonOf, Refusal, report } from '@dsh-housekeeping/core/base'
import type { Catalog, Workspace } from '@dsh-housekeeping/core/host'
import { eraseUnusedAttachments } from '@dsh-housekeeping/core/operation/erasure'
import { operate, stagingAreas, type Change, type JournalEntry, type Operation } from '@dsh-housekeeping/core/operation'
import type { Placement } from '@dsh-housekeeping/core/registry'
import { PLUGIN, type FolderMap, type ImportedConversation, type ImportResult } from '../protocol.ts'
import { Ledger } from '../restore/marks.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { problemOf } from '../source/faults.ts'
import { arrivalOf, keepMarks, type Arrival, type Choice } from './arrivals.ts'
import { titleIn } from './carry.ts'
import type { ImportContext } from './context.ts'
import type { Readings } from './examine.ts'
import { makePlan, type Plan } from './plan.ts'
import { saveAttachments, sessionsOf, stageAll, type StagedConversation, type StageOptions } from './stage-all.ts'
import { refusedByHost } from './stage.ts'
import { sumUp } from './summary.ts'
import { assertAsCompared, dropOldReplaced, keepingPlaces } from './update.ts'
import {
  bringGroups,
  bringWorkspaces,
  keepWorkspaces,
  takeBackWorkspaces,
  withoutExtras,
  type WorkspaceChanges,
  type WorkspacePlan,
} from './workspaces.ts'

export const IMPORT_KIND = 'import'

export interface Job extends StageOptions {
  arrivals: readonly Arrival[]
  catalog: Catalog
  workspaces: WorkspacePlan
  /** Notes in the ledger what has arrived. It runs twice: to learn what an Undo must put back, and after the commit. */
  keep: (ledger: Ledger, arrived: ReadonlyMap<IncomingConversation, [Arrival, string]>) => void
  /** Refuses if the conversation that an arrival updates has changed. */
  verify?: (arrival: Arrival) => Promise<void>
}

function describe(
  item: StagedConversation,
  { host }: ImportContext,
  ownerId: string | undefined,
): ImportedConversation {
  const { arrival, rootId, logs, located } = item
  const { conversation, update, title, archived } = arrival
  const { id } = conversation.logs[0].header
  const root = logs.find(({ header }) => header.id === rootId)
  const { references: _, ...losses } = sumUp(
    logs.map((staged) => staged.report),
    update ? Infinity : logs.length,
  )
  return {
    key: conversation.key,
    sessionId: rootId,
    originalSessionId: id,
    title: root?.report.digest.title ?? title?.title ?? titleIn(update?.here.histories),
    workspaceId: ownerId,
    archived: archived ?? host.registry.archivedIds.includes(rootId),
    cloned: !update && rootId !== id,
    subagents: conversation.logs.length - 1,
    updated: update !== undefined,
    changes: update?.changes ?? [],
    missing: located.flatMap(({ missing }) => missing ?? []),
    ...losses,
  }
}

/** Each joins its workspace at the top, so the last of the input's order goes first, or else the oldest. */
function placementsOf(staged: readonly StagedConversation[], workspaces: ReadonlyMap<string, Workspace>): Placement[] {
  const origins = new Set(staged.map(({ arrival }) => arrival.conversation.source.origin))
  const lists = [...origins].flatMap((origin) => origin?.workspaces ?? [])
  const ranks = new Map(lists.flatMap(({ sessionIds }) => sessionIds.map((id, index) => [id, index] as const)))
  const rankOf = ({ arrival }: StagedConversation) => ranks.get(arrival.conversation.logs[0].header.id) ?? -1
  const timeOf = ({ logs }: StagedConversation) => logs[0]?.report.updatedAt ?? 0
  return staged
    .toSorted((left, right) => rankOf(right) - rankOf(left) || timeOf(left) - timeOf(right))
    .map(({ rootId, arrival: { destination, archived, pinned } }) => ({
      sessionId: rootId,
      ...(destination && { workspaceId: destination.grouped ? workspaces.get(destination.folder)!.id : null }),
      ...(archived !== undefined && { archived }),
      ...(pinned !== undefined && { pinned }),
    }))
}

/** DSH 0.2 has the last word on a log. Its objection names the session, which leads back to the entry. */
function blame(error: unknown, staged: readonly StagedConversation[]): [StagedConversation, Refusal] | undefined {
  if (!/^Session(Format\w*|Persistence(Corruption|NotFound))Error$/.test((error as Error).name)) return undefined
  const all = staged.flatMap((item) => item.logs.map((log) => ({ item, ...log })))
  // One id can be the beginning of another.
  const named = all.filter(({ header }) => messageOf(error).includes(header.id))
  const [culprit] = named.length > 0 ? named.sort((left, right) => right.header.id.length - left.header.id.length) : all
  return culprit && [culprit.item, refusedByHost(culprit.log, error)]
}

function resultOf(staged: readonly StagedConversation[], context: ImportContext) {
  const workspaces = context.host.registry.workspaces()
  const owners = new Map(workspaces.flatMap((workspace) => workspace.sessionIds.map((id) => [id, workspace.id])))
  const conversations = staged.map((item) => describe(item, context, owners.get(item.rootId)))
  const logs = staged.flatMap((item) => item.logs)
  const [first] = conversations
  return {
    rootSessionId: first?.sessionId,
    originalRootSessionId: first?.originalSessionId,
    sessionIds: logs.map(({ header }) => header.id),
    workspaceId: first?.workspaceId,
    workspacePath: staged[0]?.staging.to,
    attachmentCount: staged.flatMap(({ located }) => located).filter(({ missing }) => !missing).length,
    cloned: conversations.some(({ cloned }) => cloned),
    idMap: Object.fromEntries(logs.map(({ log, header }) => [log.header.id, header.id])),
    conversations,
  }
}

/** Makes one change of the job. A conversation that is at fault is left out, if the job allows; the rest comes whole. */
export async function carryOut(
  operation: Operation,
  job: Job,
  context: ImportContext,
): Promise<Omit<ImportResult, 'failed'>> {
  const { host, signal, progress } = context
  const changes: WorkspaceChanges = { made: [], renamed: [] }
  const keepAt = keepingPlaces(host.home)
  let staged: StagedConversation[] = []
  let workspaces = new Map<string, Workspace>()

  function keep(ledger: Ledger): Ledger {
    job.keep(ledger, new Map(staged.map(({ arrival, rootId }) => [arrival.conversation, [arrival, rootId]])))
    keepWorkspaces(ledger, job.workspaces, workspaces)
    return ledger
  }

  async function commit(added: ReadonlyMap<StagedConversation, Change['add']>): Promise<JournalEntry | undefined> {
    if (staged.length + changes.made.length + changes.renamed.length === 0) return undefined
    const { overwritten } = keep(await Ledger.read(host.home))
    const note = { ...changes, overwritten, hasGroups: job.workspaces.groups.length > 0 }
    const replacing = staged.filter(({ leaving }) => leaving.length > 0)
    let verified: Promise<unknown> | undefined
    try {
      return await operation.apply({
        kind: IMPORT_KIND,
        remove: staged.flatMap(({ leaving }) => leaving.map((old) => ({ ...old, keepAt: keepAt(old.header.id) }))),
        add: staged.flatMap((item) => added.get(item)!),
        placements: placementsOf(staged, workspaces),
        // A change that archives asks again later, when the logs are the new ones.
        verify: () => (verified ??= mapConcurrently(replacing, async ({ arrival }) => job.verify?.(arrival))),
        ...(!host.limits.remove && { history: { sources: [], note } }),
      })
    } catch (error) {
      const [culprit, fault] = blame(error, staged) ?? []
      // A store without files keeps what it was given, so there the others cannot be tried again.
      if (!host.store.files && !culprit && !(error instanceof Refusal) && !signal.aborted)
        throw new Refusal(500, 'import-incomplete', reasonOf(error))
      if (!culprit || !job.onFault || host.limits.remove || operation.commits > 0) throw fault ?? error
      job.onFault(culprit.arrival.conversation, fault!)
      staged = staged.filter((item) => item !== culprit)
      return commit(added)
    }
  }

  /** Erases what was stored for conversations that did not come after all. */
  async function dropAttachments() {
    const sources = new Set(job.arrivals.map(({ conversation }) => conversation.source))
    const ids = [...sources].flatMap((source) => [...context.attachmentsOf(source).stored])
    const ignoring = stagingAreas(host.home, host.store.files?.root)
    await eraseUnusedAttachments(operation, ids, { ignoring }).catch((error: unknown) =>
      report('left attachments behind', error),
    )
  }

  let entry: JournalEntry | undefined
  try {
    progress({ stage: 'parsing', percent: 0 })
    staged = await stageAll(operation, job.arrivals, job.catalog, context, job)
    progress({ stage: 'validated', percent: 80 })
    await saveAttachments(staged, context, job)
    const added = new Map(
      await mapConcurrently(staged, async (item) => [item, await sessionsOf(item, context)] as const),
    )
    const folders = staged.flatMap(({ arrival: { destination } }) => (destination?.grouped ? destination.folder : []))
    signal.throwIfAborted()
    workspaces = await bringWorkspaces(host, folders, job.workspaces, changes)
    const total = [...added.values()].flat().length
    progress({ stage: 'sessions', percent: 90, completed: 0, total })
    entry = await commit(added)
    if (staged.length < added.size) await dropAttachments()
    progress({ stage: 'sessions', percent: 100, completed: total, total })
  } catch (error) {
    if (operation.commits > 0) throw error
    await takeBackWorkspaces(host, changes).catch((cause: unknown) => report('could not take a workspace back', cause))
    await dropAttachments()
    throw error
  }

  // The conversations have arrived, so nothing from here on may fail the import.
  const groups = await bringGroups(context.ctx, job.workspaces)
  await Ledger.update(host.home, (ledger) => {
    keep(ledger)
    for (const name of groups.known) ledger.keepGroup(name)
  }).catch((error: unknown) => report('could not note what was imported', error))
  await dropOldReplaced(host.home).catch((error: unknown) => report('could not drop replaced logs', error))
  return {
    ...resultOf(staged, context),
    ...(entry?.history && { importId: entry.id }),
    workspaces: host.registry.workspaces().flatMap(({ id, title }) => (changes.made.includes(id) ? title : [])),
    renamedWorkspaces: changes.renamed.map(({ from, to }) => ({ from, to })),
    groups: groups.added,
    remarks: groups.remarks,
  }
}

export interface ImportOptions {
  map?: FolderMap | undefined
  guess?: boolean
  extras?: boolean | undefined
}

/** Compares the input with this home once more, under its lock, and brings what `choose` picks of it. */
export function importChosen(
  readings: Readings,
  choose: (plan: Plan) => Choice[],
  context: ImportContext,
  { map = {}, guess = false, extras }: ImportOptions,
): Promise<{ plan: Plan; result: ImportResult; faults: Refusal[] }> {
  const { host, signal } = context
  return operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    const plan = await makePlan(readings, context, { map, guess })
    const faults = new Map<IncomingConversation, Refusal>()
    const onFault = (conversation: IncomingConversation, fault: Refusal) => void faults.set(conversation, fault)
    const arrivals = choose(plan).flatMap((choice) => {
      try {
        return arrivalOf(choice, plan) ?? []
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        onFault(choice.conversation, error)
        return []
      }
    })
    const job: Job = {
      arrivals,
      catalog: plan.catalog,
      workspaces: extras ? plan.workspaces : withoutExtras(plan.workspaces),
      onFault,
      verify: ({ update }) => assertAsCompared(update!.here, readings, plan.catalog, context),
      keep(ledger, arrived) {
        keepMarks(ledger, plan, arrived, host.registry.canPin)
        ledger.keepFolders(plan.folders.toRemember)
      },
    }
    const done = await carryOut(operation, job, context)
    const failed = [...faults].map(([{ key }, fault]) => ({ key, ...problemOf(fault) }))
    return { plan, result: { ...done, failed }, faults: [...faults.values()] }
  })
}
