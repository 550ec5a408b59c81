/// <reference lib="es2025.collection" />
import { rmdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { remove, retryBriefly, syncParents } from '../../base/files.ts'
import { pace } from '../../base/pacing.ts'
import { report } from '../../base/refusal.ts'
import type { Host } from '../../host/host.ts'
import { arrivals, quietIntake } from '../../host/traces/arrivals.ts'
import { AttachmentFiles, type StoredAttachment } from '../../host/traces/attachment-files.ts'
import { readReferences } from '../../host/traces/references.ts'
import type { Spill } from '../../host/traces/spills.ts'
import { findUsers, type UserOptions } from './users.ts'

const ATTEMPTS = 3

/** `arriving`: a prompt may be about to use it. `unsure`: a log that cannot be read may. `stuck`: it resisted. */
export type Fate = 'erased' | 'used' | 'arriving' | 'unsure' | 'stuck'

export interface Swept {
  /** Of the keys that had a file. */
  fates: Map<string, Fate>
  /** Of the attachments that were erased. */
  bytes: number
  unreadable?: string | undefined
  /** A file of DSH's that is too damaged to take the deleted sessions out of. */
  damagedRecords?: string | undefined
}

async function attempt(path: string, erase: () => Promise<Fate>): Promise<Fate> {
  try {
    return await retryBriefly(erase)
  } catch (error) {
    report(`could not erase ${path}`, error)
    return 'stuck'
  }
}

/** Looks again if an attachment was saved or a conversation was forked meanwhile. Without `intake`, that went on. */
async function findUsersAtRest(host: Host, files: AttachmentFiles | undefined, keys: string[], options: UserOptions) {
  for (let attempts = 1; ; attempts++) {
    const loaded = host.store.loadedIds()
    const intake = files ? await quietIntake(files) : 0
    const users = await findUsers(host, keys, options)
    const isSame = host.store.loadedIds().isSubsetOf(loaded) && (files?.lastIntake() ?? 0) === intake
    if (isSame || users.unused.size === 0) return { ...users, intake }
    if (intake === undefined || attempts === ATTEMPTS) return { ...users, intake: undefined }
  }
}

/** The spills of these keys, and before them the raw output that only they name, each with the keys that keep it. */
async function spillsToErase(all: readonly Spill[], wanted: ReadonlyMap<string, number>) {
  const named = all.filter(({ key }) => wanted.has(key))
  const outputs = new Map(all.flatMap((spill) => (spill.folder ? [] : [[spill.key, spill] as const])))
  const keptBy = new Map<Spill, string[]>()
  for (const { key, path, folder } of named) {
    for (const inner of folder ? (await readReferences(path)).keys : []) {
      const output = outputs.get(inner)
      if (output) keptBy.set(output, [...(keptBy.get(output) ?? [inner]), key])
    }
  }
  for (const spill of named) if (!keptBy.has(spill)) keptBy.set(spill, [spill.key])
  return keptBy
}

/**
 * Erases the attachments and spills of these keys unless something uses them. Call it under the home's lock. With each
 * key comes the time up to which a save of it is accounted for.
 */
export async function sweep(
  host: Host,
  wanted: ReadonlyMap<string, number>,
  allSpills: readonly Spill[],
  options: UserOptions = {},
): Promise<Swept> {
  const files = new AttachmentFiles(host.home)
  const attachments: StoredAttachment[] = []
  for (const key of wanted.keys()) {
    attachments.push(...files.find(key))
    await pace()
  }
  const spills = await spillsToErase(allSpills, wanted)
  const keys = [...attachments, ...spills.keys()].map(({ key }) => key)
  const swept: Swept = { fates: new Map(), bytes: 0 }
  if (keys.length === 0) return swept

  const { unused, unreadable, intake } = await findUsersAtRest(host, attachments[0] && files, keys, options)
  const isArriving = await arrivals(host, files, await host.store.catalog())
  const keeping = (names: string[]): Fate | undefined => {
    if (!names.every((key) => unused.has(key))) return 'used'
    if (unreadable !== undefined) return 'unsure'
    return intake === undefined ? 'arriving' : undefined
  }
  const erased: string[] = []
  function note({ key, path }: { key: string; path: string }, fate: Fate) {
    if (fate === 'erased') erased.push(path)
    if ((swept.fates.get(key) ?? 'erased') === 'erased') swept.fates.set(key, fate)
  }

  // All are judged first, since erasing one changes the time of the folder that it shares with others.
  const judged: [StoredAttachment, Fate | undefined][] = []
  for (const one of attachments) {
    judged.push([one, keeping([one.key]) ?? (isArriving(one, wanted.get(one.key)!) ? 'arriving' : undefined)])
    await pace()
  }
  // First, because after a crash nothing would tell that an image had been there.
  if (judged.some(([{ kind }, fate]) => kind === 'image' && !fate)) await files.dropScaledCopies()
  for (const [attachment, kept] of judged) {
    async function erase(): Promise<Fate> {
      if (files.lastIntake() !== intake) return 'arriving'
      files.erase(attachment)
      swept.bytes += attachment.bytes
      return 'erased'
    }
    note(attachment, kept ?? (await attempt(attachment.path, erase)))
    await pace()
  }
  for (const [spill, keptBy] of spills) {
    note(spill, keeping(keptBy) ?? (await attempt(spill.path, () => remove(spill.path).then(() => 'erased'))))
  }
  await syncParents(erased)
  for (const { path, folder } of spills.keys()) if (folder) await rmdir(dirname(path)).catch(() => {})
  return { ...swept, unreadable }
}
