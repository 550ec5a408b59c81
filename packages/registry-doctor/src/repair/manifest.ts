// `backups/<repair>/manifest.jsonl`: a first line with the format, then one line per step, synced before the step is
// taken. It holds paths and hashes, never a title or a message.
import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import { readRange } from '@dsh-housekeeping/core/session-log'
import * as z from '@dsh-housekeeping/core/schema'
import { why } from '../wording.ts'

export const MANIFEST_FORMAT = 1
export const MANIFEST = 'manifest.jsonl'
/** What the manifest is renamed to by a finished Undo. */
export const UNDONE_MANIFEST = 'manifest.undone.jsonl'

/** Joined in order, `parts` are the file's bytes. They are relative to the backup. */
const savedSchema = z.object({
  hash: z.string(),
  parts: z.array(z.string()),
  mode: z.number(),
  mtimeMs: z.number(),
  /** Where the path led, if it was a link and the link itself went. */
  link: z.optional(z.string()),
})

const stepSchema = z.discriminatedUnion('step', [
  /** No `before`: the file is new. No `after`: it was set aside. `folders` were made for it, innermost first. */
  z.object({
    step: z.literal('change'),
    path: z.string(),
    before: z.optional(savedSchema),
    after: z.optional(z.string()),
    /** Of a log that was replaced while DSH ran: its messages, by which an Undo tells opening from continuing. */
    said: z.optional(z.object({ messages: z.number(), time: z.optional(z.number()) })),
    folders: z.array(z.string()),
  }),
  /** `files` has the hash of each file that moves, by its path below `from`, which is empty for a single file. */
  z.object({
    step: z.literal('move'),
    from: z.string(),
    to: z.string(),
    files: z.array(z.tuple([z.string(), z.string()])),
    folders: z.array(z.string()),
  }),
])

export type Saved = z.infer<typeof savedSchema>
export type RepairStep = z.infer<typeof stepSchema>

export async function readSteps(path: string): Promise<RepairStep[]> {
  // A last line without its newline was being written when the repair stopped, so its step was never taken.
  const lines = (await readFile(path, 'utf8')).split('\n').slice(0, -1)
  try {
    const [head, ...steps] = lines.map((line): unknown => JSON.parse(line))
    if (head !== undefined) z.object({ format: z.literal(MANIFEST_FORMAT) }).parse(head)
    return steps.map((step) => stepSchema.parse(step))
  } catch {
    throw new Refusal(409, 'backup-unreadable', why('backup-unreadable', { path }))
  }
}

/** Each chunk is valid only until the next is asked for. */
export async function* joined(paths: readonly string[]): AsyncGenerator<Buffer> {
  for (const path of paths) yield* readRange(path, 0, (await stat(path)).size)
}

/** Of these files joined. Undefined when one is missing. */
export function hashOf(...paths: string[]): Promise<string | undefined> {
  const read = async () => {
    const hash = createHash('sha256')
    for await (const chunk of joined(paths)) hash.update(chunk)
    return hash.digest('hex')
  }
  return unlessMissing(read())
}
