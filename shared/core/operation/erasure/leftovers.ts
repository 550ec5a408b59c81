import { remove } from '../../base/files.ts'
import { report } from '../../base/refusal.ts'
import { loaderSettled, type HostContext } from '../../host/context.ts'
import { Host } from '../../host/host.ts'
import { dropOldRecords } from '../../host/traces/old-records.ts'
import { forgetReferencesExcept } from '../../host/traces/references.ts'
import { listSpills, spillFolderOf, type Spill } from '../../host/traces/spills.ts'
import { attachmentHash } from '../../session-log/attachments.ts'
import { operate, type Operation } from '../operation.ts'
import { hasNotes, readNotes, writeNote, type Note } from './notes.ts'
import { sweep, type Swept } from './sweep.ts'
import type { UserOptions } from './users.ts'

const RETRY_MS = 2 * 60_000

/** Whether the last sweep kept something that time alone may free. A log that cannot be read waits for the next start. */
let isWorthRetrying = false

/** Carries out these notes and the stored ones. What cannot go yet is noted again. */
export async function eraseLeftovers(
  { host }: Operation,
  fresh: readonly Note[] = [],
  { spills, ...options }: UserOptions & { spills?: readonly Spill[] | undefined } = {},
): Promise<Swept> {
  const stored = await readNotes(host.home)
  const notes = [...stored, ...fresh]
  if (notes.length === 0) return { fates: new Map(), bytes: 0 }
  const wanted = new Map<string, number>()
  for (const [key, time] of notes.flatMap(({ keys }) => keys)) wanted.set(key, Math.max(time, wanted.get(key) ?? 0))
  const catalog = await host.store.catalog()
  const gone = [...new Set(notes.flatMap(({ sessionIds }) => sessionIds))].filter((id) => !catalog.directoriesOf(id)[0])
  const allSpills = spills ?? (await listSpills(host.context))
  const folders = new Set(gone.map(spillFolderOf))
  for (const { key, folder = '' } of allSpills) if (folders.has(folder)) wanted.set(key, 0)

  const swept = await sweep(host, wanted, allSpills, options)
  // Last, since this writes, and what was erased has made room.
  const damagedRecords = await dropOldRecords(host, gone)
  const waiting = [...swept.fates].filter(([, fate]) => fate !== 'erased' && fate !== 'used')
  isWorthRetrying = waiting.some(([, fate]) => fate !== 'unsure')
  const keys = waiting.map(([key]): [string, number] => [key, wanted.get(key) ?? 0])
  if (keys.length > 0) await writeNote(host.home, { keys, sessionIds: [] })
  for (const { path } of stored) await remove(path)
  return { ...swept, damagedRecords }
}

/**
 * Erases attachments that the caller has saved itself or whose conversations it has removed, unless something uses
 * them. Logs that committed changes have taken out do not count, nor do those under `ignoring`.
 */
export function eraseUnusedAttachments(
  operation: Operation,
  attachmentIds: Iterable<string>,
  // A file's time has fractions of a millisecond, which `Date.now` cuts off.
  { ignoring, savedUpTo = Date.now() + 1 }: { ignoring?: readonly string[]; savedUpTo?: number } = {},
): Promise<Swept> {
  const keys = [...attachmentIds]
    .flatMap((id) => attachmentHash(id) ?? [])
    .map((key): [string, number] => [key, savedUpTo])
  return eraseLeftovers(operation, keys.length > 0 ? [{ keys, sessionIds: [] }] : [], { ignoring })
}

/** Finishes what a crash interrupted or a delete had to leave: at start, and then while there is hope. */
export function keepErasing(pluginCtx: HostContext, plugin: string): void {
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence'], (ctx) => {
    async function eraseIfNoted() {
      await loaderSettled(ctx)
      const host = new Host(ctx)
      if (!(await hasNotes(host.home))) return
      await operate(host, { plugin }, (operation) => eraseLeftovers(operation))
    }
    const check = () => void eraseIfNoted().catch((error: unknown) => report('could not finish erasing', error))
    ctx.effect(() => {
      const timer = setInterval(() => isWorthRetrying && check(), RETRY_MS).unref()
      return () => {
        clearInterval(timer)
        forgetReferencesExcept(new Set())
      }
    })
    check()
  })
}
