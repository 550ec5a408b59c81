// What goes into an export, found by one read of each log. A ZIP's entries have to be known before it is streamed.
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { sizeOf, type AttachmentStore, type Host, type StoredSession, type Tree } from '@dsh-housekeeping/core/host'
import {
  attachmentsOf,
  encodeId,
  headerLine,
  isPacked,
  isSubagent,
  LogDigest,
  logFileName,
  NEWLINE,
  parseRow,
  type AttachmentBlock,
} from '@dsh-housekeeping/core/session-log'
import { headerFault, LogVerdict, type Fault, type SessionModule } from '@dsh-housekeeping/core/verdict'
import { because, type Reason } from '@dsh-housekeeping/core/wording'
import { Delegations } from '../import/delegations.ts'
import { attachmentPath, MISSING_LIST_NAME, type ManifestConversation } from '../manifest.ts'

export interface PlannedFile {
  path: string
  bytes: number
  compress: boolean
  /** A chunk of a file that is compressed lasts only until the next is asked for. */
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>
}

export interface PlannedConversation {
  about: Omit<ManifestConversation, 'files'>
  files: PlannedFile[]
  bytes: number
  blank: boolean
  /** The first that the verdict finds in its logs. */
  fault?: Reason | undefined
  missingAttachments: number
  missingSubagents: number
  cwd: string | undefined
  /** Where its logs are, on a store of files. */
  paths: string[]
}

export interface SurveyContext {
  host: Host
  dsh: SessionModule
  attachments: AttachmentStore
  signal: AbortSignal
}

async function surveyLog(session: StoredSession, folder: string, { host, dsh, signal }: SurveyContext) {
  const { header } = session
  const stated = { ...header, delegationDepth: header.delegationDepth ?? 0 }
  const head = headerLine(stated)
  const verdict = new LogVerdict(header, dsh)
  let first: Fault | undefined
  const digest = new LogDigest()
  const blocks = new Map<string, AttachmentBlock>()
  const delegations = new Delegations(header)
  let bodyBytes = 0
  for await (const { text } of host.store.read(session, signal)) {
    bodyBytes += text.length
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const row = parseRow(text, start, end)
      first ??= verdict.add(row)
      if (!row || isPacked(row)) continue
      if (folder === '') digest.addRow(row)
      delegations.follow(row)
      for (const block of attachmentsOf(row)) blocks.set(attachmentPath(block), block)
    }
  }
  first ??= verdict.finish()
  const fault = headerFault(stated) ?? (first && because('at-event', { fault: first.reason, seq: first.seq }))
  const file: PlannedFile = {
    path: folder + logFileName({ version: header.version, encoding: 'plain' }),
    bytes: head.length + bodyBytes,
    compress: true,
    async *read() {
      yield head
      // What has been said since could refer to attachments that the ZIP has no entry for.
      let left = bodyBytes
      for await (const { text } of host.store.read(session)) {
        yield text.subarray(0, left)
        if ((left -= text.length) <= 0) return
      }
      if (left > 0) throw new Error(`the log of ${header.id} changed while it was being exported`)
    },
  }
  return { file, digest, blocks, fault, delegated: delegations.started }
}

export async function survey(tree: Tree, context: SurveyContext): Promise<PlannedConversation> {
  const { host, attachments } = context
  const { id } = tree[0].header
  const logs = await mapConcurrently(tree, (session, index) =>
    surveyLog(session, index === 0 ? '' : `subagents/${encodeId(session.header.id)}/`, context),
  )
  const files = logs.map(({ file }) => file)
  const missing: string[] = []
  const used = [...new Map(logs.flatMap(({ blocks }) => [...blocks]))]
  const sizes = await mapConcurrently(used, ([, block]) => {
    context.signal.throwIfAborted()
    return sizeOf(attachments.content(block))
  })
  for (const [index, [path, block]] of used.entries()) {
    const bytes = sizes[index]
    if (bytes === undefined) missing.push(`${path}\tnot stored, or damaged\n`)
    else files.push({ path, bytes, compress: block.type === 'file', read: () => attachments.content(block) })
  }
  if (missing.length > 0) {
    const list = Buffer.from(missing.join(''))
    files.push({ path: MISSING_LIST_NAME, bytes: list.length, compress: true, read: () => [list] })
  }
  const { digest } = logs[0]!
  const workspace = host.registry.ownerOf(id)
  const ratings = tree.map(({ header }): [string, unknown[]] => [header.id, [...host.ratings.of(header)]])
  const rated = ratings.filter(([, items]) => items.length > 0)
  const children = Map.groupBy(tree, ({ header }) => isSubagent(header) && header.parentSession)
  const absent = logs.map(({ delegated }, index) => delegated - (children.get(tree[index]!.header.id)?.length ?? 0))
  return {
    about: {
      id,
      title: digest.title,
      directory: `conversations/${encodeId(id)}`,
      workspace: workspace && { title: workspace.title, path: workspace.path },
      archived: host.registry.archivedIds.includes(id),
      pinned: host.registry.pinnedIds.includes(id),
      ratings: rated.length > 0 ? Object.fromEntries(rated) : undefined,
    },
    files,
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    fault: logs.find(({ fault }) => fault)?.fault,
    blank: digest.turns === 0,
    missingAttachments: missing.length,
    missingSubagents: absent.reduce((sum, count) => sum + Math.max(0, count), 0),
    cwd: tree[0].header.cwd,
    paths: tree.flatMap(({ file }) => file?.path ?? []),
  }
}
