import { mapConcurrently, messageOf } from '@dsh-housekeeping/core/base'
import type { Host, Workspace } from '@dsh-housekeeping/core/host'
import { operate, type Operation } from '@dsh-housekeeping/core/operation'
import type { Placement } from '@dsh-housekeeping/core/registry'
import { PLUGIN, type ImportedConversation, type ImportResult } from '../protocol.ts'
import type { IncomingConversation } from '../source/contents.ts'
import type { Located } from './attachments.ts'
import { logsAtOnce, readingProgress, type ImportContext } from './context.ts'
import { assignIds, takenIds } from './ids.ts'
import { asNewSessions, refusedByHost, restageIfNeeded, stageLog, type StagedLog, type Staging } from './stage.ts'
import { sumUp } from './summary.ts'

export const IMPORT_KIND = 'import'

export interface Choice {
  conversation: IncomingConversation
  /** A real path. If it is no workspace yet, it becomes one once everything has been checked. */
  folder: string
}

export interface ImportOptions {
  /** When set, a missing attachment is refused with this advice. Otherwise a line of text takes its place. */
  refuseMissing?: string | undefined
}

interface StagedConversation {
  conversation: IncomingConversation
  staging: Staging
  logs: StagedLog[]
  located: Located[]
}

async function stageAll(
  operation: Operation,
  choices: readonly Choice[],
  context: ImportContext,
  { refuseMissing }: ImportOptions,
): Promise<StagedConversation[]> {
  const { host } = context
  const conversations = choices.map(({ conversation }) => conversation)
  const idsFor = assignIds(conversations, await takenIds(await host.store.catalog(), host.home))
  const onBytes = readingProgress(conversations, context, 80)
  return mapConcurrently(choices, async ({ conversation, folder }) => {
    const staging = { operation, context, ids: idsFor(conversation), from: conversation.logs[0].header.cwd, to: folder }
    const logs = await mapConcurrently(
      conversation.logs,
      (log) => stageLog(log, staging, { onBytes }),
      logsAtOnce(conversations),
    )
    const attachments = context.attachmentsOf(conversation.source)
    const located = await attachments.locate(sumUp(logs.map(({ report }) => report)).references)
    if (refuseMissing !== undefined) await attachments.assertComplete(located, refuseMissing)
    return { conversation, staging, logs, located }
  })
}

async function saveAttachments(staged: readonly StagedConversation[], context: ImportContext): Promise<void> {
  const total = staged.reduce((sum, { located }) => sum + located.length, 0)
  let completed = 0
  const onSaved = () =>
    context.progress({ stage: 'attachments', percent: 80 + (10 * ++completed) / total, completed, total })
  await mapConcurrently(staged, async (item) => {
    const replacements = await context.attachmentsOf(item.conversation.source).save(item.located, onSaved)
    item.logs = await mapConcurrently(item.logs, (log) => restageIfNeeded(log, item.staging, replacements))
  })
}

function describe({ conversation, logs, located }: StagedConversation, workspace: Workspace): ImportedConversation {
  const { log, header, report } = logs[0]!
  return {
    key: conversation.key,
    sessionId: header.id,
    originalSessionId: log.header.id,
    title: report.digest.title,
    workspaceId: workspace.id,
    archived: log.listing?.conversation.archived ?? false,
    cloned: header.id !== log.header.id,
    subagents: logs.length - 1,
    missing: located.flatMap(({ missing }) => missing ?? []),
    adjustments: sumUp(logs.map((staged) => staged.report)).adjustments,
  }
}

/** Each joins its workspace at the top, so the oldest goes first. */
function placementsOf(staged: readonly StagedConversation[], workspaces: ReadonlyMap<string, Workspace>): Placement[] {
  return staged
    .map(({ logs }) => logs[0]!)
    .sort((left, right) => left.report.updatedAt - right.report.updatedAt)
    .map(({ log, header }) => ({
      sessionId: header.id,
      workspaceId: workspaces.get(header.cwd!)!.id,
      archived: log.listing?.conversation.archived ?? false,
      pinned: log.listing?.conversation.pinned ?? false,
    }))
}

/** Runs `work` with a workspace for each folder, and takes back those that it made if `work` fails. */
async function withWorkspaces<Result>(
  { registry }: Host,
  folders: readonly string[],
  work: (workspaces: ReadonlyMap<string, Workspace>) => Promise<Result>,
): Promise<Result> {
  const workspaces = new Map(registry.workspaces().map((workspace) => [workspace.path, workspace]))
  const made: Workspace[] = []
  try {
    for (const folder of folders) {
      if (workspaces.has(folder)) continue
      made.push(await registry.createWorkspace(folder))
      workspaces.set(folder, made.at(-1)!)
    }
    return await work(workspaces)
  } catch (error) {
    for (const { id, sessionIds } of made) if (sessionIds.length === 0) await registry.removeWorkspace(id)
    throw error
  }
}

/** DSH 0.2 has the last word on a log. Its objection names the session, which leads back to the entry. */
function blame(error: unknown, logs: readonly StagedLog[]): unknown {
  if (!/^Session(Format\w*|Persistence(Corruption|NotFound))Error$/.test((error as Error).name)) return error
  const culprit = logs.find(({ header }) => messageOf(error).includes(header.id))
  return refusedByHost((culprit ?? logs[0]!).log, error)
}

/** Imports the chosen conversations as one change: all of them, or none. */
export function importConversations(
  choices: readonly Choice[],
  context: ImportContext,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const { host, signal, progress } = context
  return operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    progress({ stage: 'parsing', percent: 0 })
    const staged = await stageAll(operation, choices, context, options)
    progress({ stage: 'validated', percent: 80 })
    await saveAttachments(staged, context)
    const add = (await mapConcurrently(staged, ({ logs }) => asNewSessions(logs, context))).flat()
    const logs = staged.flatMap((item) => item.logs)

    const folders = choices.map(({ folder }) => folder)
    return withWorkspaces(host, folders, async (workspaces) => {
      const total = logs.length
      signal.throwIfAborted()
      progress({ stage: 'sessions', percent: 90, completed: 0, total })
      const history = host.limits.remove ? undefined : { sources: [], note: {} }
      const entry = await operation
        .apply({ kind: IMPORT_KIND, add, placements: placementsOf(staged, workspaces), history })
        .catch((error: unknown) => Promise.reject(blame(error, logs)))
      progress({ stage: 'sessions', percent: 100, completed: total, total })

      const conversations = staged.map((item) => describe(item, workspaces.get(item.staging.to)!))
      const first = conversations[0]!
      return {
        rootSessionId: first.sessionId,
        originalRootSessionId: first.originalSessionId,
        sessionIds: logs.map(({ header }) => header.id),
        workspaceId: first.workspaceId,
        workspacePath: folders[0]!,
        attachmentCount: staged.flatMap(({ located }) => located).filter(({ missing }) => !missing).length,
        cloned: conversations.some(({ cloned }) => cloned),
        idMap: Object.fromEntries(logs.map(({ log, header }) => [log.header.id, header.id])),
        ...(history && { importId: entry.id }),
        conversations,
      }
    })
  })
}
