import { join } from 'node:path'
import { isRecord, valueAt, type Row } from './rows.ts'

export type AttachmentKind = 'image' | 'file'

/** An image also has `mediaType`, `width`, `height` and `bytes`; a file has `name`. */
export interface AttachmentRef {
  /** `sha256:<hex>` of the stored bytes. */
  attachmentId: string
  [field: string]: unknown
}

/** A content block inside a row. Assigning to `attachment` changes the row. */
export interface AttachmentBlock {
  type: AttachmentKind
  attachment: AttachmentRef
}

/** A line with a reference contains this. Inside a JSON string a quote is escaped, so message text cannot match. */
export const ATTACHMENT_MARK = '"attachmentId"'

/** The fields that lead from a row's `data` to content blocks. Tool arguments and metadata are not among them. */
const CARRIERS = ['content', 'message', 'messages', 'inserted', 'summary', 'rawOutput', 'stream', 'chunk', 'block']

const isBlock = (value: Record<string, unknown>): boolean =>
  (value.type === 'image' || value.type === 'file') && typeof valueAt(value.attachment, 'attachmentId') === 'string'

/** Every image and file that a row refers to, in formats v0 to v4. */
export function attachmentsOf(row: Row): AttachmentBlock[] {
  const blocks: AttachmentBlock[] = []
  // An array visits what is pushed while it is iterated, so depth costs no stack.
  const pending: unknown[] = [row.data]
  for (const value of pending) {
    if (Array.isArray(value)) for (const item of value) pending.push(item)
    else if (!isRecord(value)) continue
    else if (isBlock(value)) blocks.push(value as unknown as AttachmentBlock)
    else for (const key of CARRIERS) if (typeof value[key] === 'object') pending.push(value[key])
  }
  return blocks
}

/** Puts in each reference that `replace` returns; a string turns the block into that text. Says whether any did. */
export function replaceAttachments(
  row: Row,
  replace: (block: AttachmentBlock) => AttachmentRef | string | undefined,
): boolean {
  let changed = false
  for (const block of attachmentsOf(row)) {
    const replacement = replace(block)
    if (replacement === undefined) continue
    changed = true
    if (typeof replacement === 'string') {
      for (const key of Object.keys(block)) Reflect.deleteProperty(block, key)
      Object.assign(block, { type: 'text', text: replacement })
    } else block.attachment = replacement
  }
  return changed
}

/** The SHA-256 that an id names, in lower-case hex. Undefined for an id of any other form. */
export const attachmentHash = (attachmentId: string): string | undefined =>
  /^sha256:([\da-f]{64})$/.exec(attachmentId)?.[1]

/** Where DSH's local store, whose root is `attachments/v1` in the home, keeps the content with this SHA-256. */
export const objectPath = (root: string, type: AttachmentBlock['type'], hash: string): string =>
  join(root, type === 'image' ? 'objects' : 'file-objects', hash.slice(0, 2), hash)
