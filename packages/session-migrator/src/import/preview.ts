import { isAbsolute } from 'node:path'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { ConversationPreview, FolderPreview, Preview } from '../protocol.ts'
import type { Contents, IncomingConversation, IncomingLog } from '../source/contents.ts'
import { asInputFault, problemOf } from '../source/faults.ts'
import { storedTwins, type PrintedLog } from './already-here.ts'
import { logsAtOnce, readingProgress, type ImportContext } from './context.ts'
import { Fingerprinter } from './fingerprint.ts'
import { passOver, type LogReport } from './log-pass.ts'
import { likeliestWorkspace } from './suggest.ts'
import { sumUp } from './summary.ts'

const folderOf = ({ logs }: IncomingConversation) => logs[0].header.cwd ?? ''

function outline(conversation: IncomingConversation): ConversationPreview {
  const [{ header, listing }, ...subagents] = conversation.logs
  return {
    key: conversation.key,
    id: header.id,
    title: listing?.conversation.title,
    folder: folderOf(conversation),
    createdAt: header.createdAt,
    updatedAt: header.createdAt,
    turns: 0,
    bytes: 0,
    subagents: subagents.length,
    attachments: 0,
    fork: header.parentSession !== undefined || header.isSeeded === true,
    archived: listing?.conversation.archived ?? false,
    missing: [],
    adjustments: [],
  }
}

async function examine(log: IncomingLog, context: ImportContext, onBytes: (bytes: number) => void) {
  const printer = new Fingerprinter()
  const report = await passOver(log, context, { observe: (row) => printer.add(row), onBytes })
  return { ...report, header: log.header, fingerprint: printer.finish() } satisfies LogReport & PrintedLog
}

async function describeFolder(path: string, formerTitle: string | undefined, { host }: ImportContext) {
  const workspaces = host.registry.workspaces()
  // Looking at a network path would contact a machine that the archive names.
  const isLocal = isAbsolute(path) && !/^[/\\]{2}/.test(path)
  const real = isLocal ? await resolveFolder(path).catch(() => undefined) : undefined
  return {
    path,
    workspaceId: likeliestWorkspace(real ?? path, formerTitle, workspaces),
    existsHere: real !== undefined && !workspaces.some((workspace) => workspace.path === real),
  } satisfies FolderPreview
}

/** Reads and checks everything as the import will, and writes nothing. */
export async function preview(contents: Contents, context: ImportContext): Promise<Omit<Preview, 'uploadId'>> {
  const { host, signal } = context
  const isStored = storedTwins(host, await host.store.catalog(), signal)
  const onBytes = readingProgress(contents.conversations, context, 99)
  const width = logsAtOnce(contents.conversations)
  const identities = new Map<string, string>()

  async function describe(conversation: IncomingConversation): Promise<ConversationPreview> {
    const reports = await mapConcurrently(conversation.logs, (log) => examine(log, context, onBytes), width)
    const { references, adjustments } = sumUp(reports)
    const located = await context.attachmentsOf(conversation.source).locate(references)
    // With attachments missing, it has nothing to add to a copy that lacks some too.
    if (located.some(({ missing }) => missing)) for (const { fingerprint } of reports) fingerprint.gaps = Infinity
    const { digest, updatedAt } = reports[0]!
    const prints = reports.map(({ header, fingerprint }) => `${header.createdAt} ${fingerprint.hash}`)
    identities.set(conversation.key, prints.sort().join())
    return {
      ...outline(conversation),
      title: digest.title,
      updatedAt,
      turns: digest.turns,
      bytes: reports.reduce((sum, { bytes }) => sum + bytes, 0),
      attachments: located.length,
      ...((await isStored(reports)) && { alreadyHere: 'stored' }),
      missing: located.flatMap(({ missing }) => missing ?? []),
      adjustments,
    }
  }

  const conversations = await mapConcurrently(contents.conversations, (conversation) =>
    describe(conversation).catch((error: unknown): ConversationPreview => {
      const fault = asInputFault(error)
      if (contents.conversations.length === 1 && contents.faults.length === 0) throw fault
      return { ...outline(conversation), problem: problemOf(fault) }
    }),
  )
  const seen = new Set<string | undefined>()
  for (const conversation of conversations.filter(({ problem }) => !problem)) {
    const identity = identities.get(conversation.key)
    if (seen.has(identity)) conversation.alreadyHere ??= 'repeated'
    // A later copy that has its attachments is worth more than this one.
    if (conversation.missing.length === 0) seen.add(identity)
  }
  const folders = await mapConcurrently([...Map.groupBy(contents.conversations, folderOf)], ([path, [first]]) =>
    describeFolder(path, first?.logs[0].listing?.conversation.workspace?.title, context),
  )
  return { conversations, folders, unreadable: contents.faults.map(problemOf) }
}
