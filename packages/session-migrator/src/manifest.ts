// The stored format of an export. Every later release has to read each version that was ever written.
import * as z from '@dsh-housekeeping/core/schema'

export const MANIFEST_NAME = 'manifest.json'
export const MANIFEST_FORMAT = 'dsh-housekeeping-export'
export const MANIFEST_VERSION = 1
/** DSH's own list of the attachments that an export lacks: on each line an entry's path, a tab and the reason. */
export const MISSING_LIST_NAME = 'attachments-missing.txt'

const conversationSchema = z.object({
  id: z.string(),
  title: z.optional(z.string()),
  /** Holds the conversation in the layout of DSH's own export. Relative to the manifest. */
  directory: z.string(),
  workspace: z.optional(z.object({ title: z.string(), path: z.string() })),
  archived: z.boolean(),
  pinned: z.boolean(),
  /** Relative to `directory`. */
  files: z.array(z.object({ path: z.string(), bytes: z.int(), sha256: z.string() })),
})

export const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  version: z.literal(MANIFEST_VERSION),
  createdAt: z.string(),
  part: z.int(),
  parts: z.int(),
  conversations: z.array(conversationSchema),
})

export type Manifest = z.infer<typeof manifestSchema>
export type ManifestConversation = z.infer<typeof conversationSchema>
