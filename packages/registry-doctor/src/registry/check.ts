import { randomUUID } from 'node:crypto'
import {
  liveRows,
  violationsOf,
  type RegistryDocument,
  type Violation,
  type WorkspaceRow,
} from '@dsh-housekeeping/core/registry'
import { isTopLevel, type Header } from '@dsh-housekeeping/core/session-log'
import { identityOf, type Resolve } from '../check/folders.ts'
import type { Finding } from '../protocol.ts'
import { explained, why } from '../wording.ts'
import type { ReadRegistry } from './read.ts'
import { defaultTitle, retypeRow } from './retype.ts'

export interface Evidence {
  /** Of every log, as it will be after the repair. */
  headers: ReadonlyMap<string, Header>
  resolve: Resolve
  /** Sessions that the repair brings into the store, which join their folder's workspace. */
  newcomers?: readonly Header[]
}

type Rows = Map<string, WorkspaceRow>

function describe(violation: Violation): Omit<Finding, 'file' | 'severity'> {
  switch (violation.rule) {
    case 'session-twice':
      return { code: 'two-owners', fix: 'one-owner', sessionId: violation.sessionId }
    case 'path-twice':
      return { code: 'duplicate-folder', fix: 'merge', detail: violation.path }
    case 'pending-mutation':
      return { code: 'registry-pending', fix: 'clear-pending', detail: violation.workspaceId }
    default:
      return {
        code: 'registry-order',
        fix: 'reorder',
        ...explained(why(violation.rule, { id: violation.workspaceId })),
      }
  }
}

async function byFolder(rows: Rows, resolve: Resolve): Promise<Map<string, [string, WorkspaceRow][]>> {
  const identities = await Promise.all([...rows.values()].map(({ path }) => identityOf(path, resolve)))
  return Map.groupBy(rows, (_, index) => identities[index]!)
}

/** A row that lost its path gets that of its members' logs. With no such member it has nothing left to keep. */
async function restorePaths(rows: Rows, { headers, resolve }: Evidence): Promise<void> {
  for (const [id, row] of rows) {
    if (row.path !== '') continue
    const cwd = row.sessionIds.map((member) => headers.get(member)?.cwd).find(Boolean)
    if (cwd === undefined) rows.delete(id)
    else row.path = (await resolve(cwd)) ?? cwd
    row.title ||= defaultTitle(row.path)
  }
}

/** Gives the id that each merged row now goes by. */
async function mergeFolders(rows: Rows, resolve: Resolve): Promise<Map<string, string>> {
  const survivors = new Map<string, string>()
  for (const [identity, twins] of await byFolder(rows, resolve)) {
    if (twins.length < 2) continue
    const [keptId, kept] = twins.find(([, { path }]) => path === identity) ?? twins[0]!
    const others = twins.filter(([id]) => id !== keptId)
    const merged: WorkspaceRow = Object.assign({}, kept, ...others.map(([, row]) => row), kept)
    merged.path = (await resolve(kept.path)) ?? kept.path
    merged.sessionIds = [...kept.sessionIds, ...others.flatMap(([, row]) => row.sessionIds)]
    // A name that someone chose is worth more than the folder's own.
    merged.title =
      [kept, ...others.map(([, row]) => row)].find(({ title, path }) => title !== defaultTitle(path))?.title ??
      kept.title
    rows.set(keptId, merged)
    for (const [id] of others) {
      rows.delete(id)
      survivors.set(id, keptId)
    }
  }
  return survivors
}

async function assignOwners(
  rows: Rows,
  { headers, resolve, newcomers = [] }: Evidence,
  incomplete: boolean,
): Promise<void> {
  const folders = new Map([...(await byFolder(rows, resolve))].map(([identity, twins]) => [identity, twins[0]![1]]))
  const homeOf = async (cwd: string | undefined) =>
    cwd === undefined ? undefined : folders.get(await identityOf(cwd, resolve))
  const owners = new Map<string, WorkspaceRow>()
  for (const row of rows.values()) {
    for (const id of row.sessionIds) {
      if (!owners.has(id) || row === (await homeOf(headers.get(id)?.cwd))) owners.set(id, row)
    }
  }
  const joining = [...(incomplete ? headers.values() : newcomers)].filter(isTopLevel)
  for (const { id, cwd } of joining.toSorted((left, right) => right.createdAt - left.createdAt)) {
    const path = cwd === undefined ? undefined : await resolve(cwd)
    if (incomplete && path !== undefined && !folders.has(path)) {
      folders.set(path, retypeRow({ path }))
      rows.set(randomUUID(), folders.get(path)!)
    }
    const home = await homeOf(cwd)
    if (!home || owners.get(id) === home) continue
    owners.set(id, home)
    home.sessionIds.push(id)
  }
  for (const row of rows.values()) row.sessionIds = [...new Set(row.sessionIds)].filter((id) => owners.get(id) === row)
}

async function mend({ registry: stored, incomplete }: ReadRegistry, evidence: Evidence): Promise<RegistryDocument> {
  const registry = structuredClone(stored)
  const { global } = registry
  const live = liveRows(registry)
  const ordered = global.workspaceIds.filter((id) => live.has(id))
  const rows: Rows = new Map([...ordered, ...live.keys()].map((id) => [id, live.get(id)!]))
  await restorePaths(rows, evidence)
  const survivors = await mergeFolders(rows, evidence.resolve)
  await assignOwners(rows, evidence, incomplete)
  global.workspaceIds = [...rows.keys()]
  global.defaultWorkspaceId &&= survivors.get(global.defaultWorkspaceId) ?? global.defaultWorkspaceId
  delete global.pendingMutation
  registry.tables.workspaces = Object.fromEntries(rows)
  return registry
}

/** The broken rules, and the registry to write if there is cause to. No id goes for lack of a log or a folder. */
export async function checkRegistry(
  stored: ReadRegistry,
  evidence: Evidence,
): Promise<{ findings: Finding[]; mended?: RegistryDocument }> {
  const { file, registry } = stored
  const unparsable = stored.findings.some(({ code }) => code === 'registry-unparsable')
  const violations = unparsable ? [] : violationsOf(registry)
  const findings = violations.map((violation): Finding => ({ severity: 'blocks-start', file, ...describe(violation) }))
  for (const twins of (await byFolder(liveRows(registry), evidence.resolve)).values()) {
    const spellings = new Set(twins.map(([, { path }]) => path))
    // DSH starts with these, but a row under another spelling never shows its conversations.
    if (spellings.size > 1)
      findings.push({
        code: 'duplicate-folder',
        severity: 'will-not-load',
        file,
        detail: [...spellings].join(' = '),
        fix: 'merge',
      })
  }
  const needed = findings.length + stored.findings.length + (evidence.newcomers?.length ?? 0) > 0
  // A row that the order names but the table lacks took its members with it.
  const incomplete =
    stored.incomplete || (violations.some(({ rule }) => rule === 'order-invents') && liveRows(registry).size === 0)
  return { findings, ...(needed && { mended: await mend({ ...stored, incomplete }, evidence) }) }
}
