// Replaces a damaged log while DSH runs: one change in the journal, and one backup, for each conversation.
import { lstatSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { move, namesIn, reasonOf, Refusal, syncParents, writeSynced } from '@dsh-housekeeping/core/base'
import { Host, type HostContext, type StoredSession } from '@dsh-housekeeping/core/host'
import { copyDurably, fromStoredPath, operate, type NewSession, type Operation } from '@dsh-housekeeping/core/operation'
import { unplaced } from '@dsh-housekeeping/core/registry'
import { findLog, LOCK_FILE, LogDigest, parseLogFileName, readLog } from '@dsh-housekeeping/core/session-log'
import { isRepairable } from '../check/command.ts'
import { examine } from '../check/examine.ts'
import { isFault, PLUGIN, type RepairRequest, type RepairResult } from '../protocol.ts'
import { backupNamed } from '../repair/backups.ts'
import { joined, MANIFEST, readSteps, UNDONE_MANIFEST } from '../repair/manifest.ts'
import { Repair } from '../repair/repair.ts'
import { assertSaved, changedSince } from '../repair/undo.ts'
import { keepRests, ownersIn, pathFor, writeHistory, type Settlement, type Target } from '../store/rewrite.ts'
import type { ScanOptions } from '../store/survey.ts'
import { why } from '../wording.ts'
import { judgesOfHost, siteOfHost } from './site.ts'

/** The journal moves a session's directory, which would take a link away with it. */
export const isReplaceable = ({ main }: Settlement): boolean =>
  !lstatSync(main.copy.body.path, { throwIfNoEntry: false })?.isSymbolicLink()

/** A staging directory with the files that lie beside a log. */
async function stageBeside(operation: Operation, log: string, isLeft = (_name: string) => false): Promise<string> {
  const directory = await operation.newDirectory()
  for (const name of await namesIn(dirname(log))) {
    if (name !== basename(log) && name !== LOCK_FILE && !isLeft(name))
      await copyDurably(join(dirname(log), name), join(directory, name))
  }
  return directory
}

async function replace(operation: Operation, settlement: Settlement, target: Target): Promise<Repair> {
  const { host } = operation
  const { copy } = settlement.main
  const { header, body, mtimeMs } = copy
  const stored: StoredSession = { header, file: { ...body, header, directory: dirname(body.path), mtimeMs } }
  await host.assertIdle([stored])
  await operation.hold([stored])
  const repair = await Repair.after(host.home)
  try {
    await keepRests(repair, settlement)
    const add: NewSession[] = []
    for (const history of [{ ...settlement.main, header }, ...settlement.branches.filter(({ stored }) => !stored)]) {
      const isMain = history.header === header
      const path = isMain ? body.path : pathFor(target, history.header)
      const content = await (isMain ? stageBeside(operation, path) : operation.newDirectory())
      await writeHistory(join(content, basename(path)), history, history.header.id, target.encoding)
      const file = findLog(content, target.encoding)!
      const digest = await LogDigest.of(readLog(file))
      // A log whose header is damaged cannot be handed to a running DSH again.
      const said = copy.state === 'sound' ? { messages: digest.messages, time: digest.messageTime } : undefined
      await repair.announce(path, file.path, isMain ? ownersIn(settlement, copy) : undefined, said)
      add.push({ header: file.header, content, digest })
    }
    const workspaceId = host.registry.workspaces().find(({ sessionIds }) => sessionIds.includes(header.id))?.id
    await operation.apply({
      kind: 'repair',
      remove: [stored],
      add,
      placements: workspaceId ? add.slice(1).map((branch) => ({ sessionId: branch.header.id, workspaceId })) : [],
      discardOnRollback: [repair.backup!],
      async verify() {
        const now = await stat(body.path)
        if (now.size !== body.bytes || now.mtimeMs !== mtimeMs)
          throw new Refusal(409, 'source-changed', why('log-grew'))
      },
    })
    return repair
  } catch (error) {
    // While the journal still has the change, the backup is its to discard.
    const isOver = (await operation.journal.unfinished()).length === 0
    if (isOver && (await stat(body.path).catch(() => undefined))?.ino === copy.ino) await repair.discard()
    throw error
  }
}

export async function repairLogs(
  ctx: HostContext,
  { sessionIds, ...requests }: RepairRequest,
  { signal, progress }: ScanOptions,
): Promise<RepairResult> {
  const [host, site, judges] = [new Host(ctx), await siteOfHost(ctx), await judgesOfHost(ctx)]
  const { switchPreset: preset } = requests
  if (preset !== undefined && !judges.presets?.includes(preset))
    throw new Refusal(
      400,
      'preset-unknown',
      why('preset-unknown', { preset, presets: judges.presets?.join(', ') ?? '' }),
    )
  const result: RepairResult = { repaired: [], failed: [] }
  const wanted = new Set(sessionIds)
  await operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    await host.store.flush(sessionIds)
    const options = { ...requests, ...judges, signal, full: true, suspects: wanted, isRunning: true }
    const { findings, inPlace, encoding } = await examine(site, options)
    for (const [completed, sessionId] of [...wanted].entries()) {
      if (signal?.aborted) break
      progress?.({ stage: 'working', percent: (100 * completed) / wanted.size, completed, total: wanted.size })
      const own = findings.filter((finding) => finding.sessionId === sessionId)
      const settlement = inPlace.get(sessionId)
      try {
        if (!settlement || !isReplaceable(settlement) || !own.some(isRepairable))
          throw new Refusal(409, 'not-repairable', why('not-repairable'))
        const repair = await replace(operation, settlement, { site, encoding })
        const { title, kept, file = '' } = own.find((finding) => finding.kept) ?? own[0] ?? {}
        const isPartial = own.some((finding) => isFault(finding) && !isRepairable(finding))
        const [rest, backup] = [repair.restOf(file), basename(repair.backup!)]
        result.repaired.push({ sessionId, title, kept, rest, backup, isPartial })
      } catch (error) {
        await operation.release()
        const reason = reasonOf(error)
        result.failed.push({ sessionId, title: own[0]?.title, message: reason.message, reason })
      }
    }
  })
  return result
}

/** Puts back the log that a repair on the page replaced, unless anyone has written in the conversation since. */
export function undoRepair(ctx: HostContext, name: string, { signal }: ScanOptions): Promise<{ sessionIds: string[] }> {
  const host = new Host(ctx)
  return operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    const backup = await backupNamed(host.home, name)
    const manifest = join(backup, MANIFEST)
    const recorded = (await namesIn(backup)).includes(MANIFEST) ? await readSteps(manifest) : []
    const steps = recorded.flatMap((step) => (step.step === 'change' && step.said ? step : []))
    if (steps.length === 0 || steps.length < recorded.length)
      throw new Refusal(409, 'nothing-to-undo', why('undo-not-here', { backup }))
    const { encoding } = host.store.files!

    async function untouched(): Promise<StoredSession[]> {
      const sessions: StoredSession[] = []
      for (const { path: stored, said } of steps) {
        const path = fromStoredPath(host.home, stored)
        const file = findLog(dirname(path), encoding)
        const digest = file && (await LogDigest.of(readLog(file)))
        if (!file || digest!.messages !== said!.messages || digest!.messageTime !== said!.time)
          throw changedSince(path, backup, recorded)
        sessions.push({ header: file.header, file })
      }
      return sessions
    }

    const current = await untouched()
    await host.assertIdle(current)
    await operation.hold(current)
    const add: NewSession[] = []
    for (const step of steps.filter(({ before }) => before)) {
      await assertSaved(backup, step)
      const path = fromStoredPath(host.home, step.path)
      // DSH 0.2 may have opened the repaired log into a later generation, which would hide the original.
      const generationOf = (file: string) => parseLogFileName(file)?.version ?? -1
      const content = await stageBeside(operation, path, (file) => generationOf(file) > generationOf(basename(path)))
      await writeSynced(join(content, basename(path)), joined(step.before!.parts.map((part) => join(backup, part))))
      const { header } = findLog(content, encoding)!
      // The damaged log may not tell its title, and the repaired one does.
      const digest = await LogDigest.of(readLog(findLog(dirname(path), encoding)!))
      add.push({ header, content, digest, asItWas: true })
    }
    const leaving = current.filter(({ header }) => !add.some((back) => back.header.id === header.id))
    await operation.apply({
      kind: 'undo-repair',
      remove: current,
      add,
      placements: leaving.map(({ header }) => unplaced(header.id)),
      verify: untouched,
    })
    await move(manifest, join(backup, UNDONE_MANIFEST))
    await syncParents([manifest])
    return { sessionIds: current.map(({ header }) => header.id) }
  })
}
