// The stored format of an export. Every later release has to read each version that was ever written.
import * as z from '@dsh-housekeeping/core/schema'
import { attachmentHash, type AttachmentBlock } from '@dsh-housekeeping/core/session-log'
import { marksSchema } from './restore/marks.ts'

export const MANIFEST_NAME = 'manifest.json'
export const MANIFEST_FORMAT = 'dsh-housekeeping-export'
export const MANIFEST_VERSION = 1
/** DSH's own list of the attachments that an export lacks: on each line an entry's path, a tab and the reason. */
export const MISSING_LIST_NAME = 'attachments-missing.txt'

export const computerSchema = z.object({ id: z.string(), name: z.string() })

export const workspaceSchema = z.object({
  path: z.string(),
  title: z.string(),
  /** In the sidebar's order. */
  sessionIds: z.array(z.string()),
  marks: z.optional(marksSchema),
})

/** A group of workspace-merge. */
export const groupSchema = z.object({
  name: z.string(),
  description: z.optional(z.string()),
  roots: z.array(
    z.object({ id: z.string(), path: z.string(), label: z.optional(z.string()), readOnly: z.optional(z.boolean()) }),
  ),
})

const conversationSchema = z.object({
  id: z.string(),
  title: z.optional(z.string()),
  /** Holds the conversation in the layout of DSH's own export. Relative to the manifest. */
  directory: z.string(),
  workspace: z.optional(z.object({ title: z.string(), path: z.string() })),
  archived: z.boolean(),
  pinned: z.boolean(),
  marks: z.optional(marksSchema),
  /** Those of DSH 0.1, by session id. Whoever stores one checks it. */
  ratings: z.optional(z.record(z.string(), z.array(z.unknown()))),
  /** Relative to `directory`. */
  files: z.array(z.object({ path: z.string(), bytes: z.int(), sha256: z.string() })),
})

export const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  version: z.literal(MANIFEST_VERSION),
  createdAt: z.string(),
  part: z.int(),
  parts: z.int(),
  computer: z.optional(computerSchema),
  /** In the sidebar's order. Every part lists those of the whole export. */
  workspaces: z.optional(z.array(workspaceSchema)),
  groups: z.optional(z.array(groupSchema)),
  conversations: z.array(conversationSchema),
})

export type Manifest = z.infer<typeof manifestSchema>
export type ManifestConversation = z.infer<typeof conversationSchema>
export type Computer = z.infer<typeof computerSchema>
export type ListedWorkspace = z.infer<typeof workspaceSchema>
export type Group = z.infer<typeof groupSchema>

const EXTENSIONS = new Map<unknown, string>([
  ['image/jpeg', 'jpg'],
  ['image/webp', 'webp'],
  ['image/gif', 'gif'],
])

/** Relative to its conversation's directory. */
export function attachmentPath({ type, attachment }: AttachmentBlock): string {
  const hash = attachmentHash(attachment.attachmentId) ?? 'invalid'
  if (type === 'image') return `media/sha256:${hash}.${EXTENSIONS.get(attachment.mediaType) ?? 'png'}`
  const name = String(attachment.name).replace(/[/\\\p{Cc}]|^\.*$|^\.(?=_|DS_Store$)/gu, '_')
  return `files/${hash.slice(0, 2)}/${hash}/${name}`
}
