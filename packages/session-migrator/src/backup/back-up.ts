import { pace, remove } from '@dsh-housekeeping/core/base'
import type { Task } from '@dsh-housekeeping/core/http'
import { roomForSmallFiles } from '@dsh-housekeeping/core/session-log'
import { copyAttachments } from './copy-attachments.ts'
import { copyLog, Unreadable, type Destination } from './copy-log.ts'
import { noHoldings, piecesIn, type Holdings } from './format.ts'
import type { HomeLog, HomeReader, LogOnDisk } from './home.ts'
import { openOwnDirectory, tellDelete } from './own-directory.ts'
import { PackWriter } from './packs.ts'
import type { BackupResult, Remark } from './protocol.ts'
import { remarksOn } from './remarks.ts'
import { scannedAhead } from './scan-ahead.ts'
import type { Scan } from './scan.ts'
import { markGone, noteStanding } from './standing.ts'
import { isSavedAs, writeState } from './states.ts'
import { isGone, treesOf } from './trees.ts'
import { why } from './wording.ts'

/** Another computer that has not received the newest in full falls back on these. */
const STATES_KEPT = 5

export interface BackupOptions extends Partial<Pick<Task, 'signal' | 'progress'>> {
  /** Reads back all that the folder has of this computer, and stores anew what is damaged. */
  repair?: boolean | undefined
}

/** Gives the ids of the logs of which something was stored. */
async function copyLogs(
  found: readonly HomeLog[],
  logs: Holdings['logs'],
  to: Destination,
  remarks: Remark[],
  progress: BackupOptions['progress'],
): Promise<Set<string>> {
  const changed = found.filter(({ id, name, stamp }) => {
    const old = logs.get(id)
    return !(old?.stamp === stamp && (old.kept || old.name === name) && old.pieces.every(to.packs.has))
  })
  const copied = new Set<string>()
  let completed = 0

  async function copy(log: HomeLog, scan?: Scan) {
    const old = logs.get(log.id)
    const written = to.writer.bytes
    try {
      const record = await copyLog(log, old, to, scan)
      if (record) logs.set(log.id, record)
      if (record && !record.kept && to.writer.bytes > written) copied.add(log.id)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      const reason = why('backup-left-out', { fault: error.reason })
      remarks.push({ severity: 'fault', sessionId: log.id, title: old?.title, reason })
    }
    progress?.({ stage: 'copying', percent: (100 * ++completed) / changed.length, completed, total: changed.length })
  }

  const isNewFile = (log: HomeLog): log is LogOnDisk => 'path' in log && !logs.has(log.id)
  const [fresh, others] = [changed.filter(isNewFile), changed.filter((log) => !isNewFile(log))]
  for await (const [log, scan] of scannedAhead(fresh)) await copy(log, scan)
  for (const log of others) await copy(log)
  return copied
}

/** Nothing that an earlier state needs is changed, and the new state is written last, so a failure spoils nothing. */
export async function backUp(home: HomeReader, folder: string, options: BackupOptions = {}): Promise<BackupResult> {
  const { signal, progress, repair } = options
  using own = await openOwnDirectory(folder, home.path, { create: true, signal })
  const { packs, state, computer } = own
  const { lists, logs, attachments } = state ?? noHoldings()
  const holdings: Holdings = { lists, logs, attachments }
  if (repair) await packs.check(piecesIn(holdings), signal)
  const snapshot = await home.snapshot()
  const { remarks } = snapshot
  const writer = new PackWriter(packs)
  const to = { packs, writer, room: roomForSmallFiles(), signal }
  let copied: Set<string>
  try {
    copied = await copyLogs(snapshot.logs, logs, to, remarks, progress)
    await pace(signal)
    await markGone(logs, snapshot, home.path)
    await pace(signal)
    holdings.attachments = await copyAttachments(holdings, home, to)
    await writer.closePack()
    holdings.lists = await noteStanding(holdings, snapshot, home.path, computer.id)
    await pace(signal)
    await writer.finish()
  } catch (error) {
    await writer.discard()
    throw error
  }
  if (!state || state.file !== own.files[0] || !(await isSavedAs(state, holdings, packs))) {
    await writeState(packs, own.nextSequence, computer, holdings)
    // One that stays is removed with the next backup.
    for (const { path } of own.files.slice(STATES_KEPT - 1)) await remove(path).catch(() => {})
  }
  await pace()
  const forest = treesOf(holdings)
  const { trees } = forest
  return {
    folder: own.folder,
    conversations: trees.filter(([root]) => !isGone(root)).length,
    copied: trees.filter((tree) => tree.some(({ header }) => copied.has(header.id))).length,
    bytes: writer.bytes,
    remarks: [
      ...remarks,
      ...(await remarksOn(holdings, forest, packs)),
      ...(await tellDelete(home, own.folder, trees)),
    ],
  }
}
