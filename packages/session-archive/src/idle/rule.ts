// The optional rule that archives what has been idle for some days.
import { isDeepStrictEqual } from 'node:util'
import { namesIn, pace, Refusal, report } from '@dsh-housekeeping/core/base'
import { unsupported, type Catalog, type Host, type Lister, type Tree } from '@dsh-housekeeping/core/host'
import { placesIn } from '@dsh-housekeeping/core/operation'
import { isShown } from '@dsh-housekeeping/core/operation/erasure'
import { decodeId, rowPicker } from '@dsh-housekeeping/core/session-log'
import { archive } from '../archive/archive.ts'
import { activeIds, describe, newestFirst } from '../archive/list.ts'
import type { IdlePreview, IdleRule, Spared, StoredRow } from '../protocol.ts'
import type { Job, Runtime } from '../runtime.ts'
import { hasExpired } from '../trash/expiry.ts'
import { because } from '../wording.ts'
import { readState, writeState, type RuleState } from './state.ts'

const RUNS_KEPT = 100
const pickWorktrees = rowPicker(['plugin:worktree/created'])

/** Late DSH 0.2 removes such a checkout on archiving, which no Undo brings back. */
async function madeWorktree(host: Host, catalog: Catalog, id: string, signal?: AbortSignal): Promise<boolean> {
  if (host.store.files?.version === 0) return false
  try {
    for await (const { text } of host.store.read(catalog.get(id)!, signal)) if (pickWorktrees(text)[0]) return true
  } catch {
    // DSH cannot read the rest either.
    signal?.throwIfAborted()
  }
  return false
}

/** A tab in the background reports nothing, but DSH keeps loaded whatever was opened. */
const isOpen = (host: Host, id: string) => host.isLoaded(id) || isShown(id)

async function sparing(
  host: Host,
  catalog: Catalog,
  row: StoredRow,
  signal?: AbortSignal,
): Promise<Spared | undefined> {
  if (row.activity?.length) return 'running'
  if (row.pinned) return 'pinned'
  if (isOpen(host, row.id)) return 'open'
  return (await madeWorktree(host, catalog, row.id, signal)) ? 'worktree' : undefined
}

/** The state once what has come back to the sidebar, and what is gone, has been noted. */
async function caughtUp(host: Host, catalog: Catalog, state: RuleState): Promise<RuleState> {
  const active = new Set(activeIds(host, catalog))
  const archived = new Set(host.registry.archivedIds)
  const returned = state.away.filter((id) => active.has(id)).map((id): [string, number] => [id, Date.now()])
  const trashed = (await namesIn(placesIn(host.home).trash)).map(decodeId)
  return {
    ...state,
    runs: state.runs
      .map(({ at, sessionIds }) => ({ at, sessionIds: sessionIds.filter((id) => archived.has(id)) }))
      .filter(({ sessionIds }) => sessionIds.length > 0),
    away: state.afterDays === null ? [] : [...new Set([...archived, ...trashed])].filter((id) => !active.has(id)),
    back: [...new Map([...state.back, ...returned])].filter(([id]) => active.has(id)),
  }
}

async function findIdle(host: Host, lister: Lister, given: RuleState, days: number, signal?: AbortSignal) {
  const catalog = await host.store.catalog()
  const state = await caughtUp(host, catalog, given)
  const back = new Map(state.back)
  const preview: IdlePreview = { sessions: [], spared: [] }
  for (const { row, listing } of await describe(host, lister, catalog, activeIds(host, catalog), signal)) {
    // DSH 0.2 lists no side conversation, so it has nothing to archive.
    if (row.state !== 'stored' || listing.header?.origin !== undefined) continue
    if (!hasExpired(Math.max(row.lastActivityAt!, back.get(row.id) ?? 0), days)) continue
    const spared = await sparing(host, catalog, row, signal)
    if (spared) preview.spared.push({ ...row, spared })
    else preview.sessions.push(row)
    await pace(signal)
  }
  return { state, preview: { sessions: newestFirst(preview.sessions), spared: newestFirst(preview.spared) } }
}

export const previewRule = async (
  host: Host,
  lister: Lister,
  days: number,
  signal: AbortSignal,
): Promise<IdlePreview> => (await findIdle(host, lister, await readState(host.home), days, signal)).preview

export async function readRule(host: Host): Promise<IdleRule> {
  const state = await readState(host.home)
  const { afterDays, runs } = state.runs.length > 0 ? await caughtUp(host, await host.store.catalog(), state) : state
  return { afterDays, runs }
}

/** Runs the rule, after setting it if `afterDays` is given. */
export async function applyRule(job: Job, setting?: Pick<IdleRule, 'afterDays'>) {
  const { host, signal } = job.operation
  const given = { ...(await readState(host.home)), ...setting }
  if (given.afterDays === null) {
    await writeState(host.home, await caughtUp(host, await host.store.catalog(), given))
    return []
  }
  if (host.limits.unarchive) throw unsupported(host.limits.unarchive)
  const { state, preview } = await findIdle(host, job.lister, given, given.afterDays, signal)
  const sessionIds = preview.sessions.map(({ id }) => id)
  // Noted first, so that a run can be undone after a crash. What it does not take is dropped from it on reading.
  const runs = [{ at: Date.now(), sessionIds }, ...state.runs].filter((run) => run.sessionIds[0]).slice(0, RUNS_KEPT)
  await writeState(host.home, { ...state, runs })
  if (sessionIds.length === 0) return []
  const results = await archive(job, sessionIds, ([{ header }]: Tree) => {
    if (isOpen(host, header.id) || host.registry.pinnedIds.includes(header.id))
      throw new Refusal(409, 'session-changed', because('no-longer-idle'))
  })
  await writeState(host.home, await caughtUp(host, await host.store.catalog(), { ...state, runs }))
  return results
}

/** With nothing to take or to note, it takes no lock. */
export async function applyRuleIfDue(runtime: Runtime): Promise<void> {
  const host = runtime.connect()
  const stored = await readState(host.home)
  if (stored.afterDays === null) return
  const { state, preview } = await findIdle(host, runtime.lister, stored, stored.afterDays)
  if (preview.sessions.length === 0 && isDeepStrictEqual(state, stored)) return
  for (const result of await runtime.change({}, applyRule)) {
    if (!result.ok) report(`could not archive the idle conversation ${result.sessionId}`, result.message)
  }
}
