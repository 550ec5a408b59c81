// What is stored of one call, so that it can be reverted.
import * as z from '@dsh-housekeeping/core/schema'
import { hash } from 'node:crypto'
import { commonEnds } from '../text/common.ts'
import type { ProjectStep } from './files.ts'

const fileOfVersion1 = z.object({
  root: z.object({ id: z.string(), path: z.string() }),
  /** The digest of what we wrote. Absent for a file that we deleted. */
  written: z.optional(z.string()),
  /** The old text is the written one with all between its first `prefix` and last `suffix` characters swapped. */
  previous: z.optional(z.object({ digest: z.string(), prefix: z.number(), suffix: z.number(), middle: z.string() })),
})
const version1 = z.object({
  version: z.literal(1),
  group: z.string(),
  path: z.string(),
  files: z.array(fileOfVersion1),
})

const fileSchema = z.extend(fileOfVersion1, {
  path: z.string(),
  /** Of a file that we deleted. */
  permissions: z.optional(z.number()),
  /** How many folders we made for a new file. */
  folders: z.optional(z.number()),
})
const version2 = z.object({ version: z.literal(2), group: z.string(), atomic: z.boolean(), files: z.array(fileSchema) })

export type ChangedFile = z.infer<typeof fileSchema>
export type UndoRecord = z.infer<typeof version2>

export function parseRecord(text: string): UndoRecord {
  const stored = z.union([version1, version2]).parse(JSON.parse(text))
  if (stored.version === 2) return stored
  // A leading slash used to be dropped.
  const path = stored.path.replace(/^\/+/, '')
  return { version: 2, group: stored.group, atomic: false, files: stored.files.map((file) => ({ ...file, path })) }
}

export const digestOf = (text: string | undefined): string | undefined =>
  text === undefined ? undefined : hash('sha256', text)

export const previousText = ({ previous }: ChangedFile, written = ''): string | undefined =>
  previous && written.slice(0, previous.prefix) + previous.middle + written.slice(written.length - previous.suffix)

type Change = Pick<ProjectStep, 'root' | 'file' | 'previous' | 'content' | 'permissions' | 'folders'>

export function describeChange({ root, file: path, previous, content, permissions, folders }: Change): ChangedFile {
  const file = { root: { id: root.id, path: root.path }, path, written: digestOf(content) }
  if (previous === undefined) return { ...file, folders }
  const { prefix, suffix } = commonEnds(previous, content ?? '')
  const middle = previous.slice(prefix, previous.length - suffix)
  return { ...file, permissions, previous: { digest: digestOf(previous)!, prefix, suffix, middle } }
}
