// What goes into an export, found by one read of each log. A ZIP's entries have to be known before it is streamed.
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { sizeOf, type AttachmentStore, type Host, type StoredSession, type Tree } from '@dsh-housekeeping/core/host'
import {
  ATTACHMENT_MARK,
  attachmentHash,
  attachmentsOf,
  encodeId,
  headerLine,
  LogDigest,
  logFileName,
  NEWLINE,
  parseRow,
  type AttachmentBlock,
} from '@dsh-housekeeping/core/session-log'
import { MISSING_LIST_NAME, type ManifestConversation } from '../manifest.ts'

export interface PlannedFile {
  path: string
  bytes: number
  compress: boolean
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>
}

export interface PlannedConversation {
  about: Omit<ManifestConversation, 'files'>
  files: PlannedFile[]
  bytes: number
  blank: boolean
  missingAttachments: number
}

export interface SurveyContext {
  host: Host
  attachments: AttachmentStore
  signal: AbortSignal
}

const EXTENSIONS = new Map<unknown, string>([
  ['image/jpeg', 'jpg'],
  ['image/webp', 'webp'],
  ['image/gif', 'gif'],
])

function pathOf({ type, attachment }: AttachmentBlock): string {
  const hash = attachmentHash(attachment.attachmentId) ?? 'invalid'
  if (type === 'image') return `media/sha256:${hash}.${EXTENSIONS.get(attachment.mediaType) ?? 'png'}`
  const name = String(attachment.name).replace(/[/\\\p{Cc}]|^\.*$|^\.(?=_|DS_Store$)/gu, '_')
  return `files/${hash.slice(0, 2)}/${hash}/${name}`
}

function* attachmentsIn(text: Buffer): Generator<AttachmentBlock> {
  for (let at = text.indexOf(ATTACHMENT_MARK); at >= 0;) {
    const end = text.indexOf(NEWLINE, at)
    const row = parseRow(text, text.lastIndexOf(NEWLINE, at) + 1, end)
    if (row) yield* attachmentsOf(row)
    at = text.indexOf(ATTACHMENT_MARK, end)
  }
}

async function surveyLog(session: StoredSession, folder: string, { host, signal }: SurveyContext) {
  const { header } = session
  const head = headerLine({ ...header, delegationDepth: header.delegationDepth ?? 0 })
  const digest = new LogDigest()
  const blocks = new Map<string, AttachmentBlock>()
  let bodyBytes = 0
  for await (const { text } of host.store.read(session, signal)) {
    bodyBytes += text.length
    if (folder === '') digest.addLines(text)
    for (const block of attachmentsIn(text)) blocks.set(pathOf(block), block)
  }
  const file: PlannedFile = {
    path: folder + logFileName({ version: header.version, encoding: 'plain' }),
    bytes: head.length + bodyBytes,
    compress: true,
    async *read() {
      yield head
      // What has been said since could refer to attachments that the ZIP has no entry for.
      let left = bodyBytes
      for await (const { text } of host.store.read(session)) {
        yield Buffer.from(text.subarray(0, left))
        if ((left -= text.length) <= 0) return
      }
      if (left > 0) throw new Error(`the log of ${header.id} changed while it was being exported`)
    },
  }
  return { file, digest, blocks }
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
  return {
    about: {
      id,
      title: digest.title,
      directory: `conversations/${encodeId(id)}`,
      workspace: workspace && { title: workspace.title, path: workspace.path },
      archived: host.registry.archivedIds.includes(id),
      pinned: host.registry.pinnedIds.includes(id),
    },
    files,
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    blank: digest.turns === 0,
    missingAttachments: missing.length,
  }
}
