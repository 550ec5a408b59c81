import {
  makeDirectory,
  messageOf,
  namesIn,
  Refusal,
  remove,
  unlessMissing,
  writeAtomically,
} from '@dsh-housekeeping/core/base'
import { sideFileIn } from '@dsh-housekeeping/core/operation'
import { hash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from '@dsh-housekeeping/core/schema'
import type { Call, Runtime } from '../runtime.ts'
import { commonEnds } from '../text/common.ts'
import type { FileStep } from './commit.ts'
import type { Planned } from './plan.ts'

const KEPT_MS = 30 * 24 * 60 * 60 * 1000

const fileSchema = z.object({
  root: z.object({ id: z.string(), path: z.string() }),
  /** The digest of what we wrote. */
  written: z.string(),
  /** The old text is the written one with all between its first `prefix` and last `suffix` characters swapped. */
  previous: z.optional(z.object({ digest: z.string(), prefix: z.number(), suffix: z.number(), middle: z.string() })),
})
const recordSchema = z.object({
  version: z.literal(1),
  group: z.string(),
  path: z.string(),
  files: z.array(fileSchema),
})

export type ChangedFile = z.infer<typeof fileSchema>
export type UndoRecord = z.infer<typeof recordSchema>

export const digestOf = (text: string): string => hash('sha256', text)

export const previousText = ({ previous }: ChangedFile, written: string): string | undefined =>
  previous && written.slice(0, previous.prefix) + previous.middle + written.slice(written.length - previous.suffix)

export function describeChange(
  { id, path }: ChangedFile['root'],
  before: string | undefined,
  after: string,
): ChangedFile {
  const file = { root: { id, path }, written: digestOf(after) }
  if (before === undefined) return file
  const { prefix, suffix } = commonEnds(before, after)
  const middle = before.slice(prefix, before.length - suffix)
  return { ...file, previous: { digest: digestOf(before), prefix, suffix, middle } }
}

function recordPath({ undoDirectory, exec }: Call): string | undefined {
  return exec.agent && sideFileIn(undoDirectory, exec.agent.session.header.id, '.json')
}

export async function loadRecord(call: Call): Promise<UndoRecord | undefined> {
  const path = recordPath(call)
  const text = path && (await unlessMissing(readFile(path, 'utf8')))
  try {
    return text === undefined ? undefined : recordSchema.parse(JSON.parse(text))
  } catch {
    const message = `${path} is damaged or from a newer release, so nothing was reverted. Revert the files with ws_edit.`
    throw new Refusal(422, 'undo-record-unreadable', message)
  }
}

export async function saveRecord(call: Call, record: UndoRecord | undefined): Promise<void> {
  const path = recordPath(call)
  if (!path) return
  if (!record?.files.length) return remove(path)
  await makeDirectory(call.undoDirectory)
  await writeAtomically(path, JSON.stringify(record))
}

/** Records a change before it is made, so that ws_undo also mends one that a crash cut short. */
export function recorder(call: Call, change: { group: string; path: string }, plan: readonly Planned[]) {
  let earlier: Promise<UndoRecord | undefined> | undefined
  return async (steps: readonly FileStep[]): Promise<void> => {
    const isFirst = earlier === undefined
    const before = await (earlier ??= loadRecord(call).catch(() => undefined))
    const files = steps.map((step) =>
      describeChange(plan.find((planned) => planned.step === step)!.root, step.previous, step.content!),
    )
    try {
      // A call that changed nothing in the end leaves the one before it to be undone.
      await saveRecord(call, files.length > 0 ? { version: 1, ...change, files } : before)
    } catch (error) {
      // The first record covers every file, so it serves if it cannot be narrowed.
      if (!isFirst) return
      const message = `Nothing was changed, because the record for ws_undo could not be saved: ${messageOf(error)}`
      throw new Refusal(500, 'undo-record-failed', message)
    }
  }
}

export async function forgetOldChanges({ undoDirectory }: Runtime): Promise<void> {
  for (const name of await namesIn(undoDirectory)) {
    const path = join(undoDirectory, name)
    if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) await remove(path)
  }
}
